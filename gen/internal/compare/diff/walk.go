package diff

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// RoleArgument marks a resource's input that is not also its output. Only a Pulumi schema has such
// fields: it lists the two apart, under the same names and perhaps with different types.
const RoleArgument model.Role = "argument"

// verdicts are what holds for a field once the fields around it are counted.
type verdicts struct{ input, output, immutable, createOnly, secret bool }

func (around verdicts) into(f *model.Field) verdicts {
	input := around.input && !f.Output
	// In a resource with no update call, a create-only field is the exception that replaces nothing.
	immutable := input && (f.Immutable || around.immutable && !f.CreateOnly)
	return verdicts{
		input:      input,
		output:     around.output && f.Role != RoleArgument,
		immutable:  immutable,
		createOnly: input && !immutable && (around.createOnly || f.CreateOnly),
		secret:     around.secret || f.Secret,
	}
}

// scope is the fields of one resource, function or object type, before and after.
type scope struct {
	location
	oldFields, newFields []*model.Field
	was, is              verdicts
	// renamed is the severity of the worst rename on the way here, which type names follow.
	renamed Severity
	// section and member say where an override for these fields goes: "resources" and a Key, or
	// "functions" and a name.
	section, member string
	// paths hold the fields' parameters, before and after.
	paths pair[model.Template]
	// aligner is nil for the provider's settings, which no call refers to.
	aligner *aligner
	// fieldSymbols gives a field's symbols, as an input or as an output. It may be nil.
	fieldSymbols func(f *model.Field, input bool) Symbols
}

// visit is one way to reach an object type. Recursion ends when a visit comes round again.
type visit struct {
	old, new *model.Object
	was, is  verdicts
}

// walk compares a scope's fields, and those of every type that they reach. A type is compared once
// for each set of verdicts, however many paths lead to it.
func (c *comparison) walk(top *scope) {
	for c.queue = append(c.queue, top); len(c.queue) > 0; c.queue = c.queue[1:] {
		c.queue[0].compare()
	}
}

func fieldRenamedTo(f *model.Field) string { return f.RenamedTo }

// pairs matches the fields, but not their copies under former names.
func (s *scope) pairs() []pair[model.Field] {
	before, _ := partition(s.oldFields, fieldRenamedTo)
	after, _ := partition(s.newFields, fieldRenamedTo)
	return match(before, after, fieldKey, fieldName, s.segmentBefore)
}

func (s *scope) compare() {
	for _, p := range s.pairs() {
		// An input of a Pulumi schema that comes or goes may leave its output in place.
		if p.new == nil && p.old.Role == RoleArgument {
			p.new = fieldNamed(s.newFields, p.old.Name)
		}
		if p.old == nil && p.new.Role == RoleArgument {
			p.old = fieldNamed(s.oldFields, p.new.Name)
		}
		switch f := s.fieldPair(p); {
		case p.new == nil:
			f.report(PropertyRemoved, "is removed")
		case p.old == nil:
			propertyAdded(f)
		case (p.old.Role == RoleArgument) != (p.new.Role == RoleArgument):
			directionChanged(f)
		default:
			for _, rule := range fieldRules {
				rule(f)
			}
		}
	}
	_, copies := partition(s.oldFields, fieldRenamedTo)
	for _, former := range copies {
		if fieldNamed(s.newFields, former.Name) == nil && fieldNamed(s.newFields, former.RenamedTo) != nil {
			at := s.fieldPair(pair[model.Field]{old: former}).about(former.Name)
			at.report(FormerNameRemoved, "loses its former name %s", former.Name)
		}
	}
}

// fieldPair is a field before and after, with its effective verdicts.
type fieldPair struct {
	location
	in       *scope
	old, new *model.Field
	was, is  verdicts
	// renamed is as in scope, counting this field.
	renamed Severity
}

func (s *scope) fieldPair(p pair[model.Field]) *fieldPair {
	f := &fieldPair{location: s.location, in: s, old: p.old, new: p.new, renamed: s.renamed}
	first := p.earliest()
	f.key, f.value, f.part, f.why = first.Step(), "", "", pair[model.Why]{}
	// A list function's items have the paths that they have in the resource.
	if first.Role != model.RoleItems || p.old == nil || p.new == nil {
		f.path = dotted(s.path, f.key)
	} else {
		f.value, f.part = "items", "list of items"
	}
	if p.old != nil {
		f.was, f.why.old = s.was.into(p.old), p.old.Why
	}
	if p.new != nil {
		f.is, f.why.new = s.is.into(p.new), p.new.Why
	}
	f.named = nameField(p, s.named)
	f.fill = func(in inside, holder *Name) { in.types(&pick(in, p).Type, holder) }
	f.symbols = nil
	if s.fieldSymbols != nil {
		f.symbols = func() Symbols { return s.fieldSymbols(first, f.was.input || f.is.input) }
	}
	return f
}

// reach names an object type that the field holds, and reports whether this is the first way to it.
func (f *fieldPair) reach(before, after *model.Object) (named *Name, first bool) {
	reached := visit{before, after, f.was, f.is}
	if named := f.visited[reached]; named != nil {
		named.In = append(named.In, f.named)
		return named, false
	}
	f.visited[reached] = nameObject(pair[model.Object]{before, after}, f.named)
	return f.visited[reached], true
}

// descend queues the fields of an object type that the field holds.
func (f *fieldPair) descend(before, after *model.Object, named *Name, renamed Severity) {
	inner := *f.in
	inner.location, inner.oldFields, inner.newFields = f.location, before.Fields, after.Fields
	inner.object, inner.named, inner.was, inner.is, inner.renamed = before, named, f.was, f.is, renamed
	module := f.comparison.old.Name
	inner.fieldSymbols = func(field *model.Field, input bool) Symbols {
		return objectSymbols(module, before, input).field(field)
	}
	f.queue = append(f.queue, &inner)
}

func fieldKey(f *model.Field) string {
	switch {
	case f.Role == RoleArgument:
		return ""
	case f.Wire != "":
		return f.Step()
	case f.Param != "":
		return "param " + f.Param
	case f.Role != "":
		return "role " + string(f.Role)
	}
	return ""
}

// segmentBefore pairs a path parameter that was renamed by its place: both {bucket} and {bucket_id} follow "buckets".
func (s *scope) segmentBefore(f *model.Field) string {
	if f.Param == "" || f.Wire != "" || s.paths.new == nil {
		return ""
	}
	path := s.paths.new
	if slices.Contains(s.oldFields, f) {
		path = s.paths.old
	}
	segment := ""
	for piece := range path.Pieces() {
		if piece.Param && piece.Text == f.Param {
			return segment
		}
		text := strings.TrimSuffix(piece.Text, "/")
		segment = text[strings.LastIndex(text, "/")+1:]
	}
	return ""
}

func fieldName(f *model.Field) string {
	if f.Role == RoleArgument {
		return "argument " + f.Name
	}
	return f.Name
}

func fieldNamed(fields []*model.Field, name string) *model.Field {
	if i := slices.IndexFunc(fields, func(f *model.Field) bool { return f.Name == name }); i >= 0 {
		return fields[i]
	}
	return nil
}
