package site

import (
	"html"
	"regexp"
	"strconv"

	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/model"
)

// href leads from one sheet of a module to an anchor on any.
func href(from, to *reference.Sheet, anchor string) string {
	if from == to {
		return "#" + anchor
	}
	return to.Stem + ".html#" + anchor
}

// properties writes a list of properties, with the deprecated ones folded away at its end.
func (m *module) properties(w *writer, fields *reference.Fields) {
	current, deprecated := fields.Properties()
	m.propertyList(w, current)
	if len(deprecated) > 0 {
		w.raw(`<details class="fold"><summary>Deprecated (`, strconv.Itoa(len(deprecated)), ")</summary>\n")
		m.propertyList(w, deprecated)
		w.raw("</details>\n")
	}
}

func (m *module) propertyList(w *writer, properties []reference.Property) {
	if len(properties) == 0 {
		return
	}
	w.raw(`<dl class="properties">`, "\n")
	for _, p := range properties {
		// A script makes the name a link to itself, which would take a tenth of the site's bytes.
		w.raw(`<div id="`, p.Anchor(), `"><dt><a>`).spelled(fieldName(p.Field)).raw("</a>")
		if p.RenamedTo != "" {
			w.mark("deprecated").raw("</dt><dd><p>Renamed to ")
			propertyLink(w, p.In.Sheet, p.In.Named(p.RenamedTo))
			w.raw(".</p></dd></div>\n")
			continue
		}
		w.raw(" <code>")
		m.typeName(w, p, &p.Type)
		w.raw("</code>")
		for _, word := range p.Marks() {
			w.mark(word)
		}
		w.raw(m.history.property(p, ""), "</dt><dd>")
		m.description(w, p)
		w.raw("</dd></div>\n")
	}
	w.raw("</dl>\n")
}

func propertyLink(w *writer, from *reference.Sheet, p reference.Property) {
	w.raw(`<a href="`, href(from, p.In.Sheet, p.Anchor()), `"><code>`).spelled(fieldName(p.Field)).raw("</code></a>")
}

var codeSpan = regexp.MustCompile("`(\\w+)`")

func resourceLink(name, page string) string {
	if page == "" {
		return "<code>" + name + "</code>"
	}
	return `<a href="` + page + `.html">` + name + "</a>"
}

// shownValues is how many of an enum's values stand beside a property; its type has them all.
const shownValues = 8

func (m *module) description(w *writer, p reference.Property) {
	w.raw(m.deprecation(p.Deprecated, p.Doc, p.In), m.prose.Describe(p))
	w.raw(m.prose.Render(p.Encoding(), p.In))
	if named := m.Named(p, resourceLink); named != "" {
		w.raw(`<p class="aside">`, codeSpan.ReplaceAllString(named, "<code>$1</code>"), "</p>")
	}
	if fallback := p.Fallback(); fallback != "" {
		w.raw(`<p class="aside">`, markup.InlineHTML(fallback), "</p>")
	}
	enum := m.Type(p.Type.Leaf().Name)
	if enum == nil || enum.Enum == nil {
		return
	}
	w.raw(`<p class="aside">Values:`)
	values := enum.Enum.Values
	for _, v := range values[:min(len(values), shownValues)] {
		w.raw(" <code>").text(v.Value).raw("</code>")
	}
	if len(values) > shownValues {
		more := strconv.Itoa(len(values) - shownValues)
		w.raw(` and <a href="`, href(p.In.Sheet, enum.Sheet, enum.Name), `">`, more, " more</a>")
	}
	w.raw("</p>")
}

// deprecation is the notice to put before doc, unless that says the same.
func (m *module) deprecation(d *model.Deprecation, doc string, among *reference.Fields) string {
	if d == nil || d.Text() == doc {
		return ""
	}
	return notice(m.prose.Render(d.Text(), among))
}

var scalarNames = map[model.Kind]spellings{
	model.KindString:  {"string", "str", "string", "string"},
	model.KindInteger: {"number", "int", "int", "integer"},
	model.KindNumber:  {"number", "float", "float64", "number"},
	model.KindBoolean: {"boolean", "bool", "bool", "boolean"},
	model.KindAny:     {"any", "Any", "any", "any"},
	model.KindAsset: {
		"Asset | Archive", "pulumi.Asset | pulumi.Archive", "pulumi.AssetOrArchive", "asset or archive",
	},
}

// typeName writes a property's type, or a part of it, as each language does, with links to the named ones.
func (m *module) typeName(w *writer, p reference.Property, t *model.Type) {
	switch t.Kind {
	case model.KindList:
		before, after := spellings{"", "Sequence[", "[]", "list of "}, spellings{"[]", "]"}
		if t.Elem.Kind == model.KindUnion {
			before[0], after[0] = "(", ")[]"
		}
		m.typeName(w.spelled(before), p, t.Elem)
		w.spelled(after)
	case model.KindMap:
		m.typeName(w.spelled(spellings{"Record&lt;string, ", "Mapping[str, ", "map[string]", "map of "}), p, t.Elem)
		w.spelled(spellings{"&gt;", "]"})
	case model.KindUnion:
		for i := range t.Variants {
			if i > 0 {
				w.raw(" | ")
			}
			m.typeName(w, p, &t.Variants[i])
		}
	case model.KindObject, model.KindEnum:
		described := m.Type(t.Name)
		w.raw(`<a href="`, href(p.In.Sheet, described.Sheet, described.Name), `">`)
		w.around(t.Name, className(t.Name, m.Book.Module.Object(t.Name), p.In.Output || p.Output)).raw("</a>")
	default:
		w.spelled(scalarNames[t.Kind])
		if t.Kind == model.KindString && t.Format != "" {
			w.raw(" <small>", html.EscapeString(reference.FormatName(t.Format)), "</small>")
		}
	}
}
