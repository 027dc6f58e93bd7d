// Package reference lays out a module's documentation for the docs and site targets: which pages
// there are, where each type is described, and what there is to say about each property.
package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

// Book is the documentation of one module.
type Book struct {
	Package *model.Header
	Module  *model.Module
	// Pages holds the resources, then the functions. A module that only keeps a former name has none.
	Pages []*Page
	// Layout holds the same pages in the order in which they take their types. One that is known by more
	// names, or has a shorter one, is likelier to be read, and so is first to describe what others also have.
	Layout []*Page
	apis   []string // as in emit.Options
	types  map[string]*Type
	// described holds the types that have a section of their own, by the home of their shape.
	described map[string][]*Type
	shapes    *shape.Shapes
	// firstWith holds the first list to describe a property in those words.
	firstWith map[wording]*Fields
	// families holds the current pages that are related to each other.
	families map[string][]*Page
	// names holds the fields that prose anywhere in the module can mention.
	names map[string]*model.Field
	// linked holds the resources of other modules that the pages link to.
	linked map[string]bool
}

// Page documents a resource or a function.
type Page struct {
	Name, Token string
	*model.Docs
	model.Lineage
	Beta bool
	// One of these is set.
	Resource *model.Resource
	Function *model.Function

	Usage           []Example
	Inputs, Outputs Fields
	// Sheets are the files of the page. The first is the page itself; further ones hold the nested
	// types that would make it too large.
	Sheets []*Sheet
	// Types are those that no earlier page reaches, each after what holds it. Not all are on the Sheets.
	Types []*Type
}

// Sheet is one file.
type Sheet struct {
	Stem  string // its name, with no extension
	Page  *Page
	Types []*Type
	size  int
}

// Shared is NewBook, worked out once for all the targets that ask. Nothing changes a Book once it is made.
func Shared(options *emit.Options, m *model.Module) *Book {
	return emit.Share(options.Shared, m, "book", func() *Book { return NewBook(options, m) })
}

// NewBook lays out a module.
func NewBook(options *emit.Options, m *model.Module) *Book {
	b := &Book{
		Package: &options.Package, Module: m, apis: options.APIs, linked: map[string]bool{},
		shapes:    shape.Shared(options.Shared, m).Split(flagsOf),
		described: map[string][]*Type{}, firstWith: map[wording]*Fields{},
		types: map[string]*Type{}, families: map[string][]*Page{}, names: map[string]*model.Field{},
	}
	if m.RenamedTo != "" {
		return b
	}
	for _, r := range m.Resources {
		page := b.addPage(&Page{
			Name: r.Name, Token: r.Token, Docs: &r.Docs, Lineage: r.Lineage, Beta: r.Beta, Resource: r,
		})
		outputs := slices.DeleteFunc(slices.Clone(r.Fields), func(f *model.Field) bool { return !f.Output })
		outputs = slices.Insert(outputs, 0, idOutput)
		page.Inputs = Fields{Anchor: r.Name, Sheet: page.Sheets[0], List: r.Inputs(), scope: r.Fields}
		page.Outputs = Fields{Anchor: r.Name, Sheet: page.Sheets[0], List: outputs, scope: r.Fields, Output: true}
	}
	for _, f := range m.Functions {
		page := b.addPage(&Page{
			Name: f.Name, Token: f.Token, Docs: &f.Docs, Lineage: f.Lineage, Beta: f.Beta, Function: f,
		})
		page.Inputs = Fields{
			Anchor: "args", Sheet: page.Sheets[0], List: f.Args, scope: f.Args, owner: comment.OfFunction,
		}
		page.Outputs = Fields{Anchor: "result", Sheet: page.Sheets[0], List: f.Results, scope: f.Results, Output: true}
	}
	b.Layout = slices.Clone(b.Pages)
	slices.SortStableFunc(b.Layout, func(x, y *Page) int {
		return cmp.Or(x.rank()-y.rank(), len(y.KnownAs)-len(x.KnownAs), len(x.Name)-len(y.Name))
	})
	for _, page := range b.Layout {
		if page.RenamedTo == "" {
			b.addExamples(page)
			b.addTypes(page)
		}
	}
	return b
}

// rank puts resources before functions, and of each the derived last.
func (p *Page) rank() (rank int) {
	if p.Function != nil {
		rank += 2
	}
	if p.IsDerived() {
		rank++
	}
	return rank
}

var idOutput = &model.Field{
	Name: "id", Python: "id", Go: "ID", Output: true, Type: model.Type{Kind: model.KindString},
	Doc: "The id that Pulumi knows the resource by, in the first of its import formats.",
}

// stem names the file of a resource or function, apart from the module's index.
func stem(name string) string {
	if strings.EqualFold(name, "index") {
		return "index_"
	}
	return model.FileStem(name)
}

func (b *Book) addPage(page *Page) *Page {
	page.Sheets = []*Sheet{{Stem: stem(page.Name), Page: page}}
	b.Pages = append(b.Pages, page)
	if page.RenamedTo == "" {
		b.families[page.family()] = append(b.families[page.family()], page)
	}
	return page
}
