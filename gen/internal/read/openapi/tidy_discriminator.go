package openapi

import (
	"cmp"
	"slices"
	"strings"
)

// discriminator copies a discriminator, with definitions' keys in its mapping. One on a base schema,
// which lists no variants, gets those of its mapping or else the schemas that extend it.
func (t *tidier) discriminator(at node, copied object) {
	written := at.child("discriminator")
	property := cmp.Or(at.text("discriminator"), written.text("propertyName"))
	if property == "" {
		return
	}
	mapping, variants := object{}, []any{}
	for _, tag := range written.child("mapping").keys() {
		reference := written.child("mapping").text(tag)
		named := "#/components/schemas/" + escapeKey.Replace(reference)
		if !strings.Contains(reference, "#") && exists(at.file, named) {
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
func (t *tidier) heirs(base node) []any {
	heirs := []any{}
	group, err := base.file.find(base.pointer[:max(0, strings.LastIndexByte(base.pointer, '/'))])
	if err != nil {
		return heirs
	}
	names := group.keys()
	if !t.spend(base, len(names)/cheapPerStep) {
		return heirs
	}
	for _, name := range names {
		heir := group.child(name)
		isBase := func(part node) bool { return part.text("$ref") == "#"+base.pointer }
		if slices.ContainsFunc(heir.child("allOf").items(), isBase) {
			heirs = append(heirs, object{"$ref": t.define(heir, true)})
		}
	}
	return heirs
}
