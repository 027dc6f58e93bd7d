package openapi_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
)

const (
	crateToken = "town:depot/crate:Crate"
	large      = json.Number("987654321987654321")
)

func TestNumbersThatAProgramNeverSetGoBackUnchanged(t *testing.T) {
	t.Parallel()
	api, stack := newStore(t)
	api.edit(func() {
		api.assigned = object{
			"serial": large, "quota": large.String(), "weight": json.Number("0.12345678901234567890123"),
			"owner": large,
			"notes": object{"n": []any{large, large.String()}}, "slots": []any{object{"bay": large}},
		}
	})
	inputs := object{"label": "pears"}
	stack.Up(declaring(crateToken, inputs), engine.Changes{"create": 2})
	inputs["label"] = "plums"
	stack.Up(declaring(crateToken, inputs), engine.Changes{"update": 1})
	api.expectWrites(`POST crates {"label":"pears"}`, fmt.Sprintf(`PUT crates/9007199254740993 {"label":"plums",`+
		`"notes":{"n":[%[1]s,"%[1]s"]},"owner":%[1]s,"quota":"%[1]s","serial":%[1]s,"slots":[{"bay":%[1]s}],`+
		`"weight":0.12345678901234567890123}`, large))
}

func TestALargeInputIsGivenAsAString(t *testing.T) {
	t.Parallel()
	api, stack := newStore(t)
	inputs := object{"serial": firstID, "quota": large.String()}
	crate := declaring(crateToken, inputs)
	stack.UpFails(crate, "pass it as a string")

	inputs["serial"] = large.String()
	stack.Up(crate, engine.Changes{"create": 1})
	inputs["serial"] = "987654321987654322"
	stack.Refresh()
	stack.Up(crate, engine.Changes{"update": 1})
	api.expectWrites(`POST crates {"quota":"987654321987654321","serial":987654321987654321}`,
		`PUT crates/9007199254740993 {"quota":"987654321987654321","serial":987654321987654322}`)

	api.edit(func() { api.add("crates", object{"serial": large}) })
	stack.Up(listing("town:depot/listCrates:listCrates", object{"serial": large.String()}), engine.Changes{"delete": 1})
	if got, want := fmt.Sprint(stack.Outputs()["items"]), "9007199254740995"; !strings.Contains(got, want) {
		t.Errorf("the list is %s, want the crate %s", got, want)
	}
}

func TestALargeIDLeadsToItsOwnParent(t *testing.T) {
	t.Parallel()
	for language, program := range map[string]engine.Program{
		"Python":     town.Python(t, "testdata/programs/tag.py"),
		"TypeScript": town.TypeScript(t, "testdata/programs/tag.ts"),
	} {
		t.Run(language, func(t *testing.T) {
			api, stack := newStore(t)
			// The tag is read from a list, in which this one's id rounds as its own does.
			api.edit(func() {
				api.items["crates/9007199254740993/tags/1"] = object{"id": firstID + 3, "text": "other"}
			})
			stack.Up(program, engine.Changes{"create": 3})
			stack.Refresh()
			stack.Preview(program, nil)
			if found := stack.Outputs()["found"]; found != "9007199254740993" {
				t.Errorf("the lookup gave the id %#v", found)
			}
			stack.Destroy()
			api.expectWrites(`POST crates {"label":"pears"}`, `POST crates/9007199254740993/tags {"text":"ripe"}`,
				"DELETE crates/9007199254740993/tags/9007199254740995", "DELETE crates/9007199254740993")
		})
	}
}

func TestGoTakesALargeIntegerByOverride(t *testing.T) {
	t.Parallel()
	api, stack := newStore(t)
	program := town.Go(t, "testdata/programs/strap.go")
	stack.Up(program, engine.Changes{"create": 4})
	api.expectWrites(`POST pallets {"batch":987654321987654321}`, `POST pallets/9007199254740993/straps {}`,
		`POST crates {}`)

	// An int output cannot hold the id. Using it fails, where a rounded one would name another crate.
	stack.UpFails(program.With("USE_INT=1"), "expected an int")
	api.expectWrites()
}

// The state is as the provider of 61f3c3d wrote it for this program, with every large number rounded.
func TestRoundedStatePlansNoChange(t *testing.T) {
	t.Parallel()
	api, stack := newStore(t)
	api.edit(func() {
		api.items["crates/9007199254740993"] = object{
			"id": firstID, "serial": json.Number("987654321987654300"), "owner": large,
		}
	})
	state := filepath.Join(t.TempDir(), "state.json")
	harness.Write(t, state, strings.ReplaceAll(harness.Read(t, testdata("rounded-state.json")), "ENDPOINT", api.url))
	stack.Pulumi("stack", "import", "--file", state)

	inputs := object{"serial": 987654321987654321}
	crate := declaring(crateToken, inputs)
	stack.Preview(crate, nil)
	stack.Refresh()
	stack.Up(crate, engine.Changes{})
	api.expectWrites()

	inputs["serial"] = large.String() // what was meant, and what the server does not have
	stack.Up(crate, engine.Changes{"update": 1})
	api.expectWrites(`PUT crates/9007199254740993 {"owner":987654321987654321,"serial":987654321987654321}`)
}
