package python

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// speller writes the annotations of one class.
type speller struct {
	*module
	// builtins, inputs and outputs are the prefixes of those names where the class stands.
	builtins, inputs, outputs string
}

// speller returns one for a class with these fields, in the file home (or in none of the siblings).
func (m *module) speller(fields []*model.Field, home siblings) *speller {
	s := &speller{module: m, inputs: "_inputs.", outputs: "_outputs."}
	switch home {
	case inputs:
		s.inputs = ""
	case outputs:
		s.outputs = ""
	}
	for _, f := range fields {
		s.allowFor(f.Python)
	}
	return s
}

// allowFor notes a name that is in scope, since it may hide a builtin that annotations use.
func (s *speller) allowFor(name string) {
	if name == "str" || name == "int" || name == "float" || name == "bool" {
		s.builtins = "_builtins."
	}
}

func (s *speller) str() string { return s.builtins + "str" }

func (s *speller) scalar(kind model.Kind) string {
	switch kind {
	case model.KindInteger:
		return s.builtins + "int"
	case model.KindNumber:
		return s.builtins + "float"
	case model.KindBoolean:
		return s.builtins + "bool"
	case model.KindAny:
		return "_t.Any"
	}
	return s.str()
}

// inputOf spells what a program may give for a field. An optional one takes an Output of None too,
// so that it can be set from an output that may be absent.
func (s *speller) inputOf(f *model.Field, optional bool) string {
	var value string
	switch tags := s.tags[f]; {
	case f.Type.Kind == model.KindAny:
		return "_t.Any"
	case tags == nil:
		value = s.input(&f.Type, s.eventual)
	case f.Type.Kind == model.KindEnum:
		value = literalType(tags) + " | _enums." + f.Type.Name
	default:
		value = literalType(tags)
	}
	if optional {
		return "pulumi.Input[" + value + orNone + "]"
	}
	return "pulumi.Input[" + value + "]"
}

// eventual spells an item that may be an Output, as may each of its own items.
func (s *speller) eventual(t *model.Type) string {
	if t.Kind == model.KindAny {
		return "_t.Any"
	}
	return "pulumi.Input[" + s.input(t, s.eventual) + "]"
}

// plain spells an input that holds no Output.
func (s *speller) plain(t *model.Type) string { return s.input(t, s.plain) }

func (s *speller) input(t *model.Type, item func(*model.Type) string) string {
	switch t.Kind {
	case model.KindList, model.KindMap:
		return s.collection(t.Kind, item(t.Elem))
	case model.KindObject:
		o := s.Object(t.Name)
		return s.inputs + argsName(o) + " | " + s.inputs + dictName(o)
	case model.KindEnum:
		return s.str() + " | _enums." + t.Name
	case model.KindUnion:
		return union(t, func(variant *model.Type) string { return s.input(variant, item) })
	}
	return s.scalar(t.Kind)
}

// outputOf spells the value that a field has when it is present.
func (s *speller) outputOf(f *model.Field) string {
	if tags := s.tags[f]; tags != nil {
		return literalType(tags) // which is how Pulumi tells the variants apart
	}
	return s.output(&f.Type)
}

func (s *speller) output(t *model.Type) string {
	switch t.Kind {
	case model.KindList, model.KindMap:
		return s.collection(t.Kind, s.output(t.Elem))
	case model.KindObject:
		return s.outputs + t.Name
	case model.KindUnion:
		return s.outputUnion(t)
	}
	return s.scalar(t.Kind)
}

// outputUnion allows for Pulumi's failing on a list where it expects a union. Such a union is hidden
// from Pulumi, which then leaves any objects in it as plain dicts.
func (s *speller) outputUnion(t *model.Type) string {
	hasList := slices.ContainsFunc(t.Variants, func(v model.Type) bool { return v.Kind == model.KindList || v.Kind == model.KindUnion })
	switch {
	case holds(t, model.KindAny), hasList && holds(t, model.KindObject):
		return "_t.Any"
	case hasList:
		return "_utilities.Unchecked[" + union(t, s.output) + "]"
	}
	return union(t, s.output)
}

func holds(t *model.Type, kind model.Kind) bool {
	leaf := t.Leaf()
	return leaf.Kind == kind || slices.ContainsFunc(leaf.Variants, func(v model.Type) bool { return holds(&v, kind) })
}

func (s *speller) collection(kind model.Kind, item string) string {
	if kind == model.KindList {
		return "_t.Sequence[" + item + "]"
	}
	return "_t.Mapping[" + s.str() + ", " + item + "]"
}

func union(t *model.Type, spell func(*model.Type) string) string {
	var choices []string
	for i := range t.Variants {
		if choice := spell(&t.Variants[i]); !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return strings.Join(choices, " | ")
}

func literalType(tags []string) string {
	quoted := make([]string, len(tags))
	for i, tag := range tags {
		quoted[i] = quote(tag)
	}
	return "_t.Literal[" + strings.Join(quoted, ", ") + "]"
}

func argsName(o *model.Object) string { return o.Symbol(o.Name + "Args") }
func dictName(o *model.Object) string { return o.Symbol(o.Name + "ArgsDict") }
