package classify_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
)

var barn = infertest.Object("Barn", "name", "colour")

// outline writes each subject as its name, why it is a resource, and its create, read, update and delete.
func outline(result classify.Result) (lines []string) {
	for _, s := range result.Subjects {
		line := s.Name + " " + cmp.Or(string(s.WhyResource), "-")
		for _, m := range []*api.Method{s.Create, s.Read, s.Update, s.Delete} {
			line += " " + cmp.Or(m, &api.Method{Name: "-"}).Name
		}
		lines = append(lines, line)
	}
	return lines
}

func TestEachMethodGetsItsRole(t *testing.T) {
	const item = " v1/farms/{farm}/barns/{barn}"
	rule, door := infertest.Object("Rule", "priority:int", "action"), infertest.Object("Door", "width:int")
	methods := append(infertest.Barns(barn),
		infertest.Method("farms.barns.addRule", "POST"+item+"/addRule", rule, nil),
		infertest.Method("farms.barns.getRule", "GET"+item+"/getRule", nil, rule, "priority:int"),
		infertest.Method("farms.barns.removeRule", "POST"+item+"/removeRule", nil, nil, "priority:int"),
		infertest.Method("farms.barns.getDoor", "GET"+item+"/door", nil, door),
		infertest.Method("farms.barns.updateDoor", "PATCH"+item+"/door", door, door),
		infertest.Method("farms.barns.paint", "POST"+item+":paint", nil, nil))
	result := classify.Methods(infertest.Document(t, "", methods...), nil)
	infertest.Equal(t, "subjects", strings.Join(outline(result), "\n"), `Door singleton updateDoor getDoor updateDoor -
BarnRule add-and-get addRule getRule - removeRule
Barn create-and-get create get patch delete`)
	others := result.Subjects[2].Others
	infertest.Equal(t, "the barn's other methods", []any{len(others), others[0].Name}, "[1 paint]")
}

func TestConventionsSayWhetherAnItemIsTakenOver(t *testing.T) {
	for overrides, want := range map[string]string{
		"":                                 "[Barn adopted patch get patch -]",
		"conventions: {adoptItems: false}": "[Barn - - get patch delete]",
	} {
		result := classify.Methods(infertest.Document(t, overrides, infertest.Barns(barn)[1:]...), nil)
		infertest.Equal(t, overrides, outline(result), want)
		infertest.Equal(t, "the delete has a reason",
			result.Skipped.ByMethod()["farm.farms.barns.delete"].Reason != "", "true")
	}
}

func TestANewcomerCannotTakeAReleasedName(t *testing.T) {
	methods := append(infertest.Barns(barn),
		infertest.Method("barns.create", "POST v1/barns", barn, barn), infertest.Method("barns.get",
			"GET v1/barns/{barn}", nil, barn))
	namesGiven := func(released map[string]string) string {
		subjects := classify.Methods(infertest.Document(t, "", methods...), released).Subjects
		return subjects[0].Name + " " + subjects[1].Name
	}
	infertest.Equal(t, "the shorter path first", namesGiven(nil), "Barn FarmBarn")
	infertest.Equal(t, "after a release", namesGiven(map[string]string{"farms.barns": "Barn"}), "GlobalBarn Barn")
}

func TestAnOverrideDeclaresOnlyWhatNoSubjectIsCalled(t *testing.T) {
	doc := infertest.Document(t, `resources:
  Barn: {create: patch, read: get, delete: none}
  Shed: {create: farms.barns.create, read: farms.barns.get}`, infertest.Barns(barn)...)
	for range 2 { // what was matched before makes no difference
		infertest.Equal(t, "subjects", outline(classify.Methods(doc, nil)),
			"[Barn create-and-get patch get patch - Shed o.yaml:3 create get - -]")
	}
}
