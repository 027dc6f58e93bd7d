package classify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Subject is one kind of thing in an API: a collection, or a part of one with methods of its own,
// as getSettings and addRule make. Later stages only read it.
type Subject struct {
	Doc        *facts.Document
	Key        string // "projects.locations.clusters", "firewallPolicies.rule"
	Collection string // the ID of the collection that has its methods
	// Name and PluralName are as inferred, before any override: "FolderExclusion", "FolderExclusions".
	Name, PluralName string
	// Noun and PluralNoun have no prefix: "exclusion", "exclusions".
	Noun, PluralNoun naming.Words

	// WhyResource is the rule or override by which its methods can manage one. It is zero if they cannot.
	WhyResource model.Reason
	// Any of these may be nil, but a resource has Create and Read. One method can have two roles.
	Create, Read, Update, Delete, List *api.Method
	// Within is the list in Read's answer that holds the item, when Read is its parent's.
	Within string
	// Others are the remaining methods: setters, custom lookups, IAM and actions.
	Others []*api.Method

	// Overrides are the rules that match it, in the order to apply them, and Given is what they say of calls.
	Overrides []override.Rule[override.Resource]
	Given     Given

	// Links are those that are read from one of this subject's lists.
	Links    []*Subject
	linkItem *api.Schema
	plainKey string // what a twin is named for in place of Key
}

// IsResource reports whether the subject has the methods of a resource.
func (s *Subject) IsResource() bool { return s.WhyResource != "" }

// FoundBy reports whether one of those rules makes the subject a resource.
func (s *Subject) FoundBy(rules ...model.Rule) bool {
	return slices.Contains(rules, s.WhyResource.Rule())
}

// IsCollection reports whether the subject is a whole collection: no part of one, and not declared by an override.
func (s *Subject) IsCollection() bool { return s.Key == s.Collection }

// Methods returns all of the subject's methods.
func (s *Subject) Methods() []*api.Method {
	methods := append([]*api.Method{s.Create, s.Read, s.Update, s.Delete, s.List}, s.Others...)
	return slices.DeleteFunc(methods, func(m *api.Method) bool { return m == nil })
}

// Other returns the first of the named methods that is among Others, or nil.
func (s *Subject) Other(names ...string) *api.Method {
	return (&api.Collection{Methods: s.Others}).Method(names...)
}

// Route returns a method's path, under the parent that an override gave the subject.
func (s *Subject) Route(m *api.Method) route.Route {
	r := s.Doc.Route(m)
	if s.Given.Parent != nil && r.HasGenericParent() {
		r.Segments = slices.Concat(s.Given.Parent, r.Segments[1:])
	}
	return r
}

// FieldRules returns the overrides' rules for the subject's fields, in the order to apply them.
func (s *Subject) FieldRules() []yamlfile.Map[override.Field] {
	var rules []yamlfile.Map[override.Field]
	for _, given := range s.Overrides {
		rules = append(rules, given.Value.Fields)
	}
	return rules
}

// NameIsPath reports whether the field name of a resource holds its whole path.
func (s *Subject) NameIsPath() bool {
	return s.Doc.TakesName(s.Read) || s.Delete != nil && s.Doc.TakesName(s.Delete)
}

// aboutAnother are the words that start the id of some other resource of the same kind: replaceJobId.
var aboutAnother = []string{"base", "parent", "replace", "source"}

// IsOwnID reports whether a parameter is called the subject's id, as clusterId is.
func (s *Subject) IsOwnID(f *api.Field) bool {
	words := s.Doc.Speller.Split(f.Name)
	if words.Last() != "id" || f.Schema.Kind != api.String {
		return false
	}
	if slices.Contains(aboutAnother, words[0]) && !slices.Contains(s.Noun, words[0]) {
		return false
	}
	stem, noun := strings.Join(words[:len(words)-1], ""), strings.Join(s.Noun, "")
	return stem != "" &&
		(strings.HasSuffix(stem, noun) || strings.HasSuffix(noun, stem) || stem == strings.Join(s.PluralNoun, ""))
}

// IsAskedFor reports whether an override says that the subject is not to be left out.
func (s *Subject) IsAskedFor() bool {
	exclude := s.exclude()
	return exclude != nil && !*exclude
}

func (s *Subject) isExcluded() bool {
	exclude := s.exclude()
	return exclude != nil && *exclude
}

// exclude returns what the last override that has that key says, or nil.
func (s *Subject) exclude() (exclude *bool) {
	for _, given := range s.Overrides {
		exclude = cmp.Or(given.Value.Exclude, exclude)
	}
	return exclude
}
