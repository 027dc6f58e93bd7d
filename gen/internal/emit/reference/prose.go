package reference

import (
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/model"
)

// Prose renders a module's prose, each distinct piece once: most of it recurs, in a lookup's
// results and in the types that several resources have.
type Prose struct {
	book   *Book
	render func(string, markup.Speller) string
	spell  func(path []*model.Field) string
	done   map[string]string
}

// NewProse takes markup.HTML or markup.Markdown, and the way to write a path of fields there.
func (b *Book) NewProse(render func(string, markup.Speller) string, spell func([]*model.Field) string) *Prose {
	return &Prose{book: b, render: render, spell: spell, done: map[string]string{}}
}

// Render renders prose that stands among some fields.
func (p *Prose) Render(prose string, among *Fields) string {
	rendered, found := p.done[prose]
	if found {
		return rendered
	}
	reusable := true
	rendered = p.render(prose, func(name string) string {
		path, local := p.book.mention(name, among.scope)
		if reusable = reusable && !local; path == nil {
			return ""
		}
		return p.spell(path)
	})
	if reusable {
		p.done[prose] = rendered
	}
	return rendered
}
