package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// comparison gathers the changes between two releases of one module.
type comparison struct {
	old, new *model.Module
	changes  []*Change
	told     map[topic]*Change
	// Object types wait in queue, so that each is reached by its shortest path.
	queue   []*scope
	visited map[visit]bool
}

func newComparison(before, after *model.Module) *comparison {
	return &comparison{old: before, new: after, told: map[topic]*Change{}, visited: map[visit]bool{}}
}

// topic is what two changes share if they are one to a reviewer: a path in a resource's family, a
// named type, or a field of one object type.
type topic struct {
	family      string
	object      *model.Object
	about       aspect
	path, value string
}

// site is where a rule is looking.
type site struct {
	*comparison
	token, name string
	// formerName goes in the change's id.
	formerName string
	// family is shared by a resource, its IAM resources and the functions that read them.
	family      string
	path, value string
	// part names, for a summary, what of the subject the rule looks at: "value HARD", "type".
	part string
	// object and key locate a nested field.
	object *model.Object
	key    string
	// typeName is set when the rule looks at a named type, and not at the field that holds it.
	typeName string
	why      pair[model.Why]
	// symbols is called only when there is something to report.
	symbols func() Symbols
}

// about narrows the site to one of several things at its path.
func (s site) about(value string) site {
	s.value = dotted(s.value, value)
	return s
}

// report records a change and returns it, for the rule to add to. If the change has been told
// already, what it returns is thrown away.
func (s site) report(kind Kind, severity Severity, summary string, args ...any) *Change {
	change := &Change{
		ID:   string(kind) + ":" + cmp.Or(dotted(s.old.Name, s.formerName, s.path), s.token),
		Kind: kind, Severity: severity, Summary: fmt.Sprintf(summary, args...),
		Token: s.token, Module: s.new.Name, Name: s.name, Path: s.path, Value: s.value,
	}
	if s.value != "" {
		change.ID += "/" + s.value
	}
	if s.symbols != nil && severity > Docs {
		change.Symbols = s.symbols()
	}
	about := aspects[kind]
	for _, why := range []*model.Why{s.why.old, s.why.new} {
		if reason := about.reason(why); reason.IsOverride() {
			change.Cause, change.Override = ByOverride, string(reason)
		}
	}
	topics := []topic{{family: s.family, about: about, path: s.path, value: s.value}}
	if s.typeName != "" {
		topics = append(topics, topic{family: "type " + s.typeName, about: about, value: s.value})
	}
	if s.object != nil {
		topics = append(topics, topic{object: s.object, about: about, path: s.key, value: s.value})
		if s.object.Schema != "" {
			change.Origin = s.object.Schema + "." + s.key
		}
	}
	return s.tell(change, topics)
}

func (c *comparison) tell(change *Change, topics []topic) *Change {
	for _, topic := range topics {
		earlier := c.told[topic]
		switch {
		case earlier == nil:
		case earlier.Token != change.Token:
			// A resource's input gains a value, and so its lookup may return one: that is no news.
			if earlier.Severity >= change.Severity || change.Kind == EnumValueAdded {
				if !slices.Contains(earlier.Also, change.Token) {
					earlier.Also = append(earlier.Also, change.Token)
				}
				return change
			}
		case earlier.Severity < change.Severity:
			*earlier = *change
			return earlier
		case earlier.Severity > change.Severity || earlier.Kind == change.Kind:
			return change
		}
	}
	for _, topic := range topics {
		c.told[topic] = change
	}
	c.changes = append(c.changes, change)
	return change
}

// renamed reports a rename, and returns its severity: it breaks programs unless the old name still works.
func (s site) renamed(kind Kind, before, after string, kept bool, fix string) Severity {
	if kept {
		s.report(kind, Deprecation, "is renamed from %s to %s; the old name still works", before, after)
		return Deprecation
	}
	s.report(kind, Breaking, "is renamed from %s to %s", before, after).Fix = fix
	return Breaking
}

func (s site) deprecation(before, after *model.Deprecation) {
	switch {
	case before == nil && after != nil && after.Replacement != "":
		s.report(Deprecated, Deprecation, "%s deprecated in favour of %s", s.is(), after.Replacement)
	case before == nil && after != nil:
		s.report(Deprecated, Deprecation, "%s deprecated", s.is())
	case before != nil && after == nil:
		s.report(Undeprecated, Deprecation, "%s no longer deprecated", s.is())
	}
}

// is starts a summary that may be about a part of the subject.
func (s site) is() string { return strings.TrimSpace(s.part + " is") }

func (c *comparison) result() []Change {
	changes := make([]Change, len(c.changes))
	for i, change := range c.changes {
		changes[i] = *change
	}
	return changes
}
