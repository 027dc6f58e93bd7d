// Package docs renders the reference as Markdown, for GitHub, Hugo and MkDocs alike. It uses no
// HTML, which Hugo drops, so its only anchors are headings.
package docs

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/markdown"
)

// indexFile names an index as Hugo needs it: with an index.md, it would hide the folder's other pages.
const indexFile = "_index.md"

type target struct {
	options   emit.Options
	templates *emit.Templates
}

// New returns the docs target.
func New(options emit.Options) (emit.Target, error) {
	parsed, err := options.ParseTemplates("docs")
	if err != nil {
		return nil, err
	}
	return &target{options, parsed}, nil
}

// module renders the pages of one module.
type module struct {
	*reference.Book
	prose *reference.Prose
}

func open(book *reference.Book) module {
	return module{book, book.NewProse(markup.Markdown, fieldPath)}
}

func (t *target) Module(m *model.Module, out emit.Sink) ([]byte, error) {
	pages, folder := open(reference.Shared(&t.options, m)), t.templates.Folder(out, "docs/"+m.Name+"/")
	for _, page := range pages.Pages {
		for _, sheet := range page.Sheets {
			folder.Render(sheet.Stem+".md", "reference.md.tmpl", pages.sheet(sheet))
		}
	}
	folder.Render(indexFile, "module.md.tmpl", pages.index())
	encoded, err := json.Marshal(part{pages.Linked(), pages.sample()})
	return encoded, cmp.Or(folder.Err(), err)
}

// front is what every page starts with.
type front struct {
	Generated, Package, Title  string
	QuotedTitle, QuotedSummary string
}

// newFront leaves out a summary with anything but words in it: themes print it in ways of their own,
// and not all of them escape it.
func newFront(pkg *model.Header, title, summary string) front {
	f := front{Generated: emit.Notice, Package: pkg.Name}
	f.Title, f.QuotedTitle = markdown.Text(title), snippet.Quote(title)
	if isWords(summary) {
		f.QuotedSummary = snippet.Quote(summary)
	}
	return f
}

func isWords(text string) bool { return text != "" && !strings.ContainsAny(text, "<>\"&[]{}`*\\") }

func link(text, target string) string { return "[" + text + "](" + target + ")" }
