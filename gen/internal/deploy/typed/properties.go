package typed

import (
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Canonical moves each value under a former name to the current one.
func (s Types) Canonical(fields []*model.Field, props value.Map) value.Map {
	return s.Rewrite(fields, props, func(fields []*model.Field, object value.Map) {
		for former, current := range FormerNames(fields) {
			if object[current] == nil {
				value.Set(object, current, object[former])
			}
			delete(object, former)
		}
	})
}

// FormerNames maps the former names of fields to their current ones.
func FormerNames(fields []*model.Field) map[string]string {
	names := map[string]string{}
	for _, f := range fields {
		if f.RenamedTo != "" {
			names[f.Name] = f.RenamedTo
		}
		for _, former := range f.Formerly {
			names[former] = f.Name
		}
	}
	if len(names) > 0 {
		for f := range Current(fields) {
			delete(names, f.Name) // another field has taken the name since
		}
	}
	return names
}

// BothNames repeats each value under the former names that the SDKs still have.
func (s Types) BothNames(fields []*model.Field, props value.Map) value.Map {
	return s.Rewrite(fields, props, func(fields []*model.Field, object value.Map) {
		for _, f := range fields {
			if f.RenamedTo != "" {
				value.Set(object, f.Name, object[f.RenamedTo])
			}
		}
	})
}

// Conceal wraps the values of secret fields.
func (s Types) Conceal(fields []*model.Field, props value.Map) value.Map {
	return s.Rewrite(fields, props, func(fields []*model.Field, object value.Map) {
		for _, f := range fields {
			if f.Secret {
				value.Set(object, f.Name, value.Conceal(object[f.Name]))
			}
		}
	})
}

// Settable leaves out what only the server sets.
func (s Types) Settable(fields []*model.Field, props value.Map) value.Map {
	return s.Rewrite(fields, props, func(fields []*model.Field, object value.Map) {
		for name := range object {
			if Find(fields, func(f *model.Field) bool { return f.Name == name && !f.Output }) == nil {
				delete(object, name)
			}
		}
	})
}

// FillZeros gives a zero value to each field that the SDKs promise is there and that props lacks.
func (s Types) FillZeros(fields []*model.Field, props value.Map) value.Map {
	return s.Rewrite(fields, props, func(fields []*model.Field, object value.Map) {
		for f := range Current(fields) {
			if object[f.Name] == nil && (f.Always || f.RequiredInSDK() && f.Type.Kind != model.KindObject) {
				value.Set(object, f.Name, Zero(&f.Type))
			}
		}
	})
}
