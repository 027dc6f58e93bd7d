package infer

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/discovery"
)

// document returns the text of a golden case's API, or of one in testdata.
func document(t testing.TB, name string) string {
	t.Helper()
	path := "../../../golden/cases/" + name + "/api.json"
	if strings.HasSuffix(name, ".json") {
		path = "testdata/" + name
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parse(t testing.TB, text string) *api.API {
	t.Helper()
	a, err := discovery.Read("api.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// try infers a module, and returns the overrides' faults beside it.
func try(t testing.TB, in Input, overrides string) (*Result, string) {
	t.Helper()
	var err error
	in.Overrides, err = override.Load(false, []override.Source{{Path: "o.yaml", Data: []byte(overrides)}})
	if err != nil {
		t.Fatal(err)
	}
	in.Package = "p"
	result, err := Run(in)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range result.Modules {
		checkSound(t, in.API, m)
	}
	return result, in.Overrides.Check([]override.Usage{result.Usage}, false).Error()
}

func infer(t testing.TB, name, overrides string) *model.Module {
	t.Helper()
	result, faults := try(t, Input{API: parse(t, document(t, name))}, overrides)
	if faults != "" {
		t.Fatal(faults)
	}
	return result.Modules[0]
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func resource(t *testing.T, m *model.Module, name string) *model.Resource {
	t.Helper()
	r := m.Resource(name)
	if r == nil {
		t.Fatalf("there is no resource %s, only %s", name, resourceNames(m))
	}
	return r
}

// field follows a dotted path of names.
func field(t *testing.T, m *model.Module, fields []*model.Field, path string) *model.Field {
	t.Helper()
	name, rest, nested := strings.Cut(path, ".")
	at := slices.IndexFunc(fields, func(f *model.Field) bool { return f.Name == name })
	if at < 0 {
		t.Fatalf("there is no field %s, only %s", name, fieldNames(fields, anyField))
	}
	if nested {
		return field(t, m, m.Object(fields[at].Type.Leaf().Name).Fields, rest)
	}
	return fields[at]
}

func anyField(*model.Field) bool { return true }

func join[T any](items []T, text func(T) string) string {
	var texts []string
	for _, item := range items {
		if text := text(item); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " ")
}

func fieldNames(fields []*model.Field, keep func(*model.Field) bool) string {
	return join(fields, func(f *model.Field) string {
		if keep(f) {
			return f.Name
		}
		return ""
	})
}

func resourceNames(m *model.Module) string {
	return join(m.Resources, func(r *model.Resource) string { return r.Name })
}

func functionNames(m *model.Module) string {
	return join(m.Functions, func(f *model.Function) string { return f.Name })
}

// request writes a call in one line: "POST v1/shops ?shopId=shop_id body=resource".
func request(c *model.Call) string {
	if c == nil {
		return ""
	}
	return strings.TrimSpace(c.Verb + " " + string(c.Path) + " " + join(c.Args, func(arg model.Arg) string {
		value := cmp.Or(arg.From, string(arg.Kind))
		if arg.Query != "" {
			return "?" + arg.Query + "=" + value
		}
		return cmp.Or(arg.Body, "body") + "=" + value
	}))
}
