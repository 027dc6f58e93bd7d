package site

import (
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
)

// nestedTypes describes the types of one sheet.
func (m *module) nestedTypes(types []*reference.Type) string {
	w := m.blank()
	for _, t := range types {
		w.raw(`<section class="type" id="`, t.Name, `"><header><h3><a href="#`, t.Name, `">`, t.Name, "</a></h3><p>")
		m.pathTo(w, t)
		w.raw("</p></header>\n", m.deprecation(t.Lineage().Deprecated, "", &t.Fields))
		if t.Enum != nil {
			m.enumValues(w, t)
		} else {
			w.raw(m.prose.Render(t.Object.Doc, &t.Fields))
			w.raw(`<p class="aside in ts py go">`).spelled(m.forms(t)).raw("</p>\n")
			m.properties(w, &t.Fields)
		}
		w.raw("</section>\n")
	}
	return w.String()
}

// pathTo writes the path to a type from the top of its page, with a link back to what holds it.
func (m *module) pathTo(w *writer, t *reference.Type) {
	if t.Enum != nil {
		w.raw("The values of ")
	} else {
		w.raw("The type of ")
	}
	w.raw(`<a href="`, href(t.Sheet, t.Holder.In.Sheet, t.Holder.Anchor()), `">`)
	w.raw("<code>", fieldPath(t.Holder.Path()), "</code></a>")
	if t.Fields.Output {
		w.mark("output")
	}
}

// forms names the classes that stand for an object type.
func (m *module) forms(t *reference.Type) spellings {
	o, qualifier := t.Object, m.Book.Module.Name+"."
	code := func(name string) string { return "<code>" + name + "</code>" }
	types := snippet.Alias(m.Book.Package) + ".types."
	if t.Fields.Output || !o.Input {
		return spellings{
			"Read as " + code(types+"output."+qualifier+o.Name),
			"Read as " + code(qualifier+"outputs."+o.Name),
			"Read as " + code(qualifier+o.Name),
		}
	}
	args := "Set with " + code(qualifier+o.Symbol(o.Name+"Args"))
	return spellings{"Set with " + code(types+"input."+qualifier+o.Name), args + " or a dict", args}
}

func (m *module) enumValues(w *writer, t *reference.Type) {
	w.raw(`<dl class="properties values">`, "\n")
	for _, v := range t.Enum.Values {
		anchor := t.Name + "." + v.Name
		w.raw(`<div id="`, anchor, `"><dt><a href="#`, anchor, `">`).text(v.Value).raw("</a> <code>")
		w.spelled(spellings{anchor, t.Name + "." + v.Python, v.Go}).raw("</code>")
		for _, word := range reference.ValueMarks(v) {
			w.mark(word)
		}
		w.raw(m.history.property(t.Holder, v.Value), "</dt><dd>")
		w.raw(m.deprecation(v.Deprecated, v.Doc, t.Holder.In), m.prose.Render(v.Doc, t.Holder.In), "</dd></div>\n")
	}
	w.raw("</dl>\n")
}
