package infer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestRenamesKeepTheFormerNames(t *testing.T) {
	result, faults := try(t, Input{API: parse(t, document(t, "farm.json"))}, `
module: {name: ranch}
resources:
  Barn:
    name: Shed
    fields:
      roof: {name: top}
      family.tag: {name: mark}
  Gate: {name: Door, formerly: []}`)
	equal(t, "faults", faults, "")
	m, old := result.Modules[0], result.Modules[1]
	equal(t, "modules", m.Name+" "+old.Name+">"+old.RenamedTo, "ranch farm>ranch")
	shed := resource(t, m, "Shed")
	equal(t, "aliases", strings.Join(shed.Aliases, " "), "p:ranch/barn:Barn p:farm/shed:Shed p:farm/barn:Barn")
	for name, got := range map[string]model.Lineage{
		"p:ranch/shed:Shed":                   old.Resource("Barn").Lineage,
		"p:ranch/shedIamMember:ShedIamMember": m.Resource("BarnIamMember").Lineage,
		"p:ranch/getShed:getShed":             m.Function("getBarn").Lineage,
		"ShedFeedPlan":                        m.Object("BarnFeedPlan").Lineage,
		"ShedTop":                             m.Object("ShedRoof").Lineage,
		"top":                                 field(t, m, shed.Fields, "roof").Lineage,
	} {
		equal(t, "the successor", got.RenamedTo, name)
		equal(t, name+"'s former name is deprecated", got.Deprecated != nil, true)
	}
	equal(t, "a program may use either name of a required field",
		fieldNames(m.Object("ShedAnimal").Fields, (*model.Field).RequiredInSDK), "")
	equal(t, "formerly: []", m.Resource("Gate") == nil && m.Function("listDoors") != nil, true)
}

func TestNamingRules(t *testing.T) {
	m := infer(t, "farm.json", `
acronyms: [feedPlan]
plurals: {gates: portal}
resources:
  Ledger: {exclude: true}
  Barn:
    fields:
      roof: {typeName: Canopy}
      extra: {exclude: true}
      state: {values: {FULL: {name: Packed}, EMPTY: {exclude: true}}}
functions:
  getBarnDoorCode: {name: getCode, formerly: []}
  getHarvest: {exclude: true}`)
	equal(t, "functions", functionNames(m),
		"getBarn getBarnIamPolicy getBarnRule getBarnStall getCode getPortal getToken listGates")
	fields := m.Resource("Barn").Fields
	equal(t, "acronym", field(t, m, fields, "feedplan").Wire, "feedPlan")
	equal(t, "type", field(t, m, fields, "roof").Type.Name, "Canopy")
	equal(t, "excluded", strings.Contains(fieldNames(fields, anyField), "extra"), false)
	equal(t, "values", join(m.Enum("BarnStateEnum").Values, func(v model.EnumValue) string { return v.Go }),
		"BarnStateEnumPacked")
	equal(t, "an exclusion is accounted for",
		strings.Contains(fmt.Sprint(m.Skipped), "farm.ledgers.insert an override leaves it out: o.yaml:5"), true)
}

func TestDocsAndDeprecation(t *testing.T) {
	m := infer(t, "farm.json", `
docs:
  link: https://docs.example.invalid/{api}/{version}/{collection}
  patch: [{find: Short name, replace: Brief name}]
resources:
  Barn:
    deprecated: {message: Barns are going., replacement: Shed}
    docs: {replace: A barn., append: Red., guides: [{title: Raising one, url: "https://example.invalid/raise"}]}
    fields:
      barn: {docs: {patch: [{regexp: "l(ocal)s", replace: "the l${1}s"}]}, deprecated: Unused.}
      state: {values: {EMPTY: {deprecated: true}}}`)
	r := m.Resource("Barn")
	equal(t, "docs", fmt.Sprint(r.Doc, r.Guides, r.Link),
		"A barn.\n\nRed.[{Raising one https://example.invalid/raise}]https://docs.example.invalid/farm/v1/barns")
	equal(t, "the whole API", field(t, m, m.Resource("Gate").Fields, "name").Doc, "Brief name.")
	equal(t, "one field", field(t, m, r.Fields, "barn").Doc, "What the locals call it.")
	equal(t, "resource", r.Deprecated.Text(), "Barns are going. Use `Shed` instead.")
	equal(t, "its lookup", m.Function("getBarn").Deprecated.Text(), r.Deprecated.Text())
	equal(t, "field", field(t, m, r.Fields, "barn").Deprecated.Text(), "Unused.")
	equal(t, "value", m.Enum("BarnStateEnum").Values[1].Why.Deprecated, "o.yaml:11")
}

