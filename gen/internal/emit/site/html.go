package site

import (
	"bytes"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// writer builds HTML. The parts of a page that repeat by the hundred are written with it, at ten
// times the speed of a template. They leave out the quotes and end tags that HTML does not need.
type writer struct{ bytes.Buffer }

// raw adds markup, or names from the model, which are identifiers.
func (w *writer) raw(parts ...string) *writer {
	for _, part := range parts {
		w.WriteString(part)
	}
	return w
}

func (w *writer) text(text string) *writer { return w.raw(markup.Text(text)) }

func (w *writer) mark(word string) *writer { return w.raw(" <mark>", word, "</mark>") }

// spelling is a name or a dotted path in each language. YAML's is TypeScript's.
type spelling struct{ typescript, python, golang string }

func spellingOfField(f *model.Field) spelling { return spelling{f.Name, f.Python, f.Go} }

// unusual adds, as attributes, the spellings that spelling.js would not work out by itself.
func (w *writer) unusual(actual, usual spelling) *writer {
	if actual.python != usual.python {
		w.raw(` data-py="`, actual.python, `"`)
	}
	if actual.golang != usual.golang {
		w.raw(` data-go="`, actual.golang, `"`)
	}
	return w
}

func usual(name string) spelling {
	return spelling{name, model.UsualPython(name), reference.UsualGo(name)}
}

// spelled adds a name for spelling.js to show in the reader's language.
func (w *writer) spelled(s spelling) *writer {
	if s.python == s.typescript && s.golang == s.typescript {
		return w.raw(s.typescript)
	}
	return w.raw("<var").unusual(s, usual(s.typescript)).raw(">", s.typescript, "</var>")
}

func spelled(s spelling) string { return new(writer).spelled(s).String() }

func fieldPath(path []*model.Field) string {
	whole := spellingOfField(path[0])
	for _, f := range path[1:] {
		whole = whole.then(spellingOfField(f))
	}
	return spelled(whole)
}

func (s spelling) then(next spelling) spelling {
	return spelling{s.typescript + "." + next.typescript, s.python + "." + next.python, s.golang + "." + next.golang}
}

// languageClasses are the classes by which the style sheet shows one of snippet.Languages at a time.
var languageClasses = [len(snippet.Languages)]string{"ts", "py", "go", "yaml"}

// codeBlocks shows a piece of code in each language.
func (m *module) codeBlocks(code [len(snippet.Languages)]string) string {
	w := m.blank()
	for language, text := range code {
		w.raw("<pre class=", languageClasses[language], ">").text(text).raw("</pre>")
	}
	return w.String()
}

func (m *module) formBlocks(forms reference.Forms) string {
	var code [len(forms)]string
	for language, lines := range forms {
		code[language] = strings.Join(lines, "\n")
	}
	return m.codeBlocks(code)
}

func shellBlock(commands string) string {
	return "<pre class=shell>" + markup.Text(commands) + "</pre>"
}

func notice(paragraphs string) string {
	return "<div class=notice><strong>Deprecated.</strong> " + paragraphs + "</div>"
}
