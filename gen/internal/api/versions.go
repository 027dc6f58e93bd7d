package api

import (
	"cmp"
)

// AsPreviewOf returns a copy of the API with Beta set on the methods, fields and enum values that the
// stable version lacks. What lies within a Beta field is left unmarked. With no such version it returns the API.
func (a *API) AsPreviewOf(stable *API) *API {
	if stable == nil {
		return a
	}
	marked := a.clone()
	marked.compare(stable, comparison{
		method: func(m, other *Method) { m.Beta = other == nil },
		field:  func(f, other *Field) { f.Beta = other == nil },
		value:  func(v, other *EnumValue) { v.Beta = other == nil },
		schema: func(_, _ *Schema) {},
	})
	return marked
}

// WithProseOf returns a copy of the API in which each missing description comes from the same place in
// an earlier release. With no such release it returns the API.
func (a *API) WithProseOf(earlier *API) *API {
	if earlier == nil {
		return a
	}
	filled := a.clone()
	filled.Doc = cmp.Or(a.Doc, earlier.Doc)
	filled.compare(earlier, comparison{
		method: func(m, other *Method) {
			if other != nil {
				m.Doc = cmp.Or(m.Doc, other.Doc)
			}
		},
		field: func(f, other *Field) {
			if other != nil {
				f.Doc = cmp.Or(f.Doc, other.Doc)
			}
		},
		value: func(v, other *EnumValue) {
			if other != nil {
				v.Doc = cmp.Or(v.Doc, other.Doc)
			}
		},
		schema: func(s, other *Schema) { s.Doc = cmp.Or(s.Doc, other.Doc) },
	})
	return filled
}

// Stripped reports whether nearly all fields lack a description, in an API too large for that to be chance.
func (a *API) Stripped() bool {
	fields, described := 0, 0
	for _, schema := range a.Schemas {
		for _, f := range schema.Fields {
			fields++
			if f.Doc != "" {
				described++
			}
		}
	}
	return fields >= 50 && described*10 < fields
}

// comparison visits each part of one API with its counterpart in another, or with nil. Parts pair
// by where methods reach them, since schemas' names often hold the version.
type comparison struct {
	method  func(m, other *Method)
	field   func(f, other *Field)
	value   func(v, other *EnumValue)
	schema  func(s, other *Schema)
	visited map[*Schema]bool
}

func (a *API) compare(other *API, c comparison) {
	c.visited = map[*Schema]bool{}
	counterparts := map[string]*Method{}
	for m := range other.Methods() {
		counterparts[m.ShortID()] = m
	}
	for m := range a.Methods() {
		counterpart := counterparts[m.ShortID()]
		c.method(m, counterpart)
		if counterpart != nil {
			c.fields(m.PathParams, counterpart.PathParams)
			c.fields(m.Query, counterpart.Query)
			c.schemas(m.Request, counterpart.Request)
			c.schemas(m.Response, counterpart.Response)
		}
	}
}

func (c comparison) schemas(s, other *Schema) {
	if s == nil || other == nil || c.visited[s] {
		return
	}
	c.visited[s] = true
	c.schema(s, other)
	c.schemas(s.Elem, other.Elem)
	c.fields(s.Fields, other.Fields)
	counterparts := map[string]*EnumValue{}
	for i, v := range other.Enum {
		counterparts[v.Value] = &other.Enum[i]
	}
	for i, v := range s.Enum {
		c.value(&s.Enum[i], counterparts[v.Value])
	}
}

func (c comparison) fields(fields, others []*Field) {
	for _, f := range fields {
		counterpart := FindField(others, f.Name)
		c.field(f, counterpart)
		if counterpart != nil {
			c.schemas(f.Schema, counterpart.Schema)
		}
	}
}
