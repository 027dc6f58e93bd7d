package openapi

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
)

// definition is a schema that something refers to. Within the tidy schemas, a $ref is its key.
type definition struct {
	at   place
	name string // empty for one that is written in an operation
	tidy any
	// uses are the definitions that it refers to, and refused is a reference of its own that was not allowed.
	uses    []*definition
	refused error
}

// define returns the key of the schema at a place, which is copied later if it is new.
func (t *tidier) define(at place, named bool) string {
	key := at.String()
	d := t.definitions[key]
	if d == nil {
		d = &definition{at: at}
		t.definitions[key] = d
		t.pending = append(t.pending, d)
	}
	if t.current != nil {
		t.current.uses = append(t.current.uses, d)
	}
	if named && d.name == "" {
		wanted := schemaName(at)
		if len(wanted) > api.MaxNameLength {
			t.fail(at.errorf("the name is longer than the limit of %d bytes", api.MaxNameLength))
		}
		t.names[wanted]++
		if d.name = wanted; t.names[wanted] > 1 {
			d.name += "#" + strconv.Itoa(t.names[wanted])
		}
	}
	return key
}

// schemaName is the last key of a schema's pointer, or the name of the file that it fills.
func schemaName(at place) string {
	if keys := pointerKeys(at.pointer); len(keys) > 0 {
		return keys[len(keys)-1]
	}
	name := path.Base(filepath.ToSlash(at.file.location))
	return strings.TrimSuffix(name, path.Ext(name))
}

// copyDefinitions copies the schemas that have been referred to, and those that they refer to.
func (t *tidier) copyDefinitions() {
	t.keywords = map[string]rule{
		"description": t.text, "format": t.text, "pattern": t.text, "maxLength": t.count,
		"readOnly": t.flag, "writeOnly": t.flag, "nullable": t.flag, "deprecated": t.flag,
		"default": anything, "example": anything, "const": anything, "enum": t.listOf(anything),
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
func (t *tidier) schema(at place) any {
	if t.depth++; t.depth > api.MaxDepth {
		t.fail(at.errorf("nested deeper than the limit of %d levels", api.MaxDepth))
	}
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

func (t *tidier) refer(at place, reference string) object {
	target, err := t.resolve(at, reference)
	if err == nil {
		_, err = t.follow(target)
	}
	if errors.Is(err, errOutside) {
		// Whether that matters depends on which operations use the schema: see refusal.
		t.current.refused = cmp.Or(t.current.refused, err)
		reason := "refers to " + reference + ", which is outside the document's folder and was not read"
		t.gap(at, reason)
		t.warnf(at, "%s", reason)
		return object{}
	} else if err != nil {
		t.fail(err)
		return object{}
	}
	return object{"$ref": t.define(target, true)}
}

// refusal returns a refused reference that the definition needs, through those not yet seen.
func (d *definition) refusal(seen map[*definition]bool) error {
	if seen[d] {
		return nil
	}
	seen[d] = true
	err := d.refused
	for _, used := range d.uses {
		err = cmp.Or(err, used.refusal(seen))
	}
	return err
}

func (t *tidier) otherSpellings(at place, copied object) {
	if at.child("x-nullable").value == true {
		copied["nullable"] = true
	}
	if examples := at.child("examples").items(); len(examples) > 0 && copied["example"] == nil {
		copied["example"] = examples[0].value
	}
	if slices.ContainsFunc(at.child("enum").items(), func(item place) bool { return item.value == nil }) {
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

func (t *tidier) noteGaps(at place, copied object) {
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

func (t *tidier) types(at place) any {
	written := at.items()
	if len(written) == 0 {
		written = []place{at}
	}
	var types []any
	for _, each := range written {
		name := "null" // what YAML makes of the word without quotes
		if each.value != nil {
			name = strings.ToLower(fmt.Sprint(each.value))
		}
		if !slices.Contains(knownTypes, name) {
			t.gap(each, fmt.Sprintf("%q is not a JSON type, so any value is accepted", name))
			return nil
		}
		types = append(types, name)
	}
	return types
}

func (t *tidier) required(at place) any {
	if _, isFlag := at.value.(bool); isFlag {
		t.warnf(at, "required belongs in a list on the enclosing object")
		return nil
	}
	return t.listOf(t.text)(at)
}

func (t *tidier) properties(at place) any {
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

func (t *tidier) items(at place) any {
	if list := at.items(); len(list) == 1 {
		return t.schema(list[0])
	} else if at.value == false {
		return nil
	}
	return t.schema(at)
}

func (t *tidier) additional(at place) any {
	if allowed, isFlag := at.value.(bool); isFlag {
		return allowed
	}
	return t.schema(at)
}

// discriminator copies a discriminator, with definitions' keys in its mapping. One on a base schema,
// which lists no variants, gets those of its mapping or else the schemas that extend it.
func (t *tidier) discriminator(at place, copied object) {
	written := at.child("discriminator")
	property := cmp.Or(at.text("discriminator"), written.text("propertyName"))
	if property == "" {
		return
	}
	mapping, variants := object{}, []any{}
	for _, tag := range written.child("mapping").keys() {
		reference := written.child("mapping").text(tag)
		if named := "#/components/schemas/" + escapeKey.Replace(reference); !strings.Contains(reference, "#") && exists(at.file, named) {
			reference = named
		}
		if _, err := t.resolve(at, reference); err != nil {
			t.warnf(written.child("mapping").child(tag), "ignored, since %q cannot be followed", reference)
			continue
		}
		variant := t.refer(at, reference)
		mapping[tag], variants = variant["$ref"], append(variants, variant)
	}
	copied["discriminator"] = object{"propertyName": property, "mapping": mapping}
	if copied["oneOf"] != nil || copied["anyOf"] != nil {
		return
	}
	if len(variants) == 0 {
		variants = t.heirs(at)
	}
	copied["oneOf"] = variants
}

func exists(in *file, reference string) bool {
	_, err := in.find(reference[1:])
	return err == nil
}

// heirs returns references to the schemas beside a base schema that have it in their allOf.
func (t *tidier) heirs(base place) []any {
	heirs := []any{}
	group, err := base.file.find(base.pointer[:max(0, strings.LastIndexByte(base.pointer, '/'))])
	if err != nil {
		return heirs
	}
	for _, name := range group.keys() {
		heir := group.child(name)
		if slices.ContainsFunc(heir.child("allOf").items(), func(part place) bool { return part.text("$ref") == "#"+base.pointer }) {
			heirs = append(heirs, object{"$ref": t.define(heir, true)})
		}
	}
	return heirs
}
