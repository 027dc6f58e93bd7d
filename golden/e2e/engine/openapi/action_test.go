package openapi_test

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
)

func TestAnActionMakesNoResource(t *testing.T) {
	t.Parallel()
	api, stack := newStore(t)
	api.edit(func() { api.items["crews/7"] = object{"id": 7, "title": "Night"} })
	stack.UpFails(declaring("town:guildhall/guild:Guild", object{"guild": "g", "alarm": "a", "position": "switch_on"}),
		"Guild")
	stack.UpFails(declaring("town:guildhall/crew:Crew", object{"vault": "v", "crews": []any{"7"}}), "Crew")

	var crew struct {
		Title string `pulumi:"title"`
	}
	stack.Preview(engine.Inline(func(ctx *pulumi.Context) error {
		return ctx.Invoke("town:guildhall/getCrew:getCrew", object{"crewId": "7"}, &crew)
	}), nil)
	if crew.Title != "Night" {
		t.Errorf("the lookup gave %+v", crew)
	}
	api.expectWrites()
}

func TestAPostThatModifiesIsAnUpdate(t *testing.T) {
	t.Parallel()
	api, stack := newStore(t)
	api.edit(func() { api.items["members/ada"] = object{"id": "ada", "rank": "novice"} })
	inputs := object{"rank": "fellow"}
	program := declaring("town:guildhall/member:Member", inputs)
	stack.UpFails(program, "memberId is required")

	inputs["memberId"] = "ada"
	stack.Up(program, engine.Changes{"create": 1})
	inputs["rank"] = "master"
	stack.Up(program, engine.Changes{"update": 1})
	stack.Destroy()
	api.expectWrites(`POST members/ada {"rank":"fellow"}`, `POST members/ada {"rank":"master"}`)
}

func TestInspectSaysWhyAnActionGoesUnused(t *testing.T) {
	t.Parallel()
	document := harness.Repo("golden", "cases", "action-taken-for-create", "openapi.yaml")
	report := harness.Run(t, t.TempDir(), nil, harness.Discogen(t), "inspect", document)
	for _, want := range []string{
		"so it acts on one that exists: guildhall.guilds.create",
		"a list of items that exist, and makes none: guildhall.crews.create",
		"it would take one over: guildhall.guilds.patch",
		"deletes something that nothing creates: guildhall.crews.delete guildhall.guilds.delete",
		"so the resource only takes it over: guildhall.members.delete",
	} {
		if !strings.Contains(strings.Join(strings.Fields(report), " "), want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
}
