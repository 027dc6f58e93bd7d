package project

import (
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// compact makes a module cheap to keep, by letting equal fields and reasons be one. Inference leaves each
// field inside its own working notes, and with the reasons they are most of a package. Nothing may change
// the module afterwards.
func compact(m *model.Module) {
	lists := m.FieldLists()
	// The SDKs know the field that tells a union's variants apart by its address.
	isUnion := func(f *model.Field) bool { return f.Type.Leaf().Kind == model.KindUnion }
	if slices.ContainsFunc(lists, func(fields []*model.Field) bool { return slices.ContainsFunc(fields, isUnion) }) {
		return
	}
	p := pool{reasons: map[model.Why]*model.Why{}, fields: map[likeness][]*model.Field{}}
	for _, fields := range lists {
		for i, f := range fields {
			fields[i] = p.field(*f)
		}
	}
	for _, e := range m.Enums {
		for i := range e.Values {
			e.Values[i].Why = p.why(e.Values[i].Why)
		}
	}
}

type pool struct {
	reasons map[model.Why]*model.Why
	fields  map[likeness][]*model.Field
}

// likeness is what tells most fields apart.
type likeness struct {
	name, doc, typeName string
	why                 *model.Why
}

func (p pool) why(why *model.Why) *model.Why {
	if why == nil {
		return nil
	}
	shared := p.reasons[*why]
	if shared == nil {
		shared = new(*why)
		p.reasons[*why] = shared
	}
	return shared
}

func (p pool) field(f model.Field) *model.Field {
	f.Why = p.why(f.Why)
	key := likeness{f.Name, f.Doc, f.Type.Leaf().Name, f.Why}
	for _, other := range p.fields[key] {
		if reflect.DeepEqual(&f, other) {
			return other
		}
	}
	p.fields[key] = append(p.fields[key], &f)
	return &f
}
