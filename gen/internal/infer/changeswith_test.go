package infer

import (
	"strings"
	"testing"
)

func TestRulesForWhatAnUpdateDoes(t *testing.T) {
	m := infer(t, "farm.json", `
resources:
  Barn:
    fields:
      roof.colour: {rewritten: true, kept: true}
      state: {changesWith: [roof.colour, labels, labels]}
      capacity: {output: true}
      capacity.bales: {changesWith: roof}
      extra: {output: true, changesWith: [labels, "*"]}`)
	fields := m.Resource("Barn").Fields
	equal(t, "kept", field(t, m, fields, "roof.colour").Kept, true)
	equal(t, "rewritten", field(t, m, fields, "roof.colour").Rewritten, true)
	equal(t, "some inputs", strings.Join(field(t, m, fields, "state").ChangesWith, " "), "labels roof.colour")
	equal(t, "in an output", strings.Join(field(t, m, fields, "capacity.bales").ChangesWith, " "), "roof")
	equal(t, "any input", strings.Join(field(t, m, fields, "extra").ChangesWith, " "), "*")
}

func TestFaultyRulesForWhatAnUpdateDoes(t *testing.T) {
	_, faults := try(t, Input{API: parse(t, document(t, "farm.json"))}, `resources:
  Barn:
    fields:
      state: {changesWith: [roof.color, state], kept: true}
      roof: {changesWith: "*"}
      roof.colour: {changesWith: labels}`)
	equal(t, "faults", faults, `o.yaml:4:7: state: kept needs an input of a resource
o.yaml:4:29: there is no input "roof.color"; did you mean "roof.colour"?
o.yaml:4:41: there is no input "state"
o.yaml:5:7: roof: changesWith needs an output of a resource
o.yaml:6:7: roof.colour: changesWith needs an output of a resource`)
}
