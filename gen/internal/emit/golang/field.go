package golang

import (
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// field is a field with its Go type, comment and tag, which several declarations use.
type field struct {
	*model.Field
	form        gotype.Form // of a value that is present
	doc, notice doc         // the notice is the last paragraph of a deprecated field's doc
	tag         string
}

func (m *module) fields(list []*model.Field, owner comment.Owner) []field {
	fields := make([]field, len(list))
	for i, f := range list {
		text := comment.Field(m.Module, f, owner)
		if leaf := f.Type.Leaf(); leaf.Kind == model.KindUnion {
			text += "\n" + m.variants(leaf)
		}
		deprecated := sdk.FieldDeprecation(f, list, func(f *model.Field) string { return f.Go })
		fields[i] = field{
			f, gotype.Of(m.Module, &f.Type), memberDoc(text, deprecated), memberDoc("", deprecated),
			"`pulumi:\"" + f.Name + "\"`",
		}
	}
	return fields
}

// undescribed returns fields for a declaration that programs seldom use, in a file that describes them already.
func undescribed(fields []field) []field {
	fields = slices.Clone(fields)
	for i := range fields {
		fields[i].doc = fields[i].notice
	}
	return fields
}

// variants says what a union takes, which its Go type cannot.
func (m *module) variants(union *model.Type) string {
	choices := make([]string, len(union.Variants))
	for i, variant := range union.Variants {
		form := gotype.Of(m.Module, &variant)
		choices[i] = form.Literal()
		if form.Name != "" && !m.Object(form.Name).Input {
			choices[i] = form.Plain()
		}
		if f := sdk.Discriminator(m.Module, union, &variant); f != nil {
			choices[i] += " (" + f.Go + " " + strconv.Quote(variant.Tag) + ")"
		}
	}
	return "A value is one of: " + strings.Join(choices, ", ") + "."
}

// formIn is the field's form in a struct that has that Presence.
func (f *field) formIn(present sdk.Presence) gotype.Form {
	if present(f.Field) {
		return f.form
	}
	return f.form.Optional()
}

// typeName picks one of a form's Go types.
type typeName func(gotype.Form) string

func (m *module) fieldRows(fields []field, present sdk.Presence, typeOfForm typeName) {
	rows := make([]row, len(fields))
	for i := range fields {
		f := &fields[i]
		rows[i] = row{f.doc, f.Go, typeOfForm(f.formIn(present)), f.tag}
	}
	m.rows(rows)
}

// structure declares a struct.
func (m *module) structure(name string, d doc, fields []field, present sdk.Presence, typeOfForm typeName) {
	m.body = d.appendTo(m.body, "")
	m.around(structType, &names{self: name}, func() { m.fieldRows(fields, present, typeOfForm) })
}

// inputStruct declares a struct of inputs that resolves to the struct named plainName.
func (m *module) inputStruct(name, plainName string, d doc, fields []field, present sdk.Presence) {
	m.structure(name, d, fields, present, gotype.Form.Input)
	m.add(elementTypeMethod, &names{self: name, plain: plainName})
}
