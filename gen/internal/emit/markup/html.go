package markup

import (
	"html"
	"strconv"
	"strings"
)

// FieldNamer writes a field's name or dotted path that prose mentions, or returns nothing if there is
// no such field. Its answer goes into the output as it is.
type FieldNamer func(name string) string

// HTML renders prose as paragraphs, lists and so on. namer may be nil.
func HTML(prose string, namer FieldNamer) string {
	w := htmlWriter{namer: namer}
	w.Grow(len(prose) + len("<p></p>"))
	w.blocks(parse(prose))
	return w.String()
}

// InlineHTML renders one line of prose with no element around it.
func InlineHTML(line string) string {
	var w htmlWriter
	w.spans(line, false)
	return w.String()
}

var textEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Text escapes text for HTML outside a tag, where quotes may stay as they are.
func Text(text string) string { return textEscaper.Replace(text) }

type htmlWriter struct {
	strings.Builder
	namer FieldNamer
}

func (w *htmlWriter) write(texts ...string) {
	for _, text := range texts {
		w.WriteString(text)
	}
}

func (w *htmlWriter) blocks(blocks []block) {
	for _, b := range blocks {
		switch b.kind {
		case paragraph:
			w.around("<p>", b.text, "</p>", false)
		case heading: // a real one would break into the page's outline
			w.around("<p><strong>", b.text, "</strong></p>", false)
		case listing:
			w.write(`<pre tabindex="0"><code>`, Text(b.text), "</code></pre>")
		case bullets:
			w.list("<ul>", b.blocks, "</ul>")
		case numbers:
			w.list(`<ol start="`+strconv.Itoa(b.start)+`">`, b.blocks, "</ol>")
		case table:
			w.table(b.blocks)
		}
	}
}

func (w *htmlWriter) list(opening string, items []block, closing string) {
	w.write(opening)
	for _, item := range items {
		w.write("<li>")
		w.blocks(item.blocks)
		w.write("</li>")
	}
	w.write(closing)
}

func (w *htmlWriter) table(rows []block) {
	w.write("<table>")
	tag := "th>"
	for _, row := range rows {
		w.write("<tr>")
		for _, cell := range row.blocks {
			w.around("<"+tag, cell.text, "</"+tag, false)
		}
		w.write("</tr>")
		tag = "td>"
	}
	w.write("</table>")
}

func (w *htmlWriter) around(opening, text, closing string, linked bool) {
	w.write(opening)
	w.spans(text, linked)
	w.write(closing)
}

func (w *htmlWriter) spans(text string, linked bool) {
	spans(text, linked, func(s span) {
		switch name := s.fieldName(w.namer); {
		case name != "":
			w.write("<code>", name, "</code>")
		case s.kind == code:
			w.write("<code>", Text(s.text), "</code>")
		case s.kind == link && s.text == "":
			w.write(`<a href="`, html.EscapeString(s.url), `">`, html.EscapeString(s.url), "</a>")
		case s.kind == link:
			w.around(`<a href="`+html.EscapeString(s.url)+`">`, s.text, "</a>", true)
		case s.kind == strong:
			w.around("<strong>", s.text, "</strong>", linked)
		case s.kind == emphasis:
			w.around("<em>", s.text, "</em>", linked)
		default:
			w.write(strings.ReplaceAll(Text(s.text), "\n", "<br>"))
		}
	})
}

func (s span) fieldName(namer FieldNamer) string {
	if namer == nil || s.kind != code && s.kind != word {
		return ""
	}
	return namer(s.text)
}
