package openapi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// composition is all the schemas that apply to one value: a schema with what its references and its
// allOf lead to. The most specific comes first.
type composition []*openapi3.Schema

// compose expands schemas. A choice between one schema and null counts as that schema.
func (c *converter) compose(base composition, refs ...*openapi3.SchemaRef) composition {
	var parts composition
	seen, open := map[*openapi3.Schema]bool{}, map[*openapi3.Schema]bool{}
	var add func(ref *openapi3.SchemaRef, chosen bool)
	add = func(ref *openapi3.SchemaRef, chosen bool) {
		part := c.target(ref)
		if open[part] && !chosen && c.err == nil {
			c.err = c.definitions[ref.Ref].at.errorf("this schema includes itself, through a cycle of allOf " +
				"and references")
		}
		if len(parts) > maxChain {
			c.failChain()
		}
		if !c.spend(c.working, 1) || seen[part] {
			return
		}
		seen[part], open[part], parts = true, true, append(parts, part)
		for _, each := range slices.Backward(part.AllOf) {
			add(each, chosen)
		}
		if variants := c.variants(part); len(variants) == 1 {
			add(variants[0], true)
		}
		open[part] = false
	}
	for _, ref := range refs {
		add(ref, false)
	}
	return append(parts, slices.DeleteFunc(slices.Clone(base),
		func(part *openapi3.Schema) bool { return seen[part] })...)
}

// target returns the schema that ref is, or refers to.
func (c *converter) target(ref *openapi3.SchemaRef) *openapi3.Schema {
	for ref.Ref != "" {
		ref = c.schemas[ref.Ref]
	}
	return ref.Value
}

// variants returns the choices of a oneOf or anyOf, but for null. There are none if they only
// constrain the value, as a choice of required fields does.
func (c *converter) variants(part *openapi3.Schema) []*openapi3.SchemaRef {
	if !c.spend(c.working, (len(part.OneOf)+len(part.AnyOf))/cheapPerStep) {
		return nil
	}
	variants := slices.DeleteFunc(slices.Concat(part.OneOf, part.AnyOf), c.isNull)
	if !slices.ContainsFunc(variants, func(ref *openapi3.SchemaRef) bool {
		s := c.target(ref)
		return s.Type != nil && !s.Type.Is("object") || hasShape(s) || len(s.AllOf)+len(s.OneOf)+len(s.AnyOf) > 0
	}) {
		return nil
	}
	return variants
}

func (c *converter) isNull(ref *openapi3.SchemaRef) bool {
	s := c.target(ref)
	return s.Type.Is("null") || s.Enum != nil && len(s.Enum) == 0 && s.Nullable
}

// hasShape reports whether a schema says more of a value's type than its kind.
func hasShape(s *openapi3.Schema) bool {
	return len(s.Properties) > 0 || s.Items != nil || s.AdditionalProperties.Schema != nil ||
		len(s.Enum) > 0 || s.Const != nil
}

// isOpenChoice reports whether a part offers several variants, of which the composition has none yet.
func (c *converter) isOpenChoice(part *openapi3.Schema, in composition) bool {
	variants := c.variants(part)
	return len(variants) > 1 && !slices.ContainsFunc(variants, func(ref *openapi3.SchemaRef) bool {
		variant := c.target(ref)
		return slices.Contains(in, variant) && (variant != part || slices.Contains(in, chosenItself))
	})
}

// chosenItself marks a composition in which a base schema that lists itself as a variant is that variant.
var chosenItself = &openapi3.Schema{Required: []string{""}}

// identity is equal for compositions that differ only in what they say of a field, such as its
// description. It is empty for one that has no shape.
func (c *converter) identity(parts composition) string {
	var shaped []string
	for _, part := range parts {
		isChoice := c.isOpenChoice(part, parts)
		if isChoice || hasShape(part) || len(part.Required) > 0 || part.Format != "" {
			shaped = append(shaped, fmt.Sprintf("%p%t", part, isChoice))
		}
	}
	slices.Sort(shaped)
	return strings.Join(shaped, "")
}

// first returns the most specific value of a keyword.
func first[T comparable](parts composition, keyword func(*openapi3.Schema) T) T {
	var none T
	for _, part := range parts {
		if value := keyword(part); value != none {
			return value
		}
	}
	return none
}

// collect returns every part's value of a keyword that holds a schema.
func (parts composition) collect(keyword func(*openapi3.Schema) *openapi3.SchemaRef) []*openapi3.SchemaRef {
	var refs []*openapi3.SchemaRef
	for _, part := range parts {
		if ref := keyword(part); ref != nil {
			refs = append(refs, ref)
		}
	}
	return refs
}

func (parts composition) property(name string) []*openapi3.SchemaRef {
	return parts.collect(func(s *openapi3.Schema) *openapi3.SchemaRef { return s.Properties[name] })
}

func (parts composition) description() string {
	return first(parts, func(s *openapi3.Schema) string { return s.Description })
}

// values returns the values to which the most specific const or enum limits the composition.
func (parts composition) values() []any {
	for _, part := range parts {
		if part.Const != nil {
			return []any{part.Const}
		} else if len(part.Enum) > 0 {
			return part.Enum
		}
	}
	return nil
}

// types returns the JSON types that a value can have, but for null. Where none is stated, the
// other keywords tell.
func (parts composition) types() []string {
	if stated := first(parts, func(s *openapi3.Schema) *openapi3.Types { return s.Type }); stated != nil {
		return slices.DeleteFunc(slices.Clone(*stated), func(name string) bool { return name == "null" })
	}
	var types []string
	for _, value := range parts.values() {
		if name := typeOf(value); !slices.Contains(types, name) {
			types = append(types, name)
		}
	}
	if implied := first(parts, impliedType); types == nil && implied != "" {
		return []string{implied}
	}
	return types
}

func impliedType(s *openapi3.Schema) string {
	switch {
	case s.Properties != nil || s.AdditionalProperties.Schema != nil || s.AdditionalProperties.Has != nil ||
		len(s.Required) > 0:
		return "object"
	case s.Items != nil:
		return "array"
	case s.Format == "int32" || s.Format == "int64":
		return "integer"
	case s.Format == "float" || s.Format == "double":
		return "number"
	case s.Format != "" || s.Pattern != "" || s.MaxLength != nil:
		return "string"
	}
	return ""
}

func typeOf(value any) string {
	switch value.(type) {
	case string:
		return "string"
	case bool:
		return "boolean"
	case []any:
		return "array"
	case object:
		return "object"
	}
	return "number"
}
