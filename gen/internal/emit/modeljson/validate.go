package modeljson

import (
	"errors"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// whole returns the module that was stored. It makes sure of what the model's users take for granted:
// that nothing is null, and that every type that is named exists.
func (stored *module) whole() (*model.Module, error) {
	if stored == nil || stored.Name == "" {
		return nil, errors.New("a module has no name")
	}
	if slices.Contains(stored.Objects, nil) || slices.Contains(stored.Enums, nil) {
		return nil, fmt.Errorf("module %s: a type is null", stored.Name)
	}
	m := &stored.Module
	for _, o := range stored.Objects {
		m.Objects = append(m.Objects, &o.Object)
	}
	for _, e := range stored.Enums {
		m.Enums = append(m.Enums, &e.Enum)
	}
	err := checkModule(m)
	if err == nil {
		restoreSpellings(m)
		err = stored.restoreWording(m)
	}
	if err != nil {
		return nil, fmt.Errorf("module %s: %w", m.Name, err)
	}
	return m, nil
}

func checkModule(m *model.Module) error {
	if slices.Contains(m.Resources, nil) || slices.Contains(m.Functions, nil) {
		return errors.New("a resource or function is null")
	}
	for _, r := range m.Resources {
		if r.Name == "" || (r.Lifecycle == nil) == (r.IAM == nil) ||
			slices.ContainsFunc(r.Calls(), func(c model.NamedCall) bool { return c.Call == nil }) {
			return fmt.Errorf("resource %q lacks its name or a call", r.Token)
		}
	}
	for _, f := range m.Functions {
		if f.Name == "" || f.Call == nil && f.Kind != model.ClientConfig {
			return fmt.Errorf("function %q lacks its name or its call", f.Token)
		}
	}
	for _, f := range slices.Concat(append(m.FieldLists(), m.Settings)...) {
		if f == nil {
			return errors.New("a field is null")
		}
		if !defined(m, f.Type) {
			return fmt.Errorf("the type of field %q is not defined", f.Name)
		}
	}
	return nil
}

func defined(m *model.Module, t model.Type) bool {
	switch t.Kind {
	case model.KindObject:
		return m.Object(t.Name) != nil
	case model.KindEnum:
		return m.Enum(t.Name) != nil
	case model.KindList, model.KindMap:
		return t.Elem != nil && defined(m, *t.Elem)
	case model.KindUnion:
		return !slices.ContainsFunc(t.Variants, func(v model.Type) bool { return !defined(m, v) })
	}
	return t.Kind != ""
}
