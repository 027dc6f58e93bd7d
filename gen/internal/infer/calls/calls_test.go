package calls_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
	"github.com/discogen/discogen/gen/internal/model"
)

const item = " v1/farms/{farm}/barns/{barn}"

var barn = infertest.Object("Barn", "name", "colour", "size:int", "etag",
	infertest.Holding("roof", infertest.Object("Roof", "pitch", "tiles")))

func callsOf(t *testing.T, overrides string, methods ...*api.Method) *calls.Set {
	t.Helper()
	s := classify.Methods(infertest.Document(t, overrides, methods...), nil).Subjects[0]
	b := infertest.Must(body.Of(s))
	resource, _, err := calls.ForResource(s, b, infertest.Must(identity.Of(s, b)))
	set, _ := calls.ForSubject(s, infertest.Must(resource, err))
	return set
}

// args writes a call's arguments: "body=resource ?barnId=barn_id".
func args(call *model.Call) string {
	var parts []string
	for _, arg := range call.Args {
		target := cmp.Or(arg.Body, "body")
		if arg.Query != "" {
			target = "?" + arg.Query
		}
		parts = append(parts, target+"="+cmp.Or(arg.From, string(arg.Kind)))
	}
	return strings.Join(parts, " ")
}

func TestWhatNothingSuppliesToCreateBecomesAnInput(t *testing.T) {
	r := callsOf(t, "", infertest.Barns(barn, "barnId", "permit Required.", "haste", "requestId",
		"validateOnly:bool")...).Resource
	infertest.Equal(t, "create", args(r.Life.Create),
		"body=resource ?barnId=barn_id ?haste=haste ?permit=permit ?requestId=requestId")
	var params []string
	for _, param := range r.Params {
		params = append(params, param.Var+":"+string(param.WhyImmutable))
	}
	infertest.Equal(t, "inputs", params, "[farm:in-path barn_id:in-path haste: permit:create-only]")
}

func TestAnUpdateWithNoMaskMergesOnlyOnEvidence(t *testing.T) {
	for _, c := range []struct{ overrides, doc, mediaType, want string }{
		{"", "Changes a barn.", "", "overlay true"},
		{"", "It has patch semantics.", "", "merge false"},
		{"", "Changes a barn.", "application/merge-patch+json", "merge false"},
		{"conventions: rest", "Changes a barn.", "", "merge false"},
		{"conventions: rest", "Replaces the whole barn.", "", "overlay false"},
		{"resources: {Barn: {update: {method: patch, style: replace}}}", "", "", "replace true"},
	} {
		methods := infertest.Barns(barn, "barnId")
		patch := methods[2]
		patch.Query, patch.Doc, patch.Header = nil, c.doc, map[string]string{"Content-Type": c.mediaType}
		update := callsOf(t, c.overrides, methods...).Resource.Life.Updates[0]
		infertest.Equal(t, fmt.Sprint(c), fmt.Sprint(update.Style, " ", update.SendsUnknown), c.want)
	}
}

func TestSettersReachOnlyTheirFields(t *testing.T) {
	methods := append(slices.Delete(infertest.Barns(barn, "barnId"), 2, 3),
		infertest.Method("farms.barns.setColour", "POST"+item+":setColour",
			infertest.Object("Paint", "colour", "etag"), nil),
		infertest.Method("farms.barns.tilt", "POST"+item+":tilt", infertest.Object("Tilt", "angle"), nil),
		infertest.Method("farms.barns.resize", "POST"+item+":resize", infertest.Object("Resize", "bays:int"), nil))
	r := callsOf(t, "resources: {Barn: {updates: [{method: tilt, args: {angle: roof.pitch}}]}}", methods...).Resource
	setter := r.Life.Updates[0]
	infertest.Equal(t, "the setter", fmt.Sprint(setter.Fields, " ", args(setter.Call)),
		"[colour] colour=colour etag=etag")
	for path, want := range map[string]calls.Reach{
		"colour": calls.Reached, "roof.pitch": calls.Reached, "roof": calls.PartlyReached,
		"roof.tiles": calls.Unreached,
	} {
		infertest.Equal(t, path, r.Reach(path), fmt.Sprint(want))
	}
	infertest.Equal(t, "size and roof may change",
		[]bool{r.MayChange(barn.Field("size")), r.MayChange(barn.Field("roof"))},
		"[true false]")
}

