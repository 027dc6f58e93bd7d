package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
)

// holderOf says where a request or answer holds an item: "" if it is one, else the field that is.
func holderOf(message, item *api.Schema) (at string, holds bool) {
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

// unwrap looks through an envelope: a message with no identity of its own, and an object that is
// what create takes, is named for the subject, or is called just resource.
func (d *draft) unwrap(message *api.Schema) (inner *api.Schema, at string) {
	if message == nil || message.Field("name") != nil || message.Field("id") != nil {
		return message, ""
	}
	for _, f := range message.Fields {
		isWritten := d.create != nil && f.Schema == d.create.Request
		if f.Schema.Kind == api.Object && (isWritten || f.Name == "resource" && d.Key != d.Collection || d.isNoun(f.Name)) {
			return f.Schema, f.Name
		}
	}
	if f := d.anonymousContent(message); f != nil {
		return f.Schema, f.Name
	}
	return message, ""
}

// isNoun reports whether a name is the subject's noun. A part's noun has its parent's before it.
func (d *draft) isNoun(name string) bool {
	words := d.Speller.Split(name)
	return slices.Equal(words, d.Noun) || d.Key != d.Collection && strings.HasSuffix(d.Key, "."+words.Camel())
}

// readsList reports whether the resource has to be picked out of a list.
func (d *draft) readsList() bool {
	if d.within != "" || d.read == d.list {
		return true
	}
	return d.calls.read != nil && d.read.Name != "get" && itemsOf(d.read.Response, nil) != nil && !d.route(d.read).endsInParam()
}

// itemOf returns the schema of the item that the subject's read gives, and where its answer holds it.
func (d *draft) itemOf(read *api.Method) (item *api.Schema, at string) {
	if !d.readsList() {
		return d.unwrap(read.Response)
	}
	items := read.Response.Field(d.within)
	if items == nil {
		items = itemsOf(read.Response, nil)
	}
	if items == nil {
		return nil, ""
	}
	return items.Schema.Elem, items.Name
}

func (d *draft) storedItem() *api.Schema {
	item, _ := d.itemOf(d.read)
	return item
}

// itemsOf returns the list of objects that a page holds, or nil. If there are several it takes that
// of the given item, or the one called items. A page that is a bare list gives a field with no name.
func itemsOf(page, item *api.Schema) *api.Field {
	if page.Kind == api.List && page.Elem.Kind == api.Object {
		return &api.Field{Schema: page}
	}
	var lists []*api.Field
	for _, f := range page.Fields {
		if f.Schema.Kind == api.List && len(f.Schema.Elem.Fields) > 0 {
			if f.Schema.Elem == item || slices.Contains([]string{"items", "data", "results"}, f.Name) {
				return f
			}
			lists = append(lists, f)
		}
	}
	if len(lists) != 1 {
		return nil
	}
	return lists[0]
}

// payload is how a request carries the resource.
type payload struct {
	schema *api.Schema // nil if the request has no body
	at     string
	// beside are the request's other fields.
	beside []*api.Field
}

// payloadOf finds the resource in a request. A request that neither is nor wraps one is a variant
// of it, once the fields that isAside picks are set aside.
func (l *lifecycle) payloadOf(request *api.Schema, isAside func(*api.Field) bool) payload {
	if request == nil {
		return payload{}
	}
	found := payload{schema: l.stored}
	var holds bool
	if found.at, holds = holderOf(request, l.stored); !holds {
		if found.schema, found.at = l.unwrap(request); !l.API.Google && l.stored.Field(found.at) != nil {
			found.schema, found.at = request, "" // one of the resource's own fields, which only looks like its content
		}
	}
	switch {
	case found.at != "":
		found.beside = slices.DeleteFunc(slices.Clone(request.Fields), func(f *api.Field) bool { return f.Name == found.at })
	case !holds:
		variant := *request
		variant.Fields = slices.DeleteFunc(slices.Clone(request.Fields), isAside)
		found.schema = &variant
		found.beside = slices.DeleteFunc(slices.Clone(request.Fields), func(f *api.Field) bool { return !isAside(f) })
	}
	return found
}

func sortFields(fields []*api.Field) {
	slices.SortStableFunc(fields, func(a, b *api.Field) int { return cmp.Compare(a.Name, b.Name) })
}

// addOutput gives the item a field that only some other answer holds.
func (d *draft) addOutput(f api.Field) {
	if d.Item.Field(f.Name) != nil {
		return
	}
	item := *d.Item
	f.ReadOnly = true
	item.Fields = append(slices.Clone(item.Fields), &f)
	sortFields(item.Fields)
	d.Item = &item
}

// fieldAt follows a dotted wire path through objects, lists and maps. It returns nil if there is none.
func fieldAt(s *api.Schema, path string) *api.Field {
	for name, rest := cutSegment(path); s != nil; name, rest = cutSegment(rest) {
		f := s.Leaf().Field(name)
		if f == nil || rest == "" {
			return f
		}
		s = f.Schema
	}
	return nil
}
