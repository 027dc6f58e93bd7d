package projection

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/model"
)

// field is one field of a struct. Those of an embedded struct count as the outer one's, as in JSON.
type field struct {
	// id is the name in Go, "Resource.Notes". declaredID has the embedded struct's name, "Docs.Notes".
	id, declaredID string
	// owner and key are the names in a Vocabulary: "Resource" and "notes".
	owner, key string
	index      []int
	form       form
}

// form says how a field is projected.
type form int

const (
	asJSON form = iota
	asString
	asBool
	asProse
	asExamples
	asReason
	asNested
	asChild
	asChildren
)

// Struct returns the struct that a type is, points to or lists. It returns nil if there is none.
func Struct(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	return t
}

func formOf(f reflect.StructField) form {
	switch t := f.Type; {
	case t == reflect.TypeFor[[]model.Example]():
		return asExamples
	case t == reflect.TypeFor[model.Reason]():
		return asReason
	case t.Kind() == reflect.String && f.Name == "Doc":
		return asProse
	case t.Kind() == reflect.String:
		return asString
	case t.Kind() == reflect.Bool:
		return asBool
	case Struct(t) == nil:
		return asJSON
	case t.Kind() == reflect.Slice:
		return asChildren
	case slices.Contains(standAlone, t):
		return asChild
	}
	return asNested
}

// holdsStructs reports whether the projection goes on into the field's own fields.
func (f *field) holdsStructs() bool { return f.form >= asNested }

// in reports whether a list of ids names the field.
func (f *field) in(ids []string) bool {
	return slices.Contains(ids, f.id) || slices.Contains(ids, f.declaredID)
}

// fieldCache holds a list of fields for each struct type.
type fieldCache struct{ lists sync.Map }

func (c *fieldCache) get(owner reflect.Type, list func(reflect.Type) []*field) []*field {
	fields, found := c.lists.Load(owner)
	if !found {
		fields, _ = c.lists.LoadOrStore(owner, list(owner))
	}
	return fields.([]*field)
}

var everyField fieldCache

// fieldsOf returns all fields of a struct type, exempt or not, in the order of their declaration.
func fieldsOf(owner reflect.Type) []*field { return everyField.get(owner, listFields) }

func listFields(owner reflect.Type) []*field {
	var fields []*field
	for _, f := range reflect.VisibleFields(owner) {
		if !f.IsExported() || f.Anonymous && f.Type.Kind() == reflect.Struct {
			continue
		}
		declaring := owner
		if len(f.Index) > 1 {
			declaring = owner.FieldByIndex(f.Index[:len(f.Index)-1]).Type
		}
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		form := formOf(f)
		if form == asChildren {
			key = strings.TrimSuffix(key, "s")
		}
		fields = append(fields, &field{
			id: owner.Name() + "." + f.Name, declaredID: declaring.Name() + "." + f.Name,
			owner: owner.Name(), key: cmp.Or(key, f.Name), index: f.Index, form: form,
		})
	}
	return fields
}

// modelFields returns the fields of every struct that a view reaches from a package.
func modelFields(v *View) []*field {
	var fields []*field
	types := []reflect.Type{reflect.TypeFor[model.Package]()}
	for i := 0; i < len(types); i++ {
		for _, f := range v.fields(types[i]) {
			fields = append(fields, f)
			inner := Struct(types[i].FieldByIndex(f.index).Type)
			if f.holdsStructs() && !slices.Contains(types, inner) {
				types = append(types, inner)
			}
		}
	}
	return fields
}
