package reference

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// What a function returns is mostly what a resource or another function has already described. Such a list borrows
// those descriptions: it names the properties, and links to the list that lends them.

// wording is what the likeliest lender is found by.
type wording struct{ name, doc string }

// fewestBorrowed is how many properties make it worth sending the reader to another list.
const fewestBorrowed = 4

// lend offers a finished list to later ones, unless that would send their readers on twice.
func (b *Book) lend(fields *Fields) {
	if fields.Lender != nil {
		return
	}
	for _, f := range fields.scope {
		if key := (wording{f.Name, f.Doc}); b.firstWith[key] == nil {
			b.firstWith[key] = fields
		}
	}
}

// borrow takes from the list that describes most of a function's outputs, if that is at least half of them.
func (b *Book) borrow(fields *Fields) {
	function := fields.Sheet.Page.Function
	if function == nil || !fields.Output || len(fields.List) < fewestBorrowed {
		return
	}
	var lenders []*Fields
	if resource := b.Page(function.Resource); resource != nil {
		lenders = append(lenders, &resource.Outputs)
	}
	for _, f := range fields.List {
		if first := b.firstWith[wording{f.Name, f.Doc}]; first != nil && !slices.Contains(lenders, first) {
			lenders = append(lenders, first)
		}
	}
	for _, lender := range lenders {
		same := slices.DeleteFunc(slices.Clone(fields.List), func(f *model.Field) bool {
			return !slices.ContainsFunc(lender.scope, func(other *model.Field) bool { return b.readAlike(f, other) })
		})
		if len(same) > len(fields.Borrowed) && len(same) >= fewestBorrowed && 2*len(same) >= len(fields.List) {
			fields.Lender, fields.Borrowed = lender, same
		}
	}
}

// readAlike reports whether one description holds for a reader of either field.
func (b *Book) readAlike(f, other *model.Field) bool {
	current := func(f *model.Field) bool { return f.Deprecated == nil && f.RenamedTo == "" }
	return f.Name == other.Name && f.Doc == other.Doc && f.Secret == other.Secret && f.Beta == other.Beta &&
		current(f) && current(other) && b.sameType(f.Type, other.Type)
}

func (b *Book) sameType(t, other model.Type) bool {
	return t.Kind == other.Kind && t.Format == other.Format && b.shapes.Home(t.Name) == b.shapes.Home(other.Name) &&
		(t.Elem == nil || b.sameType(*t.Elem, *other.Elem)) && slices.EqualFunc(t.Variants, other.Variants, b.sameType)
}

// Title is what a link to the list calls it: the name of its type, or else of its page.
func (fs *Fields) Title() string {
	if fs.Of != nil {
		return fs.Of.Name
	}
	return fs.Sheet.Page.Name
}