func TestBehaviourAndCalls(t *testing.T) {
	m := infer(t, "farm.json", `
resources:
  Barn:
    id: "{project}/{zone}/barn/{name}"
    updates: [{method: resize, args: {newBales: capacity.bales}}]
    reads: [{method: getDoorCode, result: password, into: doorPassword}]
    beforeDelete: [{method: empty, when: {field: state, is: FULL}}]
    fields:
      "**.bales": {type: integer, default: 10}
      roof.colour: {required: true, expand: "zones/{zone}/paints/{value}"}
      zone: {defaultFrom: region}
  Crop:
    create: {method: harvests.patch}
    read: farm.harvests.get`)
	r := m.Resource("Barn")
	life, bales := r.Lifecycle, field(t, m, r.Fields, "capacity.bales")
	equal(t, "id", r.ID.Format, "{project}/{zone}/barn/{name}")
	equal(t, "resize", request(life.Updates[2].Call), "POST "+barn+"/resize newBales=capacity.bales")
	equal(t, "immutable in capacity",
		fieldNames(m.Object("BarnCapacity").Fields, func(f *model.Field) bool { return f.Immutable }), "kind")
	equal(t, "capacity is immutable", field(t, m, r.Fields, "capacity").Immutable, false)
	equal(t, "int64 as a number", fmt.Sprint(bales.Type.Kind, " ", bales.Type.Quoted, bales.Default), "integer true 10")
	equal(t, "extra read", life.Extras[0].Call.Result+">"+life.Extras[0].Into, "password>doorPassword")
	equal(t, "its output is secret", field(t, m, r.Fields, "doorPassword").Secret, true)
	equal(t, "before delete", fmt.Sprint(request(life.BeforeDelete[0].Call), *life.BeforeDelete[0].When),
		"POST "+barn+"/empty{state [FULL]}")
	equal(t, "required", field(t, m, r.Fields, "roof.colour").Why.Required, "o.yaml:10")
	equal(t, "a lookup follows the default", field(t, m, m.Function("getBarn").Args, "zone").Setting, "region")
	equal(t, "declared", resource(t, m, "Crop").Why.Exists, "o.yaml:13")
}

func TestRulesThatCannotApplyAreAllReported(t *testing.T) {
	_, faults := try(t, Input{API: parse(t, document(t, "farm.json"))}, `docs: {patch: [{find: nowhere}]}
resources:
  Barm: {}
  Gate: {name: Ledger}
  Barn:
    id: barns/{name}
    updates: [{method: barns.resise}, {method: resize, args: {newBales: capacity.bails}}]
    fields:
      roof.color: {secret: true}
      zone: {exclude: true}
      barn: {type: integer}
      extra: {immutable: false}
      feedPlan.hay: {default: lots}
      state: {values: {FUL: {}}}`)
	equal(t, "faults", faults, `o.yaml:1:17: "nowhere" matches no text in the descriptions
o.yaml:3:3: "Barm" matches no resource; did you mean "Barn"?
o.yaml:4:16: the name Ledger is taken by ledgers
o.yaml:6:9: the id lacks {project}, which the calls need: the inferred one is `+zone+`/barns/{name}
o.yaml:7:16: the API has no method "barns.resise"; did you mean "barns.resize"?
o.yaml:7:40: an update needs args that name at least one field
o.yaml:7:63: there is no field "capacity.bails"; did you mean "capacity.bales"?
o.yaml:9:7: "roof.color" matches no field of Barn; did you mean "roof.colour"?
o.yaml:10:7: zone: the calls need this parameter, so it stays a required input
o.yaml:11:7: barn: its values cannot be taken as integer
o.yaml:12:7: extra: no update takes it: name one under updates
o.yaml:13:7: feedPlan.hay: the default is not a single value of the field's type
o.yaml:14:24: "FUL" matches no value of state; did you mean "FULL"?`)
}

func TestAnAtSignInANameMarksNoFormerName(t *testing.T) {
	text := strings.NewReplacer(`"feedPlans"`, `"roof@home"`, `"byName"`, `"@pens"`).Replace(document(t, "farm.json"))
	result, _ := try(t, Input{API: parse(t, text)},
		`resources: {Barn: {fields: {"@pens": {name: diet, typeName: Diet}}}}`)
	m := result.Modules[0]
	equal(t, "renamed types", join(m.Objects, func(o *model.Object) string {
		if o.RenamedTo == "" {
			return ""
		}
		return o.Name + ">" + o.RenamedTo
	}), "BarnPen>Diet")
}

func TestARenamedFieldNamesItsRecursiveType(t *testing.T) {
	m := infer(t, "farm.json", `resources: {Barn: {fields: {family: {name: herd, typeName: Beast}}}}`)
	for _, name := range []string{"herd", "family"} {
		equal(t, name, field(t, m, m.Resource("Barn").Fields, name).Type.Name, "Beast")
	}
}

func TestTheServerCannotAssignWhatCreateHasInItsPath(t *testing.T) {
	_, faults := try(t, Input{API: parse(t, document(t, "odd-methods"))}, `resources: {Feature: {assignedIn: name}}`)
	equal(t, "faults", faults,
		"o.yaml:1:35: projects.features.enable takes feature in its path, so the server cannot assign it")
}
