// Package calls is the stage of inference that writes the HTTP calls of a subject: those of its
// resource's life, of its lookups, and of its IAM policy.
package calls

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/model"
)

// Set is all the calls of one subject.
type Set struct {
	Subject *classify.Subject
	// Item is the schema of one item, for creating and reading alike. It may be nil.
	Item *api.Schema

	Resource *Resource // nil if the subject makes none
	Lookups  []*Lookup
	Policy   *Policy // nil if it has none
}

// IsEmpty reports whether nothing comes of the subject.
func (set *Set) IsEmpty() bool { return set.Resource == nil && len(set.Lookups) == 0 }

// ForSubject adds a subject's lookups and IAM policy to its resource, which may be nil. It gives a
// reason for each of the subject's methods, in case nothing calls it.
func ForSubject(s *classify.Subject, resource *Resource) (*Set, classify.Skipped) {
	set := &Set{Subject: s, Item: s.Item(), Resource: resource}
	if resource != nil {
		set.Item = resource.Item
	}
	lookups, skipped := lookupsOf(set)
	policy, noPolicy := policyOf(s, resource)
	set.Lookups, set.Policy = lookups, policy
	if policy != nil {
		set.Lookups = append(set.Lookups, policy.lookup())
	}
	return set, slices.Concat(skipped, noPolicy, skipRemaining(set))
}

// Methods returns the ids of the methods that the set calls.
func (set *Set) Methods() (ids []string) {
	for _, lookup := range set.Lookups {
		ids = append(ids, lookup.Call.Method)
	}
	if set.Policy != nil {
		ids = append(ids, set.Policy.Set.Method)
	}
	if set.Resource != nil {
		for _, call := range (&model.Resource{Lifecycle: &set.Resource.Life}).Calls() {
			ids = append(ids, call.Method)
		}
	}
	return ids
}

// newCall returns a call of a method at a route, with no arguments yet.
func newCall(m *api.Method, at route.Route) *model.Call {
	return &model.Call{Method: m.ID, Verb: m.Verb, Path: at.Path(), RootURL: m.RootURL, Header: m.Header}
}

// skipRemaining gives each method the most general reason for serving nothing.
func skipRemaining(set *Set) (skipped classify.Skipped) {
	s := set.Subject
	for _, m := range s.Methods() {
		switch {
		case m.NoCreate != "" && m.Name == "post":
			skipped.Add(m.NoCreate, m)
		case m.Name == "testIamPermissions":
			skipped.Add("tests the caller's own permissions, which no program declares", m)
		case strings.HasPrefix(m.Name, "batch") || strings.HasPrefix(m.Name, "bulk"):
			skipped.Add("works on many at once, where a program declares each one", m)
		case m.Name == "update" && s.Update != nil && s.Update != m:
			skipped.Suggest(s, m, "does what patch does, but replaces the whole resource", "update: %s")
		case m.Verb == "GET":
			skipped.Add("answers with no object that has fields", m)
		case set.Resource == nil && couldCreate(set, m):
			skipped.Suggest(s, m, "may make one, but under a verb that usually means something else", "create: %s")
		case set.Resource == nil:
			skipped.Add("acts on something that no method both creates and reads", m)
		case s.Route(m).ActsOn(set.Resource.address.Route) && mayChangeField(m):
			skipped.Suggest(s, m, "is an action; if it changes a field, say which", classify.UpdatesOverride)
		default:
			skipped.Add("is an action, not a state that a program could declare", m)
		}
	}
	return skipped
}

// couldCreate reports whether a method is a POST that takes an item, or one that gives an item or an
// operation and is no action on an existing one.
func couldCreate(set *Set, m *api.Method) bool {
	s := set.Subject
	if s.Read == nil || m.Verb != "POST" {
		return false
	}
	_, takesItem := message.Holds(m.Request, set.Item)
	givesItem := m.Response == set.Item || message.IsOperation(m.Response)
	return takesItem || givesItem && !s.Route(m).ActsOn(s.Route(s.Read))
}

// mayChangeField reports whether an action takes a body, and is named as one that changes a field is.
func mayChangeField(m *api.Method) bool {
	verbs := []string{"set", "update", "resize", "upgrade", "expand", "patch", "rename", "switch"}
	return m.Request != nil && slices.ContainsFunc(verbs, func(verb string) bool {
		return strings.HasPrefix(m.Name, verb)
	})
}
