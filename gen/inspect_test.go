package gen_test

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen"
)

func inspect(t *testing.T, options gen.InspectOptions) (report string, warnings []string) {
	t.Helper()
	var out strings.Builder
	warnings, err := gen.Inspect(t.Context(), &out, options)
	check(t, err)
	return out.String(), warnings
}

func wantLines(t *testing.T, report string, lines ...string) {
	t.Helper()
	squeezed := regexp.MustCompile(` +`).ReplaceAllString(report, " ")
	for _, line := range lines {
		if !strings.Contains(squeezed, line) {
			t.Errorf("there is no %q in\n%s", line, report)
		}
	}
}

func TestInspectCoversEveryMethod(t *testing.T) {
	report, _ := inspect(t,
		gen.InspectOptions{Input: gen.Input{Sources: []string{"../golden/cases/long-running/api.json"}}})
	wantLines(t, report,
		"resources 2, IAM policies 0, functions 2; methods in use 7 of 10",
		"Dock create-and-get mask yes yes - projects/{project}/locations/{location}/docks/{dock_id}",
		"works on operations, which only track other calls:\n ferryline.projects.locations.operations.delete")
}

func TestInspectCitesRulesAndOverrides(t *testing.T) {
	overrides := filepath.Join(t.TempDir(), "tree.yaml")
	put(t, overrides,
		"resources:\n  Tree:\n    fields:\n      watering: {immutable: true}\n"+
			"      row: {required: false}\n      nots: {}\n")
	input := gen.Input{Sources: []string{"../golden/cases/field-behaviour/api.json"}, Overrides: []string{overrides}}
	report, warnings := inspect(t, gen.InspectOptions{Input: input, Resource: "orchard.tree"})
	wantLines(t, report,
		"update PATCH v1/projects/{project}/locations/{location}/trees/{tree_id}",
		"variety string required (required-mark), immutable (immutable-mark)",
		"watering.litres integer required (required-mark), immutable (inherited)",
		"tree.yaml:4)", "row integer not required (", `required-mark marked "Required."`)
	if len(warnings) != 1 || !strings.Contains(warnings[0], `did you mean "note"?`) {
		t.Errorf("the warnings are %q", warnings)
	}
	_, err := gen.Inspect(t.Context(), &strings.Builder{}, gen.InspectOptions{Input: input, Resource: "orchard.Tre"})
	wantError(t, err, `did you mean "orchard.Tree"?`)
}

func TestInspectAsJSON(t *testing.T) {
	for depth, wantNested := range map[int]bool{1: false, 2: true} {
		text, _ := inspect(t,
			gen.InspectOptions{Input: gen.Input{Sources: []string{"../golden/cases/update-mask/api.json"}},
				JSON: true, Depth: depth})
		type verdicts struct{ Required, Output, Immutable, Secret bool }
		var report struct {
			Resources []struct {
				Token, IDFormat                   string
				CreateMethods                     []string
				Updatable, UpdateMask, Async, IAM bool
				Fields                            map[string]verdicts
			}
		}
		check(t, json.Unmarshal([]byte(text), &report))
		kiln := report.Resources[1]
		if kiln.Token != "kilnworks:kilnworks/kiln:Kiln" ||
			kiln.IDFormat != "projects/{project}/locations/{location}/kilns/{kiln_id}" ||
			kiln.CreateMethods[0] != "kilnworks.projects.locations.kilns.create" ||
			!kiln.Updatable || !kiln.UpdateMask || kiln.Async || kiln.IAM {
			t.Errorf("got %+v", kiln)
		}
		fuel, shown := kiln.Fields["config.fuel"]
		if shown != wantNested || shown && fuel != (verdicts{Immutable: true}) {
			t.Errorf("at depth %d, config.fuel is %+v, %v", depth, fuel, shown)
		}
	}
}
