package projection

import (
	"maps"
	"reflect"
	"slices"
)

// View is a choice of the model's fields to project. It is safe for concurrent use.
type View struct {
	keeps func(*field) bool
	cache fieldCache
}

var (
	everything = &View{keeps: func(*field) bool { return true }}
	// Stored has every field that a baseline holds.
	Stored = everything.Without(slices.Collect(maps.Keys(NotStored))...)
	// Compared has those of them in which a difference is a change.
	Compared = Stored.Without(slices.Collect(maps.Keys(NotCompared))...)
)

func (v *View) fields(owner reflect.Type) []*field {
	return v.cache.get(owner, func(owner reflect.Type) []*field {
		return slices.DeleteFunc(slices.Clone(fieldsOf(owner)), func(f *field) bool { return !v.keeps(f) })
	})
}

// Without returns the view less some fields, which are named as in Go: "Call.Verb". The name of an
// embedded struct, as in "Lineage.Formerly", stands for every struct that embeds it.
func (v *View) Without(ids ...string) *View {
	return &View{keeps: func(f *field) bool { return v.keeps(f) && !f.in(ids) }}
}

// WithoutProse returns the view less descriptions and examples.
func (v *View) WithoutProse() *View {
	return &View{keeps: func(f *field) bool { return v.keeps(f) && f.form != asProse && f.form != asExamples }}
}

// Within returns the view less the fields that a vocabulary lacks.
func (v *View) Within(held Vocabulary) *View {
	if held == nil {
		return v
	}
	return &View{keeps: func(f *field) bool { return v.keeps(f) && held.has(f) }}
}

// Has reports whether the view has a field of the model, which is named as for Without.
func (v *View) Has(id string) bool {
	return slices.ContainsFunc(modelFields(everything), func(f *field) bool { return f.in([]string{id}) && v.keeps(f) })
}

// Copy returns a deep copy of a part of the model that has only the view's fields. Prose becomes digests.
func Copy[T any](v *View, source *T) *T {
	copied := new(T)
	fill(copied, v.Project(source))
	return copied
}

// fill panics if the record is not of the target's type.
func fill(target any, record Record) {
	for _, attr := range record.Attrs {
		if err := Set(target, attr); err != nil {
			panic(err)
		}
	}
	for _, child := range record.Children {
		inner, err := Add(target, child.Key)
		if err != nil {
			panic(err)
		}
		fill(inner, child)
	}
}
