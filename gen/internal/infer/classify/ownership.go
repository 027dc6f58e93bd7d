package classify

import (
	"errors"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/rule"
)

// The rules here keep a resource from deleting what its create did not make. Under the convention
// standardMethods the two are a pair already.

// deletesParent reports whether the delete's path stops short of the item's.
func deletesParent(s *Subject) bool {
	return !s.Doc.Conventions.StandardMethods && s.Delete != nil && s.Read != nil &&
		len(s.Route(s.Delete).Segments) < len(s.Route(s.Read).Segments)
}

// actsOnItem reports whether a custom verb works on an item that exists, where undo deletes that item.
func actsOnItem(s *Subject, create, undo *api.Method) bool {
	return !s.Doc.Conventions.StandardMethods && undo == s.Delete && s.Route(create).ActsOn(s.Route(s.Read))
}

// updateMakesSingleton reports whether the update can bring into being the one thing at its path, such as
// a branch's protection. One that has an id, or no parent, exists already, as the caller's account does.
func updateMakesSingleton(s *Subject) bool {
	if s.Doc.Conventions.StandardMethods || s.Update.Creates {
		return true
	}
	item := s.Item()
	hasID := item.Field("id") != nil || item.Field("uuid") != nil
	return s.Update.Verb == "PUT" && !hasID && len(s.Route(s.Read).Segments) > 1
}

// createsBelow reports whether create is a POST to the path that is read, which has items of its own.
func createsBelow(s *Subject) bool {
	at := s.Route(s.Create)
	if !s.FoundBy(rule.CreateAndGet) || s.Create.Verb != "POST" || !at.SameAs(s.Route(s.Read)) {
		return false
	}
	return slices.ContainsFunc(s.Others, func(m *api.Method) bool {
		below := s.Route(m)
		return m.Verb == "GET" && below.EndsInParam() && len(below.Segments) > len(at.Segments)
	})
}

// CreatesUnderItem reports whether create is a POST to a collection, so that an id in its path is
// that of a parent, even one of the same kind: /folders/{id}/folders.
func (s *Subject) CreatesUnderItem() bool {
	isInferred := s.Given.Create == nil && s.FoundBy(rule.CreateAndGet, rule.CreateAndList)
	return !s.Doc.Conventions.StandardMethods && isInferred &&
		s.Create.Verb == "POST" && !s.Route(s.Create).EndsInParam()
}

// CheckOwnership refuses a resource whose create does not make it, or whose delete removes more than that,
// unless an override asks for it. It is apart from Methods so that its verdict renames no other subject.
func (s *Subject) CheckOwnership() (skipped Skipped, err error) {
	switch {
	case s.Doc.Conventions.StandardMethods:
	case s.Given.Create == nil && !s.FoundBy(rule.Adopted) && s.Create.NoCreate != "":
		skipped.Suggest(s, s.Create, s.Create.NoCreate, adoptOverride)
		return append(skipped, skipUncreated(s)...), errors.New("nothing creates it")
	case s.Given.Delete == nil && s.FoundBy(rule.CreateAndList) && deletesByFilter(s):
		return nil, errors.New("its delete takes every item that matches a filter")
	case s.Given.Create == nil:
		if reason := whyNotOne(s); reason != "" {
			skipped.Suggest(s, s.Create, reason, adoptOverride)
			return skipped, errors.New("nothing creates just one")
		}
	}
	return nil, nil
}

func skipUncreated(s *Subject) (skipped Skipped) {
	const reason = "changes something that nothing creates; as create, it would take one over"
	skipped.Suggest(s, s.Update, reason, adoptOverride)
	skipped.Add("deletes something that nothing creates", s.Delete)
	return skipped
}

// deletesByFilter reports whether the delete picks items only by optional parameters that identify none.
func deletesByFilter(s *Subject) bool {
	if s.Delete == nil || s.Route(s.Delete).EndsInParam() {
		return false
	}
	selectors := s.Selectors(s.Delete)
	return len(selectors) > 0 && !slices.ContainsFunc(selectors, func(selector Selector) bool {
		query := api.FindField(s.Delete.Query, selector.Arg)
		lastWord := s.Doc.Speller.Split(selector.Arg).Last()
		return query == nil || query.Required || slices.Contains(message.Identifiers, lastWord)
	})
}
