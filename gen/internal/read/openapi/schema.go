package openapi

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/discogen/discogen/gen/internal/api"
)

// converter turns the tidy schemas into the api form.
type converter struct {
	*tidier
	schemas openapi3.Schemas // by the key of their definition
	// known and namesakes are keyed by a composition's identity.
	known      map[string]*api.Schema
	namesakes  map[string]*definition
	unfinished map[*api.Schema]bool
	// singulars holds the names that x-aep-resource gives.
	singulars          map[*api.Schema]string
	unions, containers []*api.Schema
	messages           map[*api.Schema]*api.Schema // see asMessage
	working            node                        // the definition or operation at hand, for a limit's message
}

func newConverter(t *tidier, schemas openapi3.Schemas) *converter {
	c := &converter{
		tidier: t, schemas: schemas, known: map[string]*api.Schema{}, namesakes: map[string]*definition{},
		unfinished: map[*api.Schema]bool{}, singulars: map[*api.Schema]string{},
		messages: map[*api.Schema]*api.Schema{},
	}
	// Of definitions that come to the same thing, the one that spells it out names it.
	sizes := map[string]int{}
	for _, d := range t.pending {
		if d.name == "" || d.tidy.(object)["$ref"] != nil {
			continue
		}
		c.working = d.at
		parts := c.whole(d)
		identity := c.identity(parts)
		if identity != "" && (c.namesakes[identity] == nil || len(parts) < sizes[identity]) {
			c.namesakes[identity], sizes[identity] = d, len(parts)
		}
	}
	return c
}

func (c *converter) whole(d *definition) composition {
	return c.compose(nil, &openapi3.SchemaRef{Ref: d.at.String()})
}

// schema returns the one Schema for all compositions of the same shape.
func (c *converter) schema(parts composition) *api.Schema {
	if len(c.unfinished) > maxChain {
		c.failChain()
	}
	if !c.spend(c.working, len(parts)) {
		return &api.Schema{}
	}
	identity := c.identity(parts)
	if known := c.known[identity]; known != nil {
		if c.unfinished[known] && known.Name == "" { // a cycle has to pass through a name
			c.name(known, "Nested#"+strconv.Itoa(len(c.api.Schemas)))
		}
		return known
	}
	s := &api.Schema{}
	if identity != "" {
		c.known[identity] = s
	}
	if d := c.namesakes[identity]; d != nil {
		c.name(s, d.name)
		s.Doc = c.whole(d).description()
	}
	if singular := first(parts, aepSingular); singular != "" {
		c.singulars[s] = singular
	}
	c.unfinished[s] = true
	defer delete(c.unfinished, s)
	if i := slices.IndexFunc(parts, func(part *openapi3.Schema) bool { return c.isOpenChoice(part, parts) }); i >= 0 {
		c.union(s, parts, parts[i])
	} else if types := parts.types(); len(types) == 1 {
		c.fill(s, parts, types[0])
	} else if len(types) > 1 {
		c.unionOfTypes(s, parts, types)
	}
	return s
}

func (c *converter) failChain() {
	c.fail(c.working.errorf("schemas hold one another deeper than the limit of %d levels", maxChain))
}

func (c *converter) name(s *api.Schema, name string) { s.Name, c.api.Schemas[name] = name, s }

func aepSingular(s *openapi3.Schema) string {
	resource, _ := s.Extensions["x-aep-resource"].(object)
	singular, _ := resource["singular"].(string)
	return singular
}

var scalarKinds = map[string]api.Kind{"string": api.String, "integer": api.Integer, "number": api.Number,
	"boolean": api.Boolean}

// fill gives s the shape that a composition has as one JSON type.
func (c *converter) fill(s *api.Schema, parts composition, jsonType string) {
	switch jsonType {
	case "object":
		c.object(s, parts)
	case "array":
		s.Kind, c.containers = api.List, append(c.containers, s)
		s.Elem = c.schema(c.compose(nil,
			parts.collect(func(s *openapi3.Schema) *openapi3.SchemaRef { return s.Items })...))
	default:
		s.Kind, s.Format = scalarKinds[jsonType], first(parts, func(s *openapi3.Schema) string { return s.Format })
		for _, value := range parts.values() {
			if text, ok := value.(string); ok && s.Kind == api.String && c.spend(c.working, 1) {
				s.Enum = append(s.Enum, api.EnumValue{Value: text})
			}
		}
		s.Enum = distinct(s.Enum)
	}
}

// distinct keeps the first of each value.
func distinct(values []api.EnumValue) []api.EnumValue {
	seen := map[string]bool{}
	return slices.DeleteFunc(values, func(v api.EnumValue) bool {
		repeated := seen[v.Value]
		seen[v.Value] = true
		return repeated
	})
}

// object makes s an Object, or a Map if no part names a property.
func (c *converter) object(s *api.Schema, parts composition) {
	properties, required := map[string]bool{}, map[string]bool{}
	for _, part := range parts {
		for name := range part.Properties {
			properties[name] = true
		}
		for _, name := range part.Required {
			required[name] = true
		}
	}
	free := first(parts, func(s *openapi3.Schema) *bool { return s.AdditionalProperties.Has })
	if len(properties) == 0 && (free == nil || *free) {
		s.Kind, c.containers = api.Map, append(c.containers, s)
		values := c.field("", c.compose(nil,
			parts.collect(func(s *openapi3.Schema) *openapi3.SchemaRef { return s.AdditionalProperties.Schema })...))
		s.Elem, s.NullableElem = values.Schema, values.Nullable
		return
	}
	s.Kind = api.Object
	for _, name := range sortedKeys(properties) {
		property := c.compose(nil, parts.property(name)...)
		field := c.field(name, property)
		field.Required = required[name]
		if field.Required && property.pinsOverReadOnly() {
			field.ReadOnly = false
		}
		s.Fields = append(s.Fields, field)
	}
}

// pinsOverReadOnly reports whether a subtype gives one value to what its base leaves to the server. That is
// a tag, which requests carry too.
func (parts composition) pinsOverReadOnly() bool {
	marked := slices.IndexFunc(parts, func(part *openapi3.Schema) bool { return part.ReadOnly })
	return marked > 0 && len(parts[:marked].values()) == 1
}

func (c *converter) field(name string, parts composition) *api.Field {
	f := &api.Field{Name: name, Schema: c.schema(parts), Doc: parts.description()}
	for _, part := range parts {
		f.ReadOnly = f.ReadOnly || part.ReadOnly
		f.WriteOnly = f.WriteOnly || part.WriteOnly
		f.Deprecated = f.Deprecated || part.Deprecated
		f.Nullable = f.Nullable || part.Nullable || part.Type.Includes("null") ||
			slices.ContainsFunc(part.OneOf, c.isNull) || slices.ContainsFunc(part.AnyOf, c.isNull)
		f.Pattern = cmp.Or(f.Pattern, part.Pattern)
		if part.MaxLength != nil && f.MaxLength == 0 {
			f.MaxLength = int(*part.MaxLength)
		}
		f.NonEmpty = f.NonEmpty || part.MinLength+part.MinItems+part.MinProps > 0
		if f.Default == nil {
			f.Default = part.Default
		}
		if f.Example == nil {
			f.Example = part.Example
		}
	}
	return f
}
