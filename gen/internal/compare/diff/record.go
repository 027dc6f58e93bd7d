package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// comparison gathers the changes between two releases of one module.
type comparison struct {
	old, new *model.Module
	// remainder has the fields that both releases hold and that have no rule of their own.
	remainder *projection.View
	changes   []*Change
	reported  map[topic]*Change
	// Object types wait in queue, so that each is reached by its shortest path.
	queue   []*scope
	visited map[visit]*Name
	// module names the module. followers are the types and constants whose names follow a rename further out.
	module    *Name
	followers []*Name
	held      map[heldType]*Name
	// rewordings are by the old and the new description.
	rewordings map[[2]string]rewording
}

func newComparison(before, after *model.Module, remainder *projection.View) *comparison {
	return &comparison{
		old: before, new: after, remainder: remainder, reported: map[topic]*Change{}, visited: map[visit]*Name{},
		module: nameModule(pair[model.Module]{before, after}), held: map[heldType]*Name{},
		rewordings: map[[2]string]rewording{},
	}
}

// topic is the key by which duplicate changes are merged. It stands for a path in a resource's family,
// a named type, or a field of one object type.
type topic struct {
	family      string
	object      *model.Object
	about       aspect
	path, value string
}

// location is the part of a package that a rule is comparing. It gives a change its id and its subject.
type location struct {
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
	symbols   func() Symbols
	exception bool
	// named is nil for the package. fill names what lies inside it, and is nil if nothing does.
	named *Name
	fill  func(in inside, holder *Name)
}

// about narrows the location to one of several things at its path.
func (s location) about(value string) location {
	s.value = dotted(s.value, value)
	return s
}

// exceptIf gives the next report the severity of its rule's exception, if that applies.
func (s location) exceptIf(applies bool) location {
	s.exception = applies
	return s
}

// report records a change and returns it, for the rule to add to. If the change has been reported
// already, what it returns is thrown away.
func (s location) report(kind Kind, summary string, args ...any) *Change {
	rule := rules[kind]
	severity := rule.Severity
	if s.exception {
		severity = rule.Exception.Severity
	}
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
	if s.named != nil {
		change.Names = []*Name{s.subject(kind)}
	}
	about := rule.about
	for _, why := range []*model.Why{s.why.old, s.why.new} {
		if reason := about.reason(why); reason.IsOverride() {
			change.Cause, change.Override = ByOverride, reason.Override()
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
	return s.record(change, topics)
}

// record keeps a change unless one as bad has the same topic. It returns the change to add details to.
func (c *comparison) record(change *Change, topics []topic) *Change {
	for _, topic := range topics {
		earlier := c.reported[topic]
		switch {
		case earlier == nil:
		case earlier.Token != change.Token:
			// A resource's input gains a value, and so its lookup may return one. That is not a second change.
			if earlier.Severity >= change.Severity || change.Kind == EnumValueAdded {
				if !slices.Contains(earlier.Also, change.Token) {
					earlier.Also = append(earlier.Also, change.Token)
				}
				earlier.Names = append(earlier.Names, change.Names...)
				return change
			}
		case earlier.Severity < change.Severity:
			change.Names = append(change.Names, earlier.Names...)
			*earlier = *change
			return earlier
		case earlier.Severity > change.Severity || earlier.Kind == change.Kind:
			earlier.Names = append(earlier.Names, change.Names...)
			return change
		}
	}
	for _, topic := range topics {
		c.reported[topic] = change
	}
	c.changes = append(c.changes, change)
	return change
}

// renamed reports a rename, and returns its severity: it breaks programs unless the old name still works.
func (s location) renamed(kind Kind, before, after string, kept bool, fix string) Severity {
	if kept {
		s.exceptIf(true).report(kind, "is renamed from %s to %s; the old name still works", before, after)
		return Deprecation
	}
	s.report(kind, "is renamed from %s to %s", before, after).Fix = fix
	return Breaking
}

func (s location) deprecation(before, after *model.Deprecation) {
	switch {
	case before == nil && after != nil && after.Replacement != "":
		s.report(Deprecated, "%s deprecated in favour of %s", s.is(), after.Replacement)
	case before == nil && after != nil:
		s.report(Deprecated, "%s deprecated", s.is())
	case before != nil && after == nil:
		s.report(Undeprecated, "%s no longer deprecated", s.is())
	}
}

// is starts a summary that may be about a part of the subject.
func (s location) is() string { return strings.TrimSpace(s.part + " is") }

func (c *comparison) result() []Change {
	c.nameFollowers()
	changes := make([]Change, len(c.changes))
	for i, change := range c.changes {
		if change.Path != "" {
			change.completeAlso()
		}
		changes[i] = *change
	}
	return changes
}
