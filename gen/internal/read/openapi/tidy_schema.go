package openapi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
)

// copyDefinitions copies the schemas that have been referred to, and those that they refer to.
func (t *tidier) copyDefinitions() {
	t.keywords = map[string]rule{
		"description": t.text, "format": t.text, "pattern": t.text, "maxLength": t.count,
		"minLength": t.count, "minItems": t.count, "minProperties": t.count,
		"readOnly": t.flag, "writeOnly": t.flag, "nullable": t.flag, "deprecated": t.flag,
		"default": t.anything, "example": t.anything, "const": t.anything, "enum": t.listOf(t.anything),
		"x-aep-resource": t.record(map[string]rule{"singular": t.text}),
		"type":           t.types, "required": t.required, "properties": t.properties,
		"items": t.items, "additionalProperties": t.additional,
		"allOf": t.listOf(t.schema), "oneOf": t.listOf(t.schema), "anyOf": t.listOf(t.schema),
	}
	for i := 0; i < len(t.pending) && t.err == nil; i++ {
		t.current = t.pending[i]
		t.current.tidy = t.schema(t.current.at)
	}
}

// schema copies a schema. A reference with keywords beside it becomes an allOf, in any version:
// 3.0 says to ignore them, but its authors mean them.
func (t *tidier) schema(at node) any {
	if t.depth >= api.MaxDepth {
		t.fail(at.errorf("schemas nest deeper than the limit of %d levels", api.MaxDepth))
		return object{}
	}
	t.depth++
	defer func() { t.depth-- }()
	if _, isObject := at.value.(object); !isObject {
		if at.value != true && at.value != nil {
			t.gap(at, "this is not a schema, so any value is accepted")
		}
		return object{}
	}
	copied := t.members(at, func(key string) rule { return t.keywords[key] }).(object)
	t.otherSpellings(at, copied)
	t.discriminator(at, copied)
	t.noteGaps(at, copied)
	if at.text("$ref") == "" {
		return copied
	}
	reference := t.refer(at, at.text("$ref"))
	if len(copied) == 0 {
		return reference
	}
	others, _ := copied["allOf"].([]any)
	copied["allOf"] = append([]any{reference}, others...)
	return copied
}

func (t *tidier) otherSpellings(at node, copied object) {
	if at.child("x-nullable").value == true {
		copied["nullable"] = true
	}
	if examples := at.child("examples").items(); len(examples) > 0 && copied["example"] == nil {
		copied["example"] = examples[0].value
	}
	if slices.ContainsFunc(at.child("enum").items(), func(item node) bool { return item.value == nil }) {
		copied["nullable"] = true
	}
	patterns := at.child("patternProperties")
	if keys := patterns.keys(); len(keys) == 1 && copied["additionalProperties"] == nil {
		copied["additionalProperties"] = t.schema(patterns.child(keys[0]))
	}
	// JSON Schema once marked a required property in the property itself.
	for _, name := range at.child("properties").keys() {
		if at.child("properties").child(name).child("required").value == true {
			names, _ := copied["required"].([]any)
			copied["required"] = append(names, name)
		}
	}
}

var inexpressible = []struct{ keyword, reason string }{
	{"$dynamicRef", "a dynamic reference has no fixed type, so any value is accepted"},
	{"dependentSchemas", "fields that depend on another field's presence are left out"},
	{"if", "what depends on a condition is left out"},
	{"prefixItems", "a list whose items differ by position becomes a list of any values"},
}

func (t *tidier) noteGaps(at node, copied object) {
	for _, each := range inexpressible {
		if at.has(each.keyword) {
			t.gap(at.child(each.keyword), each.reason)
		}
	}
	if at.has("prefixItems") {
		copied["items"] = object{}
	}
	if at.has("not") && copied["type"] == nil && copied["properties"] == nil {
		t.gap(at.child("not"), "a type cannot be given by what it is not, so the excluded values are accepted too")
	}
	if len(at.child("patternProperties").keys()) > 1 {
		t.gap(at.child("patternProperties"), "a map whose values differ by key takes any values")
	}
	properties, _ := copied["properties"].(object)
	if extra, _ := copied["additionalProperties"].(object); len(extra) > 0 && len(properties) > 0 {
		t.gap(at, "an object has either named fields or free keys, so its free keys are left out")
	}
}

var knownTypes = []string{"array", "boolean", "integer", "null", "number", "object", "string"}

func (t *tidier) types(at node) any {
	written := at.items()
	if len(written) == 0 {
		written = []node{at}
	}
	var types []any
	for _, each := range written {
		name := "null" // what YAML makes of the word without quotes
		if each.value != nil {
			name = strings.ToLower(asText(each.value))
		}
		if !slices.Contains(knownTypes, name) {
			t.gap(each, fmt.Sprintf("%q is not a JSON type, so any value is accepted", name))
			return nil
		}
		if !slices.Contains(types, any(name)) {
			types = append(types, name)
		}
	}
	return types
}

func (t *tidier) required(at node) any {
	if _, isFlag := at.value.(bool); isFlag {
		t.warnf(at, "required belongs in a list on the enclosing object")
		return nil
	}
	return t.listOf(t.text)(at)
}

func (t *tidier) properties(at node) any {
	return t.members(at, func(name string) rule {
		if len(name) > api.MaxNameLength {
			t.fail(at.errorf("a name is longer than the limit of %d bytes", api.MaxNameLength))
		}
		if at.child(name).value == false { // forbids the property
			return nil
		}
		return t.schema
	})
}

func (t *tidier) items(at node) any {
	if list := at.items(); len(list) == 1 {
		return t.schema(list[0])
	} else if at.value == false {
		return nil
	}
	return t.schema(at)
}

func (t *tidier) additional(at node) any {
	if allowed, isFlag := at.value.(bool); isFlag {
		return allowed
	}
	return t.schema(at)
}
