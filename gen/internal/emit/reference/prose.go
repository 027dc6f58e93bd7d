package reference

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/model"
)

// Prose renders a module's prose, each distinct piece once: most of it recurs, in a lookup's
// results and in the types that several resources have.
type Prose struct {
	book   *Book
	render func(string, markup.FieldNamer) string
	spell  func(path []*model.Field) string
	done   map[string]rendering
}

// NewProse takes markup.HTML or markup.Markdown, and the way to write a path of fields there.
func (b *Book) NewProse(render func(string, markup.FieldNamer) string, spell func([]*model.Field) string) *Prose {
	return &Prose{book: b, render: render, spell: spell, done: map[string]rendering{}}
}

// rendering is a piece of prose as it was last rendered. It holds wherever each of its local names,
// whose meaning depends on the fields around the prose, is spelled as it was then.
type rendering struct {
	text  string
	local []spelling
}

type spelling struct{ name, spelled string }

// Render renders prose that stands among some fields.
func (p *Prose) Render(prose string, among *Fields) string {
	last, found := p.done[prose]
	if found && !slices.ContainsFunc(last.local, func(was spelling) bool {
		spelled, _ := p.spellName(was.name, among)
		return spelled != was.spelled
	}) {
		return last.text
	}
	var fresh rendering
	fresh.text = p.render(prose, func(name string) string {
		spelled, local := p.spellName(name, among)
		if local {
			fresh.local = append(fresh.local, spelling{name, spelled})
		}
		return spelled
	})
	p.done[prose] = fresh
	return fresh.text
}

func (p *Prose) spellName(name string, among *Fields) (spelled string, local bool) {
	path, local := p.book.mention(name, among.scope)
	if path == nil {
		return "", local
	}
	return p.spell(path), local
}

// noteName records a field whose name has several words, which prose anywhere in the module can
// hardly mean anything else by.
func (b *Book) noteName(f *model.Field) {
	if strings.Contains(strings.Trim(f.Python, "_"), "_") && b.names[f.Name] == nil {
		b.names[f.Name], b.names[f.Python] = f, f
	}
}

// mention finds the fields in a name or dotted path that prose has; it is nil unless each part is
// one. A plain word counts only if it is in scope; local says that the answer depends on that.
func (b *Book) mention(text string, scope []*model.Field) (path []*model.Field, local bool) {
	if text[0] < 'a' || text[0] > 'z' || strings.ContainsAny(text, " /-:={") {
		return nil, false
	}
	for name := range strings.SplitSeq(text, ".") {
		f := b.names[name]
		if f == nil {
			local = local || path == nil
			at := slices.IndexFunc(scope, func(f *model.Field) bool { return f.Name == name || f.Wire == name })
			if at < 0 {
				return nil, local
			}
			f = scope[at]
		}
		path, scope = append(path, f), nil
		if leaf := f.Type.Leaf(); leaf.Kind == model.KindObject {
			scope = b.Module.Object(leaf.Name).Fields
		}
	}
	return path, local
}
