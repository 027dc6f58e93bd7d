package classify

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/message"
)

// The rules here check that create makes, and read shows, one and the same thing.

// whyNotOne says how a subject's methods fall short of that. It is empty if they do not.
func whyNotOne(s *Subject) string {
	request := s.Create.Request
	switch {
	case createsBelow(s):
		return "makes an item within the thing that is read"
	case request != nil && !slices.Contains([]api.Kind{api.Object, api.Any, api.Map, api.Union}, request.Kind):
		return "takes a list or bare content, where a resource's inputs make an object"
	case createsSeveral(s):
		return "makes several items at once"
	case takesEdits(s):
		return "takes a list of edits, and no state that a program could declare"
	case omitsBodies(s):
		return "is described as taking nothing, as its update is, so no input could be sent"
	case readsMany(s):
		return "writes one item of a list, and nothing reads just that"
	case s.Given.Delete == nil && deletesParts(s):
		return "adds to a set, from which the delete takes only the members that it is given"
	}
	return ""
}

// createsSeveral reports whether create's request holds a list of items, and nothing of an item beside it.
func createsSeveral(s *Subject) bool {
	item, fields := s.Item(), s.Create.BodyFields()
	isItems := func(f *api.Field) bool { return f.Schema.Kind == api.List && message.Resembles(f.Schema.Elem, item) }
	isOfItem := func(f *api.Field) bool { return item.Field(f.Name) != nil }
	return slices.ContainsFunc(fields, isItems) && !slices.ContainsFunc(fields, isOfItem)
}

// takesEdits reports whether create's request holds nothing but the operations of a JSON Patch.
func takesEdits(s *Subject) bool {
	fields := s.Create.BodyFields()
	if len(fields) != 1 || fields[0].Schema.Kind != api.List {
		return false
	}
	return fields[0].Schema.Elem.Field("op") != nil && fields[0].Schema.Elem.Field("path") != nil
}

// omitsBodies reports whether the document leaves out what a POST and an update take. A query may stand in for a
// body, unless it is only the list's filters again.
func omitsBodies(s *Subject) bool {
	isOwn := func(f *api.Field) bool { return s.List == nil || api.FindField(s.List.Query, f.Name) == nil }
	return s.Create.Verb == "POST" && s.Create.Request == nil && !slices.ContainsFunc(s.Create.Query, isOwn) &&
		s.Update != nil && s.Update.Request == nil
}

// readsMany reports whether what is taken for the resource is a page of the things that create takes one of.
func readsMany(s *Subject) bool {
	items := message.Items(s.Item(), s.Create.Request)
	return items != nil && items.Schema.Elem == s.Create.Request && s.Item() != s.Create.Request
}

// deletesParts reports whether the delete needs a list of what to remove: DELETE /tags/{resource}?tagKeys=.
func deletesParts(s *Subject) bool {
	remove := cmp.Or(s.Delete, s.Other("delete"))
	return remove != nil && slices.ContainsFunc(remove.Query, func(f *api.Field) bool {
		return f.Required && f.Schema.Kind == api.List && s.Item().Field(f.Name) == nil
	})
}

var speaksOfResourceName = regexp.MustCompile(`(?i)resource|format|\w/`)

// writesAnyKind reports whether a method writes to a path that is just a resource name, as v1/{name} is. An API
// that follows the AIPs has many such methods, and OpenAPI keeps only one for each verb.
func writesAnyKind(doc *facts.Document, m *api.Method) bool {
	at := doc.Route(m)
	if doc.Conventions.StandardMethods || m.Verb == "GET" || len(at.Segments) != 1 || at.Last().Field == nil {
		return false
	}
	name := at.Last().Field
	return at.Prefix != "" && (name.Name == "name" || name.Name == "resource") &&
		(at.Verb != "" || speaksOfResourceName.MatchString(name.Doc))
}
