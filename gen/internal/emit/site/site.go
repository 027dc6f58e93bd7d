// Package site renders the static documentation site. Its links are relative and its data files are
// scripts, so it works from a folder as well as under any path of a server.
package site

import (
	"bytes"
	"errors"
	"fmt"
	"sync"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/model"
)

type target struct {
	emit.Options
	templates *emit.Templates
}

// New returns the site target.
func New(options emit.Options) (emit.Target, error) {
	parsed, err := options.ParseTemplates("site")
	if err != nil {
		return nil, err
	}
	return &target{options, parsed}, nil
}

// part is what the package-wide files need of a module.
type part struct {
	Module  string          `json:"module"`
	Search  json.RawMessage `json:"search,omitempty"`
	Changes []entry         `json:"changes,omitempty"`
	Former  []string        `json:"former,omitempty"` // the module's names in earlier releases
	Linked  []string        `json:"linked,omitempty"` // the resources of other modules that it links to
}

// module renders the pages of one module.
type module struct {
	*target
	*reference.Book
	prose   *reference.Prose
	history *history
	scratch writer
}

// blank returns the module's one writer, emptied. Growing a new one for each section costs more
// than all the writing.
func (m *module) blank() *writer {
	m.scratch.Reset()
	return &m.scratch
}

func (t *target) open(book *reference.Book) *module {
	return &module{target: t, Book: book, prose: book.NewProse(markup.HTML, fieldPath), history: &history{}}
}

func (t *target) Module(m *model.Module, out emit.Sink) ([]byte, error) {
	pages := t.open(reference.Shared(&t.Options, m))
	if err := pages.readHistory(); err != nil {
		return nil, err
	}
	for _, page := range pages.Pages {
		for _, sheet := range page.Sheets {
			if err := t.addPage(out, m.Name+"/"+sheet.Stem, "reference", pages.sheet(sheet)); err != nil {
				return nil, err
			}
		}
	}
	if err := t.addPage(out, m.Name+"/index", "module", pages.index()); err != nil {
		return nil, err
	}
	if err := addData(out, m.Name+"/members.js", "members", pages.members()); err != nil {
		return nil, err
	}
	search, err := json.Marshal(pages.searchIndex())
	if err != nil {
		return nil, err
	}
	return json.Marshal(part{
		Module: m.Name, Search: search,
		Changes: pages.history.entries, Former: pages.history.names, Linked: pages.Linked(),
	})
}

func (t *target) Package(index *model.Index, encoded [][]byte, out emit.Sink) error {
	parts := make([]part, len(encoded))
	for i := range parts {
		if err := json.Unmarshal(encoded[i], &parts[i]); err != nil {
			return err
		}
	}
	shards := shardsOf(parts)
	return errors.Join(
		t.addGuides(out, index), t.addChangelog(out, index, parts), addSearch(out, shards, indexPackage(index, parts)),
		t.addAssets(out, index, shards), t.addAbsent(out, index, parts),
	)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (t *target) addPage(out emit.Sink, stem, layout string, view any) error {
	page := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(page)
	page.Reset()
	if err := t.templates.Execute(page, layout+".html.tmpl", view); err != nil {
		return err
	}
	return out.Add("site/"+stem+".html", []byte("<!DOCTYPE html>\n<!-- "+emit.Notice+" -->\n"), page.Bytes())
}

// addData adds a script that hands a value to the site's own.
func addData(out emit.Sink, path, key string, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return out.Add("site/"+path, fmt.Appendf(nil, "// %s\nsiteData.%s = ", emit.Notice, key), encoded, []byte(";\n"))
}
