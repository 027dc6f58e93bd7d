// Package message recognises what requests and answers are made of: wrapped resources, pages,
// operations and standard parameters. It goes by their structure, and reads no description.
package message

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
)

// Holds says where a request or answer holds an item: "" if it is one, else the field that is.
func Holds(message, item *api.Schema) (at string, holds bool) {
	if message == nil || item == nil {
		return "", false
	}
	if message == item {
		return "", true
	}
	for _, f := range message.Fields {
		if f.Schema == item {
			return f.Name, true
		}
	}
	return "", false
}

// Items returns the list of objects that a page holds, or nil. If there are several it takes that
// of the given item, or the one called items. A page that is a bare list gives a field with no name.
func Items(page, item *api.Schema) *api.Field {
	if page.Kind == api.List && page.Elem.Kind == api.Object {
		return &api.Field{Schema: page}
	}
	var lists []*api.Field
	for _, f := range page.Fields {
		if f.Schema.Kind != api.List || len(f.Schema.Elem.Fields) == 0 {
			continue
		}
		if f.Schema.Elem == item || slices.Contains([]string{"items", "data", "results"}, f.Name) {
			return f
		}
		lists = append(lists, f)
	}
	if len(lists) != 1 {
		return nil
	}
	return lists[0]
}

// IsRead reports whether a method is a GET that answers with an object or a list. It may be nil.
func IsRead(m *api.Method) bool {
	return m != nil && m.Verb == "GET" && m.Response != nil &&
		(m.Response.Kind == api.Object || m.Response.Kind == api.List)
}

// IsRawBody recognises google.api.HttpBody, which stands for bytes that are not JSON.
func IsRawBody(s *api.Schema) bool {
	return s.Field("contentType") != nil && s.Field("data") != nil && s.Field("extensions") != nil
}

// Identifiers are the names of the fields that tell one item from another.
var Identifiers = []string{"id", "name", "uuid", "slug", "key"}

// HasIdentifier reports whether an object has one of the Identifiers, and so is more than a wrapper.
func HasIdentifier(s *api.Schema) bool {
	return slices.ContainsFunc(Identifiers, func(name string) bool { return s.Field(name) != nil })
}

// Resembles reports whether most of an object's fields are an item's.
func Resembles(object, item *api.Schema) bool {
	shared := 0
	for _, f := range object.Fields {
		if item.Field(f.Name) != nil {
			shared++
		}
	}
	return 2*shared > len(object.Fields)
}
