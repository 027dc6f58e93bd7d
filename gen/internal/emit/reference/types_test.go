package reference

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestWhichTypesOneDescriptionStandsFor(t *testing.T) {
	m := &model.Module{}
	// holder adds a type with another inside, and returns a field that has it.
	holder := func(name, innerDoc string) *model.Field {
		leaf := field("leaf", "leaf", text)
		leaf.Doc, leaf.Why = innerDoc, &model.Why{Doc: model.Reason(name + ":1")}
		m.Objects = append(m.Objects,
			&model.Object{Name: name, Fields: []*model.Field{field("inner", "inner", object(name+"Inner"))}},
			&model.Object{Name: name + "Inner", Fields: []*model.Field{leaf}})
		return field("f"+name, "f"+name, object(name))
	}
	first, same, reworded, fixed := holder("A", ""), holder("B", ""), holder("C", "Other."), holder("D", "")
	fixed.Immutable = true
	m.Resources = []*model.Resource{
		{Name: "One", Fields: []*model.Field{first, same, reworded, fixed}},
		{Name: "Two", Fields: []*model.Field{holder("E", "")}},
		{Name: "Longer", Fields: []*model.Field{holder("K", "Common.")}},
		{Name: "LongestButKnown", Fields: []*model.Field{holder("L", "Common.")}},
	}
	m.Resources[3].KnownAs = []string{"other_thing"}
	// An argument is not described by an output, which has no marks of what is required.
	read := holder("N", "Read.")
	read.Output = true
	m.Resources[0].Fields = append(m.Resources[0].Fields, read)
	m.Functions = []*model.Function{{
		Name: "getThree", Args: []*model.Field{holder("O", "Read.")}, Results: []*model.Field{holder("P", "")},
	}}

	book, got := NewBook(&emit.Options{}, m), map[string]string{}
	for _, o := range m.Objects {
		if described := book.Type(o.Name).Name; described != o.Name {
			got[o.Name] = described
		}
	}
	want := map[string]string{
		"B": "A", "BInner": "AInner", "E": "A", "EInner": "AInner", "P": "A", "PInner": "AInner",
		"K": "L", "KInner": "LInner",
	}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Error(difference)
	}
}

func TestWhatHasToBeTypedIsNotRespelled(t *testing.T) {
	const written = "first_link, own_size"
	number, labels := model.Type{Kind: model.KindInteger}, model.Type{Kind: model.KindMap, Elem: &text}
	mask := model.Type{Kind: model.KindString, Format: "google-fieldmask"}
	for _, c := range []struct {
		*model.Field
		want string
	}{
		{field("count", "count", number), "`firstLink`, `ownSize`"},
		{field("metric", "metric", text), "first_link, `ownSize`"},
		{field("options", "options", labels), "first_link, `ownSize`"},
		{field("filter", "filter", text), written},
		{field("orderBy", "order_by", text), written},
		{field("readMask", "read_mask", text), written},
		{field("paths", "paths", mask), written},
	} {
		c.Doc = written
		m := chain(1).Module
		m.Functions[0].Args = []*model.Field{c.Field, field("ownSize", "own_size", number)}
		book := NewBook(&emit.Options{}, m)
		prose := book.NewProse(markup.Markdown, func(path []*model.Field) string { return path[0].Name })
		arguments := &book.Pages[1].Inputs
		prose.Render(written, arguments) // The same words elsewhere must not be taken for these.
		if got := prose.Describe(arguments.Named(c.Name)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.Name, got, c.want)
		}
	}
}
