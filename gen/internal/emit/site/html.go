package site

import (
	"bytes"
	"html"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// writer builds HTML. The parts of a page that repeat by the hundred are written with it, at ten
// times the speed of a template.
type writer struct{ bytes.Buffer }

// raw adds markup, or names from the model, which are identifiers.
func (w *writer) raw(parts ...string) *writer {
	for _, part := range parts {
		w.WriteString(part)
	}
	return w
}

func (w *writer) text(text string) *writer { return w.raw(html.EscapeString(text)) }

// spellings holds some markup for each language, in the order of snippet.Languages.
type spellings [len(snippet.Languages)]string

// languageClasses are the classes by which the style sheet shows one language at a time.
var languageClasses = spellings{"ts", "py", "go", "yaml"}

// spelled adds each distinct spelling once, for the languages that have it. A large site has a million
// of them, so they take the shortest element there is.
func (w *writer) spelled(all spellings) *writer {
	if all == (spellings{all[0], all[0], all[0], all[0]}) {
		return w.raw(all[0])
	}
	for i, spelling := range all {
		switch {
		case spelling == "" || slices.Contains(all[:i], spelling):
			continue
		case !slices.Contains(all[i+1:], spelling):
			w.raw("<i class=", languageClasses[i], ">")
		default:
			w.raw(`<i class="`, languageClasses[i])
			for j := i + 1; j < len(all); j++ {
				if all[j] == spelling {
					w.raw(" ", languageClasses[j])
				}
			}
			w.raw(`">`)
		}
		w.raw(spelling, "</i>")
	}
	return w
}

// around is spelled for spellings that hold the same long name, which it writes once. An empty one is never shown.
func (w *writer) around(name string, all spellings) *writer {
	var before, after spellings
	for i, spelling := range all {
		var found bool
		before[i], after[i], found = strings.Cut(spelling, name)
		if !found && spelling != "" {
			return w.spelled(all)
		}
	}
	return w.spelled(before).raw(name).spelled(after)
}

func spelled(all spellings) string {
	var w writer
	w.Grow(len(all) * (len(all[0]) + len(`<i class=yaml></i>`)))
	return w.spelled(all).String()
}

func fieldName(f *model.Field) spellings { return spellings{f.Name, f.Python, f.Go, f.Name} }

func fieldPath(path []*model.Field) string {
	var all spellings
	names := make([]string, len(path))
	for language := range all {
		for i, f := range path {
			names[i] = fieldName(f)[language]
		}
		all[language] = strings.Join(names, ".")
	}
	return spelled(all)
}

var tokenClasses = [...]string{
	snippet.Keyword: "k", snippet.String: "s", snippet.Literal: "l", snippet.Name: "n", snippet.Key: "p",
}

// codeText leaves quotes as they are, which is safe outside attributes and far shorter.
var codeText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// codeBlocks highlights a piece of code in each language.
func (m *module) codeBlocks(render func(snippet.Language) *snippet.Code) string {
	w := m.blank()
	for _, language := range snippet.Languages {
		w.raw(`<div class="code `, languageClasses[language], `"><pre tabindex="0"><code>`)
		for class, text := range render(language).Tokens() {
			if class == snippet.Plain {
				w.raw(codeText.Replace(text))
			} else {
				w.raw("<i class=", tokenClasses[class], ">", codeText.Replace(text), "</i>")
			}
		}
		w.raw("</code></pre></div>\n")
	}
	return w.String()
}

func shellBlock(commands string) string {
	return `<div class="code shell"><pre tabindex="0"><code>` + codeText.Replace(commands) + "</code></pre></div>\n"
}

// pathTemplate sets the parameters of a path or an id apart from the rest.
func pathTemplate(t model.Template) string {
	var w writer
	for piece := range t.Pieces() {
		if piece.Param {
			w.raw("<var>{").text(piece.Text).raw("}</var>")
		} else {
			w.raw(breakable(piece.Text))
		}
	}
	return w.String()
}

// breakable escapes a path, and lets a line break after each slash.
func breakable(path string) string { return strings.ReplaceAll(html.EscapeString(path), "/", "/<wbr>") }

func notice(paragraphs string) string {
	return `<div class="notice"><strong>Deprecated.</strong> ` + paragraphs + "</div>"
}

func (w *writer) mark(word string) *writer {
	return w.raw(` <span class="mark `, word, `">`, word, "</span>")
}
