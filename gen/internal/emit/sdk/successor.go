package sdk

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// The model's notice on a former name spells the successor as TypeScript does. These functions
// give the notice of another language, and any other deprecation as it is.

// FieldDeprecation returns the deprecation of one of the siblings.
func FieldDeprecation(f *model.Field, siblings []*model.Field, spell func(*model.Field) string) *model.Deprecation {
	if f.RenamedTo == "" {
		return f.Deprecated
	}
	at := slices.IndexFunc(siblings, func(sibling *model.Field) bool { return sibling.Name == f.RenamedTo })
	if at < 0 {
		return f.Deprecated
	}
	return respell(f.Deprecated, f.RenamedTo, spell(siblings[at]))
}

// FunctionDeprecation returns the deprecation of one of a module's functions.
func FunctionDeprecation(f *model.Function, m *model.Module, spell func(*model.Function) string) *model.Deprecation {
	module, name := model.SplitToken(f.RenamedTo)
	successor := m.Function(name) // a renamed module has the functions of its successor
	if successor == nil {
		return f.Deprecated
	}
	return respell(f.Deprecated, module+"."+name, module+"."+spell(successor))
}

func respell(d *model.Deprecation, from, to string) *model.Deprecation {
	if d == nil || d.Replacement != from {
		return d
	}
	return &model.Deprecation{Message: d.Message, Replacement: to}
}
