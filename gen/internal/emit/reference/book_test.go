package reference

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/model"
)

func field(name, python string, t model.Type) *model.Field {
	return &model.Field{Name: name, Python: python, Wire: name, Type: t}
}

func object(name string) model.Type { return model.Type{Kind: model.KindObject, Name: name} }

var text = model.Type{Kind: model.KindString}

// chain is a module whose resource holds a ring of types, each with a long description.
func chain(links int) *Book {
	first := field("firstLink", "first_link", object("Link000"))
	first.Immutable = true
	m := &model.Module{
		Resources: []*model.Resource{{
			Name: "Index", Token: "p:m/index:Index", Fields: []*model.Field{first, field("size", "size", text)},
		}},
		Functions: []*model.Function{{
			Name: "getIndex", Token: "p:m/getIndex:getIndex", Results: []*model.Field{first},
		}},
	}
	for i := range links {
		next := field("next", "next", object(fmt.Sprintf("Link%03d", (i+1)%links)))
		m.Objects = append(m.Objects,
			&model.Object{
				Name: fmt.Sprintf("Link%03d", i), Doc: strings.Repeat("x", 100_000), Fields: []*model.Field{next},
			})
	}
	return NewBook(&emit.Options{}, m)
}

func TestEachTypeIsOnOneSheetOfBoundedSize(t *testing.T) {
	var sheets []string
	for _, page := range chain(10).Pages {
		for _, sheet := range page.Sheets {
			sheets = append(sheets, fmt.Sprint(sheet.Stem, ":", len(sheet.Types)))
		}
	}
	if want := []string{"index_:4", "index_-types-2:4", "index_-types-3:2", "getIndex:0"}; !slices.Equal(sheets, want) {
		t.Errorf("got %v, want %v", sheets, want)
	}
}

func TestATypeThatManyPathsReachIsDescribedOnce(t *testing.T) {
	pkg := difftest.Doubling(64)
	sheets := NewBook(&emit.Options{}, pkg.Modules[0]).Pages[0].Sheets
	if len(sheets) != 1 || len(sheets[0].Types) != 64 {
		t.Errorf("%d sheets, with %d types on the first", len(sheets), len(sheets[0].Types))
	}
}

func TestANestedPropertyReplacesIfWhatHoldsItDoes(t *testing.T) {
	if got := chain(2).Type("Link001").Fields.Named("next").Marks(); !slices.Equal(got, []string{"replaces"}) {
		t.Errorf("got %v", got)
	}
}

func TestAPlainWordIsAFieldOnlyAmongItsNeighbours(t *testing.T) {
	book := chain(1)
	prose := book.NewProse(markup.Markdown,
		func(path []*model.Field) string { return fmt.Sprint(len(path), " fields") })
	const written = "`size`, first_link.next, `first_link.size`"
	for among, want := range map[*Fields]string{
		&book.Pages[0].Inputs:        "`1 fields`, `2 fields`, `first_link.size`",
		&book.Type("Link000").Fields: "`size`, `2 fields`, `first_link.size`",
	} {
		if got := prose.Render(written, among); got != want {
			t.Errorf("among %s: got %s, want %s", among.Anchor, got, want)
		}
	}
}

func TestSummary(t *testing.T) {
	for prose, want := range map[string]string{
		"A disk, e.g. an SSD. It persists.": "A disk, e.g. an SSD.",
		"One line\nand another. More.":      "One line",
		strings.Repeat("word ", 100):        strings.Repeat("word ", 40) + "…",
	} {
		if got := Summary(prose); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
