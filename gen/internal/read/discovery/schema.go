package discovery

import (
	"cmp"
	"maps"
	"slices"

	discovery "google.golang.org/api/discovery/v1"

	"github.com/discogen/discogen/gen/internal/api"
)

// readSchemas makes every named schema before it fills any, since they refer to each other.
func (r *reader) readSchemas() {
	names := slices.Sorted(maps.Keys(r.doc.Schemas))
	r.api.Schemas = make(map[string]*api.Schema, len(names))
	for _, name := range names {
		r.api.Schemas[name] = &api.Schema{Name: name, Doc: r.doc.Schemas[name].Description}
	}
	var root *pointer
	for _, name := range names {
		if source, at := r.doc.Schemas[name], root.child("schemas", name); r.withinLimits(at) && source.Ref == "" {
			r.fill(at, r.api.Schemas[name], &source)
		}
	}
	for _, name := range names {
		if r.doc.Schemas[name].Ref != "" {
			r.fillAlias(root.child("schemas", name), r.api.Schemas[name])
		}
	}
	for _, name := range names {
		cutEndlessNesting(r.api.Schemas[name])
	}
}

// fillAlias gives a schema that is only a reference the shape of the one that it leads to.
func (r *reader) fillAlias(at *pointer, alias *api.Schema) {
	target := alias
	for range api.MaxDepth {
		target = r.resolve(at, r.doc.Schemas[target.Name].Ref)
		if r.doc.Schemas[target.Name].Ref == "" {
			name, doc := alias.Name, alias.Doc
			*alias = *target
			alias.Name, alias.Doc = name, doc
			return
		}
	}
	r.failf(at, "the schema is only a reference that leads back to itself, or through more than the limit of %d others",
		api.MaxDepth)
}

// cutEndlessNesting ends a chain of lists and maps with Any once it is MaxDepth long, or at once if
// it comes back to its start. A list of itself has no object to carry a name, so no SDK could spell it.
func cutEndlessNesting(start *api.Schema) {
	for s, depth := start, 0; s.Elem != nil; s, depth = s.Elem, depth+1 {
		if s.Elem == start || depth == api.MaxDepth {
			s.Elem = &api.Schema{}
		}
	}
}

func (r *reader) resolve(at *pointer, ref string) *api.Schema {
	schema, ok := r.api.Schemas[ref]
	if !ok {
		r.failf(at, "refers to the schema %q, which the document lacks", ref)
		return &api.Schema{}
	}
	return schema
}

func (r *reader) readSchema(at *pointer, source *discovery.JsonSchema) *api.Schema {
	switch {
	case source == nil:
		return &api.Schema{}
	case source.Ref != "":
		return r.resolve(at, source.Ref)
	}
	schema := &api.Schema{}
	r.fill(at, schema, source)
	return schema
}

var scalarKinds = map[string]api.Kind{
	"string": api.String, "integer": api.Integer, "number": api.Number, "boolean": api.Boolean,
	"any": api.Any, "": api.Any,
}

func (r *reader) fill(at *pointer, schema *api.Schema, source *discovery.JsonSchema) {
	if !r.withinLimits(at) {
		return
	}
	schema.Format = source.Format
	switch {
	case source.Type == "array":
		schema.Kind, schema.Elem = api.List, r.readSchema(at.child("items", ""), source.Items)
	case len(source.Properties) > 0:
		schema.Kind, schema.Fields = api.Object, r.readFields(at, "properties", source.Properties)
	case source.AdditionalProperties != nil:
		schema.Kind = api.Map
		schema.Elem = r.readSchema(at.child("additionalProperties", ""), source.AdditionalProperties)
	case source.Type == "object":
		schema.Kind = api.Object
	default:
		kind, known := scalarKinds[source.Type]
		if !known {
			r.failf(at, "unknown type %q", source.Type)
		}
		schema.Kind = kind
		if kind == api.String {
			schema.Enum = readEnum(source)
		}
	}
}

func readEnum(source *discovery.JsonSchema) []api.EnumValue {
	var values []api.EnumValue
	for i, text := range source.Enum {
		value := api.EnumValue{Value: text, Deprecated: i < len(source.EnumDeprecated) && source.EnumDeprecated[i]}
		if i < len(source.EnumDescriptions) {
			value.Doc = source.EnumDescriptions[i]
		}
		values = append(values, value)
	}
	return values
}

func (r *reader) readFields(parent *pointer, group string, sources map[string]discovery.JsonSchema) []*api.Field {
	fields := make([]*api.Field, 0, len(sources))
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		source, at := sources[name], parent.child(group, name)
		r.withinLimits(at)
		field := &api.Field{
			Name:       name,
			Schema:     r.readSchema(at, &source),
			Doc:        source.Description,
			Required:   source.Required,
			ReadOnly:   source.ReadOnly,
			Deprecated: source.Deprecated,
			Pattern:    source.Pattern,
		}
		if source.Repeated {
			field.Schema = &api.Schema{Kind: api.List, Elem: field.Schema}
		}
		if source.Items != nil {
			field.Pattern = cmp.Or(field.Pattern, source.Items.Pattern)
		}
		if source.Annotations != nil {
			field.RequiredBy = source.Annotations.Required
		}
		if source.Default != "" {
			field.Default = source.Default
		}
		fields = append(fields, field)
	}
	return fields
}
