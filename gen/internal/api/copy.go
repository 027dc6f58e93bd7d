package api

import "slices"

// clone returns a copy of the API that shares no collection, method, field or schema with it.
func (a *API) clone() *API {
	copies := schemaCopies{}
	clone := *a
	clone.Schemas = make(map[string]*Schema, len(a.Schemas))
	for name, s := range a.Schemas {
		clone.Schemas[name] = copies.schema(s)
	}
	clone.Collections = cloneEach(a.Collections, func(c *Collection) {
		c.Methods = cloneEach(c.Methods, func(m *Method) {
			m.PathParams, m.Query = copies.fields(m.PathParams), copies.fields(m.Query)
			m.Request, m.Response = copies.schema(m.Request), copies.schema(m.Response)
		})
	})
	return &clone
}

// cloneEach copies what each pointer leads to, and lets finish make the copy a deep one.
func cloneEach[T any](originals []*T, finish func(*T)) []*T {
	clones := slices.Clone(originals)
	for i, original := range originals {
		clones[i] = new(*original)
		finish(clones[i])
	}
	return clones
}

// schemaCopies holds the one copy of each schema, so that what was shared stays shared.
type schemaCopies map[*Schema]*Schema

func (copies schemaCopies) schema(s *Schema) *Schema {
	if s == nil || copies[s] != nil {
		return copies[s]
	}
	clone := new(*s)
	copies[s] = clone
	clone.Enum, clone.Variants = slices.Clone(s.Enum), slices.Clone(s.Variants)
	clone.Elem, clone.Fields = copies.schema(s.Elem), copies.fields(s.Fields)
	for i, variant := range s.Variants {
		clone.Variants[i].Schema = copies.schema(variant.Schema)
	}
	return clone
}

func (copies schemaCopies) fields(fields []*Field) []*Field {
	return cloneEach(fields, func(f *Field) { f.Schema = copies.schema(f.Schema) })
}
