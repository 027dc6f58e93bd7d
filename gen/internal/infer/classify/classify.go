// Package classify is the first stage of inference. It sorts an API's methods into subjects, says which
// method is each subject's create, read, update and delete, and names the subjects.
package classify

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// Result is an API's methods, sorted into subjects.
type Result struct {
	Subjects []*Subject
	Skipped  Skipped
}

// Methods classifies every method. released holds the last release's names, by key.
//
// Overrides call a subject by its name, so they come last, and no verdict before them depends on one.
func Methods(doc *facts.Document, released map[string]string) Result {
	c := &classifier{doc: doc}
	var subjects []*Subject
	for _, collection := range doc.API.Collections {
		subjects = append(subjects, c.subjectsOf(collection)...)
	}
	subjects = c.withoutGenericTwins(joinNamesakes(subjects))
	nameWithTwins(doc, subjects, released)

	var matched []override.Rule[override.Resource]
	for _, s := range subjects {
		s.Overrides = doc.Overrides.Resource(s.Key, s.Name)
		matched = append(matched, s.Overrides...)
	}
	subjects = append(subjects, declaredSubjects(doc, doc.Overrides.Declarations(matched))...)
	for _, s := range subjects {
		c.applyOverrides(s)
	}
	shareLists(subjects)
	return Result{Subjects: subjects, Skipped: c.skipped}
}

type classifier struct {
	doc     *facts.Document
	skipped Skipped
}

// subjectsOf sorts a collection's methods into subjects: its parts, and the collection itself.
func (c *classifier) subjectsOf(collection *api.Collection) []*Subject {
	usable := &api.Collection{ID: collection.ID}
	for _, m := range collection.Methods {
		switch {
		case !c.doc.HasRoute(m):
			c.skipped.Add("its path has a segment that is neither plain text nor one parameter", m)
		case writesAnyKind(c.doc, m):
			c.skipped.Add("takes the whole name of any resource, so its path does not tell what it changes", m)
		default:
			usable.Methods = append(usable.Methods, m)
		}
	}
	if len(usable.Methods) == 0 {
		return nil
	}
	if holdsOperations(usable) {
		c.skipped.Add("works on operations, which only track other calls", usable.Methods...)
		return nil
	}
	s := &Subject{Doc: c.doc, Key: collection.ID, Collection: collection.ID}
	s.Read, s.List = asRead(usable.Method("get")), asRead(usable.Method("list"))
	s.Update, s.Delete = usable.Method("patch", "update"), usable.Method("delete")
	if deletesParent(s) {
		c.skipped.Add("deletes what holds the items, and not one of them", s.Delete)
		s.Delete = nil
	}
	if s.Delete == nil && s.Read != nil {
		s.Delete = deleteAt(s, usable.Methods)
	}
	s.Noun, s.PluralNoun = nounsOf(c.doc, collection, s.Read)
	c.findCreate(s, usable)
	if s.Update == nil && s.FoundBy(rule.CreateAndGet, rule.CreateAndList) {
		s.Update = updateByBody(s, usable)
	}
	s.Others = without(usable.Methods, s.Methods()...)
	return append(takeParts(s), s)
}

func holdsOperations(c *api.Collection) bool {
	get := c.Method("get")
	return strings.HasSuffix(strings.ToLower(c.ID), "operations") && c.Method("create", "insert") == nil ||
		get != nil && message.IsOperation(get.Response)
}

// asRead returns a method if it can stand for a read, and else nil.
func asRead(m *api.Method) *api.Method {
	if message.IsRead(m) {
		return m
	}
	return nil
}

// deleteAt finds a delete that has another name, such as dropDatabase, by its verb and path.
func deleteAt(s *Subject, methods []*api.Method) *api.Method {
	for _, m := range methods {
		if m.Verb == "DELETE" && s.Route(m).Verb == "" && s.Route(m).SameAs(s.Route(s.Read)) {
			return m
		}
	}
	return nil
}

// updateByBody finds a write to the collection that takes one item, with its id: PUT /pets.
func updateByBody(s *Subject, c *api.Collection) *api.Method {
	m := c.Method("patchAll", "updateAll")
	if m == nil || !m.OnCollection || s.Doc.Conventions.StandardMethods {
		return nil
	}
	item, _ := s.Unwrap(m.Request)
	isID := func(f *api.Field) bool { return strings.EqualFold(f.Name, "id") || s.IsOwnID(f) }
	if item == nil || !slices.ContainsFunc(item.Fields, isID) {
		return nil
	}
	return m
}

// versionAtEnd matches the last part of an id such as locations.v4, which is no noun.
var versionAtEnd = regexp.MustCompile(`\.v\d+$`)

// nounsOf returns what one item of a collection is called, and what several are. read may be nil.
func nounsOf(doc *facts.Document, c *api.Collection, read *api.Method) (singular, plural naming.Words) {
	id, speller := c.ID, doc.Speller
	if !doc.Conventions.StandardMethods {
		id = versionAtEnd.ReplaceAllString(id, "")
	}
	plural = speller.Split(id[strings.LastIndexByte(id, '.')+1:])
	switch {
	case c.Singular != "":
		return speller.Split(c.Singular), plural
	case read == nil:
		return speller.Singular(plural), plural
	}
	singular = speller.SingularOf(plural, read.Response.Name)
	if len(singular) > len(plural) {
		plural = speller.Plural(singular)
	}
	return singular, plural
}

func without(methods []*api.Method, taken ...*api.Method) []*api.Method {
	return slices.DeleteFunc(slices.Clone(methods), func(m *api.Method) bool { return slices.Contains(taken, m) })
}

// withoutGenericTwins leaves out a collection under {parent}, or under no parent, that is also
// there under named ones.
func (c *classifier) withoutGenericTwins(subjects []*Subject) (kept []*Subject) {
	keys := map[string]bool{}
	for _, s := range subjects {
		keys[s.Key] = true
	}
	isGeneric := func(s *Subject) bool {
		methods := s.Methods()
		return len(methods) > 0 && (s.Route(methods[0]).HasGenericParent() || keys["projects.locations."+s.Key])
	}
	specific := map[string]*Subject{}
	for _, s := range subjects {
		other := specific[s.PluralNoun.Snake()]
		if !isGeneric(s) && (other == nil || !other.IsResource()) {
			specific[s.PluralNoun.Snake()] = s
		}
	}
	for _, s := range subjects {
		twin := specific[s.PluralNoun.Snake()]
		switch {
		case isGeneric(s) && twin != nil && len(s.PluralNoun) > 0 && (twin.IsResource() || !s.IsResource()):
			c.skipped.Add("repeats, under a generic parent, the collection "+twin.Key, s.Methods()...)
		case len(s.Methods()) > 0:
			kept = append(kept, s)
		}
	}
	return kept
}
