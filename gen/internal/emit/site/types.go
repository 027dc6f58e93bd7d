package site

import (
	"strconv"

	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// nestedTypes describes the types of one sheet.
func (m *module) nestedTypes(types []*reference.Type) string {
	w := m.blank()
	for _, t := range types {
		w.raw(`<section class="type" id="`, t.Name, `"><header><h3><a>`).around(t.Name, classOf(t)).raw("</a></h3><p>")
		m.pathTo(w, t)
		w.raw("</p></header>\n", m.deprecation(t.Lineage().Deprecated, "", &t.Fields))
		if t.Enum != nil {
			m.enumValues(w, t)
		} else {
			w.raw(m.prose.Render(t.Object.Doc, &t.Fields))
			m.forms(w, t)
			m.properties(w, &t.Fields)
		}
		repeats(w, t.Repeats)
		w.raw("</section>\n")
	}
	return w.String()
}

// className spells a type as its module has it. An object is two classes in Python; o is nil for an enum.
func className(name string, o *model.Object, output bool) spellings {
	python := name
	switch {
	case o == nil:
	case output || !o.Input:
		python = "outputs." + name
	default:
		python = o.Symbol(name + "Args")
	}
	return spellings{name, python, name, name}
}

func classOf(t *reference.Type) spellings { return className(t.Name, t.Object, t.Fields.Output) }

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
func (m *module) forms(w *writer, t *reference.Type) {
	module, types := m.Book.Module.Name+".", snippet.Alias(m.Book.Package)+".types."
	name, python := module+t.Name, module+classOf(t)[snippet.Python]
	w.raw(`<p class="aside ts py go">`)
	if t.Fields.Output || !t.Object.Input {
		w.raw("Read as <code>").around(t.Name, spellings{types + "output." + name, python, name}).raw("</code></p>\n")
		return
	}
	w.raw("Set with <code>").around(name, spellings{types + "input." + name, python, python}).raw("</code>")
	w.spelled(spellings{snippet.Python: " or a dict"}).raw("</p>\n")
}

// repeats names the types that a description also stands for, and gives each its anchor.
func repeats(w *writer, types []*reference.Type) {
	if len(types) == 0 {
		return
	}
	w.raw(`<details class="fold repeats"><summary>The same under other names (`, strconv.Itoa(len(types)))
	w.raw(")</summary><ul>\n")
	for _, t := range types {
		w.raw(`<li id="`, t.Name, `">`).around(t.Name, classOf(t)).raw("</li>\n")
	}
	w.raw("</ul></details>\n")
}

func (m *module) enumValues(w *writer, t *reference.Type) {
	w.raw(`<dl class="properties values">`, "\n")
	for _, v := range t.Enum.Values {
		anchor := t.Name + "." + v.Name
		w.raw(`<div id="`, anchor, `"><dt><a>`).text(v.Value).raw(`</a> <code class="ts py go">`)
		w.around(t.Name, spellings{anchor, t.Name + "." + v.Python, v.Go}).raw("</code>")
		for _, word := range reference.ValueMarks(v) {
			w.mark(word)
		}
		w.raw(m.history.property(t.Holder, v.Value), "</dt><dd>")
		w.raw(m.deprecation(v.Deprecated, v.Doc, t.Holder.In), m.prose.Render(v.Doc, t.Holder.In), "</dd></div>\n")
	}
	w.raw("</dl>\n")
}
