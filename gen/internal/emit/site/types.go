package site

import (
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/model"
)

// nestedTypes describes the types of one sheet.
func (m *module) nestedTypes(types []*reference.Type) string {
	w := m.blank()
	for _, t := range types {
		w.raw("<section id=", t.Name, "><h3").class(classOfType(t)).raw(">", t.Name, "</h3>")
		pathTo(w, t)
		w.raw(m.deprecation(t.Lineage().Deprecated, "", &t.Fields))
		if t.Enum != nil {
			m.enumValues(w, t)
		} else {
			w.raw(m.prose.Render(t.Object.Doc, &t.Fields))
			m.properties(w, &t.Fields)
		}
		w.raw("</section>\n")
	}
	return w.String()
}

// class says what a program calls a type. An object has one class for inputs and another for outputs.
type class struct {
	side    string // "i" or "o", and empty for an enum
	unusual string // the class for inputs, if that is not the type's name with Args
}

// classOf takes nil for an enum.
func classOf(name string, o *model.Object, output bool) class {
	switch {
	case o == nil:
		return class{}
	case output || !o.Input:
		return class{side: "o"}
	case o.Symbol(name+"Args") != name+"Args":
		return class{"i", o.Symbol(name + "Args")}
	}
	return class{side: "i"}
}

func classOfType(t *reference.Type) class { return classOf(t.Name, t.Object, t.Fields.Output) }

// class adds the attributes by which spelling.js names a type.
func (w *writer) class(c class) *writer {
	if c.side != "" {
		w.raw(" class=", c.side)
	}
	return w.unusual(spelling{python: c.unusual}, spelling{})
}

// pathTo writes the path to a type from the top of its page, with a link back to what holds it.
func pathTo(w *writer, t *reference.Type) {
	if t.Enum != nil {
		w.raw("<p>The values of ")
	} else {
		w.raw("<p>The type of ")
	}
	w.raw("<a href=", href(t.Sheet, t.Holder.In.Sheet, t.Holder.Anchor()), ">", fieldPath(t.Holder.Path()), "</a>")
	if t.Fields.Output {
		w.mark("output")
	}
	w.raw("</p>\n")
}

func (m *module) enumValues(w *writer, t *reference.Type) {
	w.raw("<dl class=values>\n")
	for _, v := range t.Enum.Values {
		w.raw("<dt id=", t.Name, ".", v.Name)
		w.unusual(spelling{python: v.Python, golang: v.Go}, spelling{python: v.Value, golang: t.Name + v.Name})
		w.raw(">").text(v.Value)
		for _, word := range reference.ValueMarks(v) {
			w.mark(word)
		}
		w.raw(m.history.property(t.Holder, v.Value))
		w.definition(m.deprecation(v.Deprecated, v.Doc, t.Holder.In), m.prose.Render(v.Doc, t.Holder.In))
		w.raw("\n")
	}
	w.raw("</dl>")
}
