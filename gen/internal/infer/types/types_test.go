package types_test

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
	"github.com/discogen/discogen/gen/internal/infer/loss"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/types"
	"github.com/discogen/discogen/gen/internal/model"
)

// build returns the fields of a resource of that schema, and all the types.
func build(t *testing.T, overrides string, barn *api.Schema) ([]*model.Field, *types.Result) {
	t.Helper()
	doc := infertest.Document(t, overrides, infertest.Barns(barn, "barnId")...)
	s := classify.Methods(doc, nil).Subjects[0]
	b := infertest.Must(body.Of(s))
	resource, _, err := calls.ForResource(s, b, infertest.Must(identity.Of(s, b)))
	set, _ := calls.ForSubject(s, infertest.Must(resource, err))
	sets := []*calls.Set{set}
	declared := infertest.Must(names.Declare(doc, names.OfModule(doc, "p", "")[0], sets, nil))
	result := infertest.Must(types.Build(doc, sets, declared, loss.Judge(doc, sets)))
	return result.Fields[declared.Owners[0].Resource], result
}

// outline writes each field's name, with ! if it is required, < if it is an output, and the name of its type.
func outline(fields []*model.Field) (list []string) {
	for _, f := range fields {
		text := f.Name + map[bool]string{true: "!"}[f.Required] + map[bool]string{true: "<"}[f.Output]
		list = append(list, strings.TrimSuffix(text+":"+f.Type.Leaf().Name, ":"))
	}
	return list
}

func objects(result *types.Result) map[string][]string {
	outlines := map[string][]string{}
	for _, o := range result.Objects {
		outlines[o.Name] = outline(o.Fields)
	}
	return outlines
}

func TestEachPathHasATypeAndVerdictsOfItsOwn(t *testing.T) {
	door := infertest.Object("Door", "width Required.")
	barn := infertest.Object("Barn", "name", "urn", infertest.Holding("front", door),
		infertest.Holding("sideDoors", infertest.ListOf(door)))
	fields, result := build(t, "resources: {Barn: {fields: {front.width: {required: false}}}}", barn)
	infertest.Equal(t, "fields", outline(fields), "[apiUrn barnId! farm! front:BarnFront name< sideDoors:BarnSideDoor]")
	infertest.Equal(t, "types", objects(result), "map[BarnFront:[width] BarnSideDoor:[width!]]")
}

func TestARecursiveSchemaHasOneTypeThatDoesNotNeedItself(t *testing.T) {
	animal := infertest.Object("Animal", "mother Required.", "tag Required.")
	animal.Field("mother").Schema = animal
	_, result := build(t, "", infertest.Object("Barn", infertest.Holding("bull", animal),
		infertest.Holding("cow", animal)))
	infertest.Equal(t, "types", objects(result), "map[BarnAnimal:[mother:BarnAnimal tag!]]")
}

func TestAStatusOfOnlyOutputsIsAnOutputAndASwitchIsNot(t *testing.T) {
	shown := infertest.Object("Shown", "level Output only.")
	fields, _ := build(t, "", infertest.Object("Barn", infertest.Holding("heating", shown),
		infertest.Holding("status", shown)))
	infertest.Equal(t, "fields", outline(fields), "[barnId! farm! heating:BarnHeating status<:BarnStatus]")
}

func TestConventionsAddTheirFields(t *testing.T) {
	barn := infertest.Object("Barn",
		infertest.Holding("labels", &api.Schema{Kind: api.Map, Elem: &api.Schema{Kind: api.String}}))
	for conventions, want := range map[string]string{
		"aip":                          "[barnId! farm! labels]",
		"{defaultLabels: true}":        "[barnId! effectiveLabels< farm! labels pulumiLabels<]",
		"{alwaysDeletionPolicy: true}": "[barnId! deletionPolicy farm! labels]",
	} {
		fields, _ := build(t, "conventions: "+conventions, barn)
		infertest.Equal(t, conventions, outline(fields), want)
	}
}

func TestALookupGivesWhatAReadShows(t *testing.T) {
	_, result := build(t, "", infertest.Object("Barn", "colour Required.", "pin Input only.",
		infertest.Holding("roof", infertest.Object("R", "a"))))
	infertest.Equal(t, "functions", len(result.Signatures), "1")
	for _, signature := range result.Signatures {
		infertest.Equal(t, "arguments", outline(signature.Args), "[barnId! farm!]")
		infertest.Equal(t, "results", outline(signature.Results), "[barnId colour farm id roof:BarnRoof]")
	}
}

func TestALookupWithNoResourceLacksWhatAnswersLeaveOut(t *testing.T) {
	get := infertest.Barns(infertest.Object("Barn", "colour", "pin"))[1]
	doc := infertest.Document(t, "resources: {Barn: {fields: {pin: {inputOnly: true}}}}", get)
	set, _ := calls.ForSubject(classify.Methods(doc, nil).Subjects[0], nil)
	sets := []*calls.Set{set}
	declared := infertest.Must(names.Declare(doc, names.OfModule(doc, "p", "")[0], sets, nil))
	signature := infertest.Must(types.Build(doc, sets, declared, nil)).Signatures[declared.Owners[0].Functions[0]]
	infertest.Equal(t, "results", outline(signature.Results), "[barn colour farm id]")
}