func TestASetterCarriesAnOverridesEtagAndChangesNoOutput(t *testing.T) {
	methods := append(infertest.Barns(barn, "barnId"),
		infertest.Method("farms.barns.setLook", "POST"+item+":setLook",
			infertest.Object("Look", "colour", "size:int"), nil))
	for fields, want := range map[string]string{
		"{}":                     "[colour size] colour=colour size=size",
		"{colour: {etag: true}}": "[size] colour=colour size=size",
		"{size: {output: true}}": "[colour] colour=colour",
	} {
		setter := callsOf(t, "resources: {Barn: {fields: "+fields+"}}", methods...).Resource.Life.Updates[1]
		infertest.Equal(t, fields, fmt.Sprint(setter.Fields, " ", args(setter.Call)), want)
	}
}

func TestAnOverrideOfTheWholeBodyLeavesTheQueryToInference(t *testing.T) {
	methods := append(infertest.Barns(barn, "barnId"),
		infertest.Method("farms.barns.rebuild", "PUT"+item, barn, barn, "requestId"))
	r := callsOf(t, "resources: {Barn: {update: {method: rebuild, args: {.: .}}}}", methods...).Resource
	infertest.Equal(t, "update", args(r.Life.Updates[0].Call), "?requestId=requestId body=resource")
}

func TestALongRunningOperationIsPolledByItsName(t *testing.T) {
	operation := infertest.Object("Operation", "name", "done:bool", "error", "response")
	methods := append(infertest.Barns(barn, "barnId"),
		infertest.Method("operations.get", "GET v1/operations/{id}", nil, operation))
	methods[0].Response = operation
	for overrides, want := range map[string]string{
		"":                  "v1/{+operation}",
		"conventions: rest": "v1/operations/{operation}",
	} {
		infertest.Equal(t, overrides, callsOf(t, overrides, methods...).Resource.Life.Create.Wait.Poll, want)
	}
}

func TestAListFollowsItsPagesAndKeepsItsOtherParameters(t *testing.T) {
	page := infertest.Object("Page", infertest.Holding("barns", infertest.ListOf(barn)), "nextPageToken")
	list := infertest.Method("farms.barns.list", "GET v1/farms/{farm}/barns", nil, page, "filter",
		"pageSize:int", "pageToken")
	lookup := callsOf(t, "", append(infertest.Barns(barn, "barnId"), list)...).Lookups[1]
	infertest.Equal(t, "list", []any{lookup.Kind, lookup.Call.Result, lookup.Call.Paging.Next, args(lookup.Call)},
		"[list barns nextPageToken ?pageToken=pageToken ?filter=filter]")
}

func TestTheModelSaysWhatCreateDoesToANamesake(t *testing.T) {
	const settings = " v1/farms/{farm}/settings"
	for want, methods := range map[string][]*api.Method{
		"[false false false]": infertest.Barns(barn, "barnId"),
		"[true true true]": {
			infertest.Method("farms.getSettings", "GET"+settings, nil, barn),
			infertest.Method("farms.updateSettings", "PATCH"+settings, barn, barn, "updateMask"),
		},
		"[true false false]": {
			infertest.Method("farms.barns.create", "PUT"+item, barn, barn),
			infertest.Method("farms.barns.get", "GET"+item, nil, barn),
		},
	} {
		life := callsOf(t, "", methods...).Resource.Life
		infertest.Equal(t, "overwrites, adopts, and adopts by update",
			[]bool{life.CreateOverwrites, life.Adopts, life.AdoptsByUpdate}, want)
	}
}
