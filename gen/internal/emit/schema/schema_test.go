package schema

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestJoinKeepsEveryModulesMembers(t *testing.T) {
	// The prose imitates the end of a section.
	const doc = "a\n\t}\n\t\"types\": {\n}\n"
	fields := []*model.Field{{Name: "size", Type: model.Type{Kind: model.KindInteger}, Doc: doc}}
	pkg := &model.Package{Header: model.Header{Name: "acme"}, Modules: []*model.Module{
		{ModuleInfo: model.ModuleInfo{Name: "empty"}},
		{ModuleInfo: model.ModuleInfo{Name: "one"}, Objects: []*model.Object{{Name: "A", Doc: doc, Fields: fields}}},
		{
			ModuleInfo: model.ModuleInfo{Name: "two"},
			Resources:  []*model.Resource{{Token: "acme:two/r:R", Name: "R", Fields: fields}},
			Objects:    []*model.Object{{Name: "B", Doc: doc, Fields: fields}},
		},
	}}
	files, err := emit.Render(target{pkg: &model.Header{Name: "acme"}}, pkg)
	if err != nil {
		t.Fatal(err)
	}

	type member struct{ Description string }
	var got struct{ Resources, Functions, Types map[string]member }
	if err := json.Unmarshal(files["schema.json"], &got); err != nil {
		t.Fatalf("%v\n%s", err, files["schema.json"])
	}
	if diff := cmp.Diff(map[string]member{"acme:one/a:A": {doc}, "acme:two/b:B": {doc}}, got.Types); diff != "" {
		t.Error(diff)
	}
	if len(got.Resources) != 1 || len(got.Functions) != 0 {
		t.Errorf("got resources %v and functions %v", got.Resources, got.Functions)
	}
}

func TestResourceInputs(t *testing.T) {
	text := model.Type{Kind: model.KindString}
	union := func(variants ...model.Type) model.Type {
		return model.Type{Kind: model.KindUnion, Discriminator: "roof_kind", Variants: variants}
	}
	kind := []*model.Field{{Name: "roofKind", Wire: "roof_kind", Type: text}}
	m := module{pkg: &model.Header{Name: "p"}, Module: &model.Module{
		ModuleInfo: model.ModuleInfo{Name: "m"},
		Objects:    []*model.Object{{Name: "A", Fields: kind}, {Name: "B", Fields: kind}},
	}}
	for want, field := range map[string]model.Field{
		`{"type":"boolean","description":"Defaults to ` + "`false`" + ` when the resource is created."}`: {
			Type: model.Type{Kind: model.KindBoolean}, Default: false,
		},
		`{"type":"array","items":{"type":"string"},"description":"Defaults to ` + "`[a]`" +
			` when the resource is created."}`: {
			Type: model.Type{Kind: model.KindList, Elem: &text}, Default: []any{"a"},
		},
		`{"type":"string","description":"{{\\% ref x %}} {{% note %}}"}`: {
			Type: text, Doc: "{{% ref x %}} {{% note %}}",
		},
		`{"type":"string"}`: {Type: union(text, model.Type{Kind: model.KindString, Format: "date"})},
		`{"oneOf":[{"type":"string"},{"$ref":"#/types/p:m/e:E"}]}`: {
			Type: union(text, model.Type{Kind: model.KindEnum, Name: "E"}),
		},
		`{"oneOf":[{"$ref":"#/types/p:m/a:A"},{"$ref":"#/types/p:m/b:B"}],"discriminator":` +
			`{"propertyName":"roofKind","mapping":{"a":"#/types/p:m/a:A","b":"#/types/p:m/b:B"}}}`: {
			Type: union(model.Type{Kind: model.KindObject, Name: "A", Tag: "a"},
				model.Type{Kind: model.KindObject, Name: "B", Tag: "b"}),
		},
	} {
		got, err := document(func(w *writer) { w.value("f", m.property(&field, comment.OfResource, asResourceInput)) })
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff("{\n\t\"f\": "+want+"\n}\n", string(got)); diff != "" {
			t.Error(diff)
		}
	}
}
