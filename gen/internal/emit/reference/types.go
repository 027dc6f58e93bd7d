package reference

import (
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

// Type is a nested type. It is described on the first page that reaches it, unless it repeats another.
type Type struct {
	Name string
	// One of these is set.
	Object *model.Object
	Enum   *model.Enum

	Fields Fields // of an Object
	Sheet  *Sheet // nil for a repeat
	// Holder is the first property that has this type.
	Holder Property
	// Original is the type whose description stands for this one.
	Original *Type
}

// Type returns the nested type that describes the one of that name, or nil.
func (b *Book) Type(name string) *Type {
	t := b.types[name]
	if t != nil && t.Original != nil {
		return t.Original
	}
	return t
}

// Lineage is that of the object or enum.
func (t *Type) Lineage() model.Lineage {
	if t.Enum != nil {
		return t.Enum.Lineage
	}
	return t.Object.Lineage
}

func (b *Book) addTypes(page *Page) {
	page.Sheets[0].size = page.Inputs.size() + page.Outputs.size()
	b.borrow(&page.Outputs)
	b.addFieldTypes(page, &page.Inputs)
	b.addFieldTypes(page, &page.Outputs)
	b.lend(&page.Outputs)
}

func (b *Book) addFieldTypes(page *Page, fields *Fields) {
	for i, f := range fields.List {
		if f.RenamedTo != "" {
			continue
		}
		b.noteName(f)
		b.noteLinks(Property{f, fields})
		var twin *model.Type
		if fields.Of != nil && fields.Of.Original != nil {
			twin = &fields.Of.Original.Object.Fields[i].Type
		}
		b.addType(page, &f.Type, Property{f, fields}, twin)
	}
}

// addType takes, for a holder that lies in a repeat, the type that stands in its place in the original.
func (b *Book) addType(page *Page, t *model.Type, holder Property, twin *model.Type) {
	t = t.Leaf()
	for i := range t.Variants {
		var variant *model.Type
		if twin != nil {
			variant = &twin.Leaf().Variants[i]
		}
		b.addType(page, &t.Variants[i], holder, variant)
	}
	if t.Name == "" || b.types[t.Name] != nil {
		return
	}
	added, shape := b.newType(t, holder), b.shapes.Home(t.Name)
	b.types[t.Name], page.Types = added, append(page.Types, added)
	if twin != nil {
		added.Original = b.Type(twin.Leaf().Name)
	} else {
		added.Original = originalOf(added, page, b.described[shape])
	}
	if added.Original != nil {
		b.addFieldTypes(page, &added.Fields)
		return
	}
	page.place(added)
	b.borrow(&added.Fields)
	b.addFieldTypes(page, &added.Fields)
	b.lend(&added.Fields)
	b.described[shape] = append(b.described[shape], added) // only now has each of its fields a type to repeat
}

func (b *Book) newType(t *model.Type, holder Property) *Type {
	added := &Type{Name: t.Name, Holder: holder}
	if t.Kind == model.KindEnum {
		added.Enum = b.Module.Enum(t.Name)
		return added
	}
	added.Object = b.Module.Object(t.Name)
	added.Fields = Fields{
		Anchor: t.Name, List: added.Object.Fields, Of: added, owner: comment.OfObject, scope: added.Object.Fields,
		Output: holder.In.Output || holder.Output, Immutable: holder.Replaces(),
	}
	return added
}

// flagsOf lists what a page shows of an object's fields, and an SDK may not.
func flagsOf(o *model.Object) string {
	var flags strings.Builder
	for _, f := range o.Fields {
		for _, mark := range (Property{f, &Fields{}}).Marks() {
			flags.WriteString(mark)
		}
		flags.WriteString(f.Type.Leaf().Format + " " + f.RenamedTo + ";")
	}
	return flags.String()
}

// originalOf picks, from the types of the same shape, one that can stand for t. It has to have the right
// marks, and is best on the same page. For what a function returns, any will do.
func originalOf(t *Type, page *Page, sameShape []*Type) (original *Type) {
	for _, other := range sameShape {
		sameMarks := other.Fields.Output == t.Fields.Output && other.Fields.Immutable == t.Fields.Immutable
		switch {
		case sameMarks && other.Sheet.Page == page:
			return other
		case original == nil && (sameMarks || page.Function != nil && t.Fields.Output):
			original = other
		}
	}
	return original
}

// sheetSize is where types go on to a further sheet. It is an estimate in bytes of HTML, once the site's script has
// spelled each name in every language.
const sheetSize = 500_000

// place puts a type on the page's last sheet, or on a new one.
func (p *Page) place(t *Type) {
	size := 600 + 12*len(t.Name) + t.Fields.size()
	if t.Enum != nil {
		for _, v := range t.Enum.Values {
			size += 150 + 2*len(t.Name) + 5*len(v.Value) + len(v.Doc)
		}
	} else {
		size += len(t.Object.Doc)
	}
	sheet := p.Sheets[len(p.Sheets)-1]
	if sheet.size+size > sheetSize {
		sheet = &Sheet{Stem: p.Sheets[0].Stem + "-types-" + strconv.Itoa(len(p.Sheets)+1), Page: p}
		p.Sheets = append(p.Sheets, sheet)
	}
	sheet.size += size
	sheet.Types = append(sheet.Types, t)
	t.Sheet, t.Fields.Sheet = sheet, sheet
}
