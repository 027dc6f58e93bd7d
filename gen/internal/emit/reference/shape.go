package reference

import (
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// shapes finds the types of a module that read alike: those that differ only in their own names,
// and in the names of the types that they hold.
type shapes struct {
	module *model.Module
	// first maps a type to the first that was found to have its shape.
	first map[string]string
	// distinct holds the first of each shape, by a rough likeness that spares most comparisons.
	distinct map[likeness][]string
}

type likeness struct {
	size      int
	name, doc string
}

func newShapes(m *model.Module) *shapes {
	return &shapes{module: m, first: map[string]string{}, distinct: map[likeness][]string{}}
}

// of names the shape of an object or enum. Any other type's is empty.
func (s *shapes) of(t *model.Type) string {
	if t.Kind != model.KindObject && t.Kind != model.KindEnum {
		return ""
	}
	if first, known := s.first[t.Name]; known {
		return first
	}
	s.first[t.Name] = t.Name // which also ends the search in a recursive type
	var rough likeness
	var alike func(other string) bool
	if t.Kind == model.KindEnum {
		e := s.module.Enum(t.Name)
		rough.size = len(e.Values)
		if rough.size > 0 {
			rough.name = e.Values[0].Value
		}
		alike = func(other string) bool { return sameEnum(e, s.module.Enum(other)) }
	} else {
		o := s.module.Object(t.Name)
		rough = likeness{len(o.Fields), o.Schema, o.Doc}
		alike = func(other string) bool { return s.sameObject(o, s.module.Object(other)) }
	}
	if at := slices.IndexFunc(s.distinct[rough], alike); at >= 0 {
		s.first[t.Name] = s.distinct[rough][at]
	} else {
		s.distinct[rough] = append(s.distinct[rough], t.Name)
	}
	return s.first[t.Name]
}

func sameEnum(a, b *model.Enum) bool {
	return b != nil && sameDeprecation(a.Deprecated, b.Deprecated) &&
		slices.EqualFunc(a.Values, b.Values, func(x, y model.EnumValue) bool {
			return x.Value == y.Value && x.Name == y.Name && x.Doc == y.Doc && x.Beta == y.Beta &&
				sameDeprecation(x.Deprecated, y.Deprecated)
		})
}

func sameDeprecation(a, b *model.Deprecation) bool { return a == b || a != nil && b != nil && *a == *b }

func (s *shapes) sameObject(a, b *model.Object) bool {
	return b != nil && sameDeprecation(a.Deprecated, b.Deprecated) && slices.EqualFunc(a.Fields, b.Fields, s.sameField)
}

func (s *shapes) sameField(a, b *model.Field) bool {
	if a.Name != b.Name || a.Doc != b.Doc || !s.sameType(a.Type, b.Type) {
		return false
	}
	rest := *a
	rest.Type, rest.Why = b.Type, b.Why
	return reflect.DeepEqual(&rest, b)
}

func (s *shapes) sameType(a, b model.Type) bool {
	return a.Kind == b.Kind && a.Format == b.Format && s.of(&a) == s.of(&b) &&
		(a.Elem == nil || s.sameType(*a.Elem, *b.Elem)) && slices.EqualFunc(a.Variants, b.Variants, s.sameType)
}
