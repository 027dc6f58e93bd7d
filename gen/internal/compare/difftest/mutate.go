package difftest

import (
	"iter"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// Mutation changes one field of the model and nothing else. Mutations are found by reflection, so a
// new field has one at once.
type Mutation struct {
	// Name is the way to the field: "Modules.Resources.Lifecycle.Delete.Verb". A call has mutations for
	// each step that holds one. Fields, types and lineages have them once: "Field.Secret".
	Name string
	// ID names the field as the exemptions do: "Call.Verb".
	ID    string
	paths []path
}

// path leads from a package to a field, through any lists and pointers on the way.
type path []reflect.StructField

// Mutations returns one for every field of the model that is not exempt.
func Mutations() []*Mutation {
	var f finder
	f.visit(reflect.TypeFor[model.Package](), reflect.TypeFor[model.Package](), "", nil)
	return f.found
}

type finder struct{ found []*Mutation }

// shared lists the structs whose fields mean something only in some of the places that hold them.
var shared = []reflect.Type{
	reflect.TypeFor[model.Field](), reflect.TypeFor[model.Type](), reflect.TypeFor[model.Lineage](),
}

// visit finds the mutations in a struct, and returns how many. Outer is the struct that embeds it, or itself.
func (f *finder) visit(t, outer reflect.Type, name string, way path) (count int) {
	if slices.Contains(shared, t) {
		name = t.Name() + "."
	}
	for field := range t.Fields() {
		id := t.Name() + "." + field.Name
		if isExempt(id) || isExempt(outer.Name()+"."+field.Name) {
			continue
		}
		further := append(slices.Clone(way), field)
		recurs := slices.ContainsFunc(way, func(f reflect.StructField) bool {
			return f.Name == field.Name && f.Type == field.Type
		})
		inner, inside := projection.Struct(field.Type), 0
		switch {
		case recurs:
			continue
		case field.Anonymous && inner != nil:
			count += f.visit(inner, outer, name, further)
			continue
		case inner != nil:
			inside = f.visit(inner, inner, name+field.Name+".", further)
		}
		if inside == 0 { // It is a plain value, or a struct that only its presence can tell from none.
			f.add(name+field.Name, id, further)
		}
		count += max(inside, 1)
	}
	return count
}

func isExempt(id string) bool { return projection.NotStored[id]+projection.NotCompared[id] != "" }

func (f *finder) add(name, id string, way path) {
	at := slices.IndexFunc(f.found, func(m *Mutation) bool { return m.Name == name })
	if at < 0 {
		at, f.found = len(f.found), append(f.found, &Mutation{Name: name, ID: id})
	}
	f.found[at].paths = append(f.found[at].paths, way)
}

// Pairs yields the sample before and after, for each place where it has the field and each new value.
func (m *Mutation) Pairs() iter.Seq2[*model.Package, *model.Package] {
	return func(yield func(before, after *model.Package) bool) {
		for _, way := range m.paths {
			_, places := way.inSample()
			for i, place := range places {
				for _, value := range otherValues(place) {
					before, _ := way.inSample()
					after, places := way.inSample()
					if m.ID == "Object.Name" || m.ID == "Enum.Name" {
						renameUses(after, place.String(), value.String())
					}
					places[i].Set(value)
					if !yield(before, after) {
						return
					}
				}
			}
		}
	}
}

// inSample returns a new sample, and each place in it that the path leads to. If the sample has no
// struct of some kind on the way, it gets an empty one.
func (way path) inSample() (*model.Package, []reflect.Value) {
	pkg := NewSample().Package
	places := []reflect.Value{reflect.ValueOf(pkg)}
	for _, field := range way {
		owners := structsAt(places)
		if len(owners) == 0 {
			places[0].Set(nonZero(places[0].Type()))
			owners = structsAt(places)
		}
		places = nil
		for _, owner := range owners {
			places = append(places, owner.FieldByIndex(field.Index))
		}
	}
	return pkg, places
}

func structsAt(places []reflect.Value) (structs []reflect.Value) {
	for _, place := range places {
		switch {
		case place.Kind() == reflect.Slice:
			for i := range place.Len() {
				structs = append(structs, reflect.Indirect(place.Index(i)))
			}
		case place.Kind() != reflect.Pointer || !place.IsNil():
			structs = append(structs, reflect.Indirect(place))
		}
	}
	return structs
}

// suffix has a slash, so that it changes more of a token than its module.
const suffix = "/x"

func otherValues(current reflect.Value) []reflect.Value {
	switch t := current.Type(); {
	case t == reflect.TypeFor[model.Kind]():
		return []reflect.Value{reflect.ValueOf(model.KindNumber)}
	case t.Kind() == reflect.String:
		return []reflect.Value{reflect.ValueOf(current.String() + suffix).Convert(t)}
	default:
		return []reflect.Value{nonZero(t), reflect.Zero(t)}
	}
}

// nonZero makes up a value. A struct is the exception, and is empty.
func nonZero(t reflect.Type) reflect.Value {
	value := reflect.New(t).Elem()
	switch t.Kind() {
	case reflect.Struct:
	case reflect.Bool:
		value.SetBool(true)
	case reflect.String, reflect.Interface:
		value.Set(reflect.ValueOf(suffix).Convert(t))
	case reflect.Pointer:
		value.Set(nonZero(t.Elem()).Addr())
	case reflect.Slice:
		value.Set(reflect.Append(value, nonZero(t.Elem())))
	case reflect.Map:
		value.Set(reflect.MakeMap(t))
		value.SetMapIndex(nonZero(t.Key()), nonZero(t.Elem()))
	default:
		value.Set(reflect.ValueOf(7).Convert(t))
	}
	return value
}

// renameUses keeps the fields that hold a type in step with its name.
func renameUses(pkg *model.Package, before, after string) {
	m := pkg.Modules[0]
	fields := slices.Concat(m.Resource("Book").Fields, m.Function("getBook").Results)
	for _, o := range m.Objects {
		fields = append(fields, o.Fields...)
	}
	for _, f := range fields {
		if leaf := f.Type.Leaf(); leaf.Name == before {
			leaf.Name = after
		}
	}
}
