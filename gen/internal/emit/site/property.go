package site

import (
	"regexp"
	"strconv"
	"strings"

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
	if fields.Lender != nil {
		borrowed(w, fields)
	}
	current, deprecated := fields.Properties()
	m.propertyList(w, current)
	if len(deprecated) > 0 {
		w.raw("<details class=fold><summary>Deprecated (", strconv.Itoa(len(deprecated)), ")</summary>")
		m.propertyList(w, deprecated)
		w.raw("</details>")
	}
}

// borrowed names the properties that another list describes, and gives each its anchor.
func borrowed(w *writer, fields *reference.Fields) {
	lender := fields.Lender
	section := "inputs"
	if lender.Of != nil {
		section = lender.Anchor
	} else if lender.Sheet.Page.Function != nil {
		section = "outputs"
	}
	w.raw("<p class=borrowed data-anchor=", lender.Anchor, ">As in <a href=", href(fields.Sheet, lender.Sheet, section))
	w.raw(">", lender.Title(), "</a>:")
	for _, f := range fields.Borrowed {
		w.raw(" <var id=", fields.Anchor, ".", f.Name).unusual(spellingOfField(f), usual(f.Name))
		w.raw(">", f.Name, "</var>")
	}
	w.raw("</p>\n")
}

func (m *module) propertyList(w *writer, properties []reference.Property) {
	if len(properties) == 0 {
		return
	}
	w.raw("<dl class=properties>\n")
	for _, p := range properties {
		w.raw("<dt id=", p.In.Anchor, ".", p.Name).unusual(spellingOfField(p.Field), usual(p.Name)).raw(">", p.Name)
		if p.RenamedTo != "" {
			w.mark("deprecated").raw("<dd>Renamed to ")
			successor := p.In.Named(p.RenamedTo)
			w.raw("<a href=#", successor.Anchor(), "><code>").spelled(spellingOfField(successor.Field))
			w.raw("</code></a>.\n")
			continue
		}
		w.raw(" <code>")
		m.typeName(w, p, &p.Type)
		w.raw("</code>")
		for _, word := range p.Marks() {
			w.mark(word)
		}
		w.raw(m.history.property(p, ""))
		w.definition(m.deprecation(p.Deprecated, p.Doc, p.In), m.prose.Describe(p))
		m.asides(w, p)
		w.raw("\n")
	}
	w.raw("</dl>")
}

// definition starts what describes a property or a value. A lone paragraph needs no element of its own.
func (w *writer) definition(notice, prose string) {
	if text, rest, _ := strings.Cut(prose, "</p>"); rest == "" {
		prose = strings.TrimPrefix(text, "<p>")
	}
	w.raw("<dd>", notice, prose)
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

func (m *module) asides(w *writer, p reference.Property) {
	if encoding := p.Encoding(); encoding != "" {
		w.raw(m.prose.Render(encoding, p.In))
	}
	if named := m.Named(p, resourceLink); named != "" {
		w.raw("<p class=aside>", codeSpan.ReplaceAllString(named, "<code>$1</code>"))
	}
	if fallback := p.Fallback(); fallback != "" {
		w.raw("<p class=aside>", markup.InlineHTML(fallback))
	}
	enum := m.Type(p.Type.Leaf().Name)
	if enum == nil || enum.Enum == nil {
		return
	}
	values, separator := enum.Enum.Values, ""
	w.raw("<p class=aside>Values: <samp>")
	for _, v := range values[:min(len(values), shownValues)] {
		w.raw(separator).text(v.Value)
		separator = ", "
	}
	w.raw("</samp>")
	if len(values) > shownValues {
		more := strconv.Itoa(len(values) - shownValues)
		w.raw(" and <a href=", href(p.In.Sheet, enum.Sheet, enum.Name), ">", more, " more</a>")
	}
}

// deprecation is the notice to put before doc, unless that says the same.
func (m *module) deprecation(d *model.Deprecation, doc string, among *reference.Fields) string {
	if !reference.NeedsNotice(d, doc) {
		return ""
	}
	return notice(m.prose.Render(d.Text(), among))
}

// typeName writes a property's type, or a part of it, in the words that spelling.js reads.
func (m *module) typeName(w *writer, p reference.Property, t *model.Type) {
	switch t.Kind {
	case model.KindList, model.KindMap:
		w.raw(string(t.Kind), " of ")
		if t.Elem.Kind == model.KindUnion {
			w.raw("(")
			defer w.raw(")")
		}
		m.typeName(w, p, t.Elem)
	case model.KindUnion:
		for i := range t.Variants {
			if i > 0 {
				w.raw(" | ")
			}
			m.typeName(w, p, &t.Variants[i])
		}
	case model.KindObject, model.KindEnum:
		described := m.Type(t.Name)
		w.raw("<a href=", href(p.In.Sheet, described.Sheet, described.Name))
		w.class(classOf(t.Name, m.Book.Module.Object(t.Name), p.In.Output || p.Output)).raw(">", t.Name, "</a>")
	case model.KindAsset:
		w.raw("asset or archive")
	default:
		w.raw(string(t.Kind))
		if t.Kind == model.KindString && t.Format != "" {
			w.raw(" <small>").text(reference.FormatName(t.Format)).raw("</small>")
		}
	}
}
