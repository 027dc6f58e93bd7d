package reference

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

func fieldsNamed(names string) (fields []*model.Field) {
	for name := range strings.FieldsSeq(names) {
		fields = append(fields, field(name, name, text))
	}
	return fields
}

// borrowing says what a list takes from which, and what it describes itself.
func borrowing(fields *Fields) string {
	var words []string
	if fields.Lender != nil {
		for _, f := range fields.Borrowed {
			words = append(words, f.Name)
		}
		words = append(words, "from", fields.Lender.Title()+";")
	}
	current, deprecated := fields.Properties()
	for _, p := range append(current, deprecated...) {
		words = append(words, p.Name)
	}
	return strings.Join(words, " ")
}

func TestWhatAFunctionBorrows(t *testing.T) {
	for name, c := range map[string]struct {
		results string
		change  func(*model.Function)
		want    string
	}{
		"what is the same": {"a b c d x", nil, "a b c d from Box; x"},
		"too few":          {"a b c", nil, "a b c"},
		"less than half":   {"a b c d v w x y z", nil, "a b c d v w x y z"},
		"its own resource": {"a b c d", func(f *model.Function) { f.Resource = "Crate" }, "a b c d from Crate;"},
		"other words":      {"a b c d e", func(f *model.Function) { f.Results[0].Doc = "." }, "b c d e from Box; a"},
		"a secret": {"a b c d e", func(f *model.Function) {
			f.Results[0].Secret = true
		}, "b c d e from Box; a"},
		"another type": {"a b c d e", func(f *model.Function) {
			f.Results[0].Type = model.Type{Kind: model.KindList, Elem: &text}
		}, "b c d e from Box; a"},
	} {
		get := &model.Function{Name: "get", Token: "get", Args: fieldsNamed("a b c d"), Results: fieldsNamed(c.results)}
		if c.change != nil {
			c.change(get)
		}
		m := &model.Module{Functions: []*model.Function{get}, Resources: []*model.Resource{
			{Name: "Box", Token: "Box", Fields: fieldsNamed("a b c d e")},
			{Name: "Crate", Token: "Crate", Fields: fieldsNamed("a b c d e")},
		}}
		book := NewBook(&emit.Options{}, m)
		if got := borrowing(&book.Page("get").Outputs); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
		if book.Page("get").Inputs.Lender != nil || book.Page("Crate").Inputs.Lender != nil {
			t.Errorf("%s: what a program sets has to be described in full", name)
		}
	}
}

func TestABorrowerLendsNothing(t *testing.T) {
	m := &model.Module{Functions: []*model.Function{
		{Name: "first", Results: fieldsNamed("a b c d")},
		{Name: "second", Results: fieldsNamed("a b c d w x y z")},
		{Name: "third", Results: fieldsNamed("a b c d w x y z")},
	}}
	for _, f := range m.Functions {
		f.Token = f.Name
	}
	const want = "a b c d from first; w x y z"
	if got := borrowing(&NewBook(&emit.Options{}, m).Page("third").Outputs); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
