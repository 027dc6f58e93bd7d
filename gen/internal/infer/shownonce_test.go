package infer

import (
	"fmt"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

// passes is an API whose create answers with the given properties.
const passes = `{"discoveryVersion": "v1", "name": "gate", "version": "v1", "rootUrl": "https://gate.example.invalid/",
"schemas": {
	"Pass": {"id": "Pass", "type": "object", "properties": {"name": {"type": "string"}, "door": {"$ref": "Door"}}},
	"Door": {"id": "Door", "type": "object", "properties": {"side": {"type": "string"}}},
	"Pair": {"id": "Pair", "type": "object",
			"properties": {"info": {"$ref": "Pass"}, "privateKey": {"type": "string"}}},
	"Made": {"id": "Made", "type": "object", "properties": {%s}}},
"resources": {"passes": {"methods": {
	"create": {"id": "gate.passes.create", "httpMethod": "POST", "path": "v1/passes",
		"request": {"$ref": "Pass"}, "response": {"$ref": "Made"}},
	"get": {"id": "gate.passes.get", "httpMethod": "GET", "path": "v1/{+name}", "flatPath": "v1/passes/{passesId}",
		"parameters": {"name": {"location": "path", "required": true, "type": "string", "pattern": "^passes/[^/]+$"}},
		"response": {"$ref": "Pass"}}}}}}`

func TestWhatOnlyCreateReturnsIsAnOutput(t *testing.T) {
	const name, text = `"name": {"type": "string"}, `, `{"type": "string"}`
	onWire := func(f *model.Field) bool { return f.Wire != "" }
	for answer, want := range map[string]struct{ call, secret string }{
		name + `"key": ` + text: {"true  []", "key"},
		name + `"recoveryCodes": {"type": "array", "items": ` + text + `}`:       {"true  []", "recoveryCodes"},
		name + `"door": {"type": "object", "properties": {"key": ` + text + `}}`: {"true  []", "door.key"},
		`"pass": {"$ref": "Pass"}, "code": ` + text:                              {"true pass [code]", "code"},
		`"issuer": {"$ref": "Pass"}, "made": {"$ref": "Pair"}`: {
			"true made.info [privateKey]", "privateKey",
		},
		`"receipt": ` + text: {"false  []", ""},
	} {
		result, _ := try(t, Input{API: parse(t, fmt.Sprintf(passes, answer))}, "version: 1\napi: gate\n")
		m := result.Modules[0]
		pass := resource(t, m, "Pass")
		create := pass.Lifecycle.Create
		equal(t, answer, fmt.Sprint(create.Returns, " ", create.Result, " ", create.Beside), want.call)
		equal(t, "the results of the lookup", fieldNames(m.Functions[0].Results, onWire), "door name")
		if want.secret == "" {
			equal(t, "the fields", fieldNames(pass.Fields, onWire), "door name")
		} else if f := field(t, m, pass.Fields, want.secret); !f.Secret || !f.Output {
			t.Errorf("%s is %+v", want.secret, f)
		}
	}
}
