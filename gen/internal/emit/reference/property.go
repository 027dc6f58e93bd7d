package reference

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

// Fields is one list of properties: a page's inputs or outputs, or the fields of a nested type.
type Fields struct {
	Anchor string // what each property's anchor starts with
	Sheet  *Sheet
	List   []*model.Field
	Of     *Type // nil at the top of a page
	// Borrowed are those of the List that the Lender describes. A resource lends all its properties by its outputs.
	Borrowed []*model.Field
	Lender   *Fields
	// These hold for the whole list, because of where it lies.
	Output, Immutable bool
	owner             comment.Owner
	// scope holds the fields that the list's prose can mean by a plain word.
	scope []*model.Field
}

// Property is a field with the list that it is in.
type Property struct {
	*model.Field
	In *Fields
}

// Properties returns those that a program has to set, then the rest, and apart from them the
// deprecated ones. It leaves out the borrowed.
func (fs *Fields) Properties() (current, deprecated []Property) {
	current = make([]Property, 0, len(fs.List))
	mandatory := 0
	for _, f := range fs.List {
		switch p := (Property{f, fs}); {
		case slices.Contains(fs.Borrowed, f):
		case p.RequiredOfProgram():
			current = slices.Insert(current, mandatory, p)
			mandatory++
		case f.Deprecated != nil || f.RenamedTo != "":
			deprecated = append(deprecated, p)
		default:
			current = append(current, p)
		}
	}
	return current, deprecated
}

// Named returns the property of that name, whose Field is nil if there is none.
func (fs *Fields) Named(name string) Property {
	if at := slices.IndexFunc(fs.List, func(f *model.Field) bool { return f.Name == name }); at >= 0 {
		return Property{fs.List[at], fs}
	}
	return Property{}
}

// size estimates the list, in the unit of sheetSize.
func (fs *Fields) size() int {
	size := 0
	for _, f := range fs.List {
		size += 350 + len(fs.Anchor) + 4*len(f.Name) + 2*len(f.Type.Leaf().Name) + len(f.Doc)
	}
	return size
}

// Anchor is the property's id on its sheet.
func (p Property) Anchor() string { return p.In.Anchor + "." + p.Name }

// RequiredOfProgram reports whether a program has to set the property.
func (p Property) RequiredOfProgram() bool { return !p.In.Output && p.Field.RequiredOfProgram() }

// Replaces reports whether changing the property replaces the resource.
func (p Property) Replaces() bool {
	return !p.In.Output && !p.Output && (p.Immutable || p.In.Immutable)
}

// Path returns the fields that lead from the top of a page to this one, which is the last.
func (p Property) Path() []*model.Field {
	if p.In.Of == nil {
		return []*model.Field{p.Field}
	}
	return append(p.In.Of.Holder.Path(), p.Field)
}

// Marks returns the words that flag the property.
func (p Property) Marks() []string {
	var marks []string
	for _, mark := range [...]struct {
		word    string
		applies bool
	}{
		{"required", p.RequiredOfProgram()},
		{"replaces", p.Replaces()},
		{"output", p.Output && !p.In.Output},
		{"secret", p.Secret},
		{"beta", p.Beta},
		{"deprecated", p.Deprecated != nil},
	} {
		if mark.applies {
			marks = append(marks, mark.word)
		}
	}
	return marks
}

// ValueMarks returns the words that flag an enum's value.
func ValueMarks(v model.EnumValue) []string {
	var marks []string
	if v.Beta {
		marks = append(marks, "beta")
	}
	if v.Deprecated != nil {
		marks = append(marks, "deprecated")
	}
	return marks
}

// NeedsNotice reports whether something is deprecated, in words that its doc lacks.
func NeedsNotice(d *model.Deprecation, doc string) bool {
	return d != nil && !strings.Contains(doc, d.Text())
}

// Fallback says, in prose, what happens when a program leaves the property out.
func (p Property) Fallback() string {
	if p.In.Output {
		return ""
	}
	return comment.Fallback(p.Field, p.In.owner)
}

// Encoding says, in prose, how a bytes field is written.
func (p Property) Encoding() string { return comment.Encoding(p.Field) }

// FormatName says what a string of some format holds: "duration" for "google-duration".
func FormatName(format string) string {
	if format == "byte" {
		return "base64"
	}
	return strings.TrimPrefix(format, "google-")
}
