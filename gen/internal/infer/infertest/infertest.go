// Package infertest writes small APIs for the tests of inference's stages.
package infertest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
)

var kinds = map[string]api.Kind{"": api.String, "int": api.Integer, "bool": api.Boolean}

// Object makes a schema. Each field is an *api.Field, or text with a name, perhaps a kind, and perhaps
// a description: "size:int Required. How large."
func Object(name string, fields ...any) *api.Schema {
	return &api.Schema{Name: name, Kind: api.Object, Fields: sortedFields(fields)}
}

// Holding makes a field of some schema.
func Holding(name string, schema *api.Schema) *api.Field {
	return &api.Field{Name: name, Schema: schema}
}

// ListOf makes the schema of a list.
func ListOf(item *api.Schema) *api.Schema { return &api.Schema{Kind: api.List, Elem: item} }

func sortedFields(given []any) (fields []*api.Field) {
	for _, each := range given {
		f, isField := each.(*api.Field)
		if !isField {
			head, doc, _ := strings.Cut(each.(string), " ")
			name, kind, _ := strings.Cut(head, ":")
			f = &api.Field{Name: name, Doc: doc, Schema: &api.Schema{Kind: kinds[kind]}}
		}
		fields = append(fields, f)
	}
	slices.SortFunc(fields, func(a, b *api.Field) int { return cmp.Compare(a.Name, b.Name) })
	return fields
}

// Method makes a method from its id and a line such as "GET v1/barns/{barn}". The query's parameters
// are written as Object's fields are.
func Method(id, line string, request, response *api.Schema, query ...any) *api.Method {
	verb, path, _ := strings.Cut(line, " ")
	m := &api.Method{ID: "farm." + id, Name: id[strings.LastIndexByte(id, '.')+1:], Verb: verb, Path: path}
	m.Request, m.Response, m.Query = request, response, sortedFields(query)
	var params []any
	for _, name := range model.Template(path).Params() {
		params = append(params, name)
	}
	m.PathParams = sortedFields(params)
	return m
}

// Barns makes the standard methods of the collection farms.barns. The query is that of create.
func Barns(barn *api.Schema, query ...any) []*api.Method {
	const collection, item = " v1/farms/{farm}/barns", " v1/farms/{farm}/barns/{barn}"
	return []*api.Method{
		Method("farms.barns.create", "POST"+collection, barn, barn, query...),
		Method("farms.barns.get", "GET"+item, nil, barn),
		Method("farms.barns.patch", "PATCH"+item, barn, barn, "updateMask"),
		Method("farms.barns.delete", "DELETE"+item, nil, nil),
	}
}

// Document reads the API farm, which has those methods. It follows the set aip unless the overrides choose another.
func Document(t testing.TB, overrides string, methods ...*api.Method) *facts.Document {
	t.Helper()
	byID := map[string][]*api.Method{}
	for _, m := range methods {
		id := strings.TrimSuffix(m.ShortID(), "."+m.Name)
		byID[id] = append(byID[id], m)
	}
	a := &api.API{Name: "farm", Version: "v1", Conventions: "aip"}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		slices.SortFunc(byID[id], func(a, b *api.Method) int { return cmp.Compare(a.Name, b.Name) })
		a.Collections = append(a.Collections, &api.Collection{ID: id, Methods: byID[id]})
	}
	set, err := override.Load(false, []override.Source{{Path: "o.yaml", Data: []byte(overrides)}})
	if err != nil {
		t.Fatal(err)
	}
	return facts.Read(a, set)
}

// Equal fails the test unless a value prints as wanted.
func Equal(t testing.TB, what string, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("%s:\n got %s\nwant %s", what, text, want)
	}
}

// Must returns a value, and panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
