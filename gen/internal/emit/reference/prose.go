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
	done   map[piece]rendering
}

// NewProse takes markup.HTML or markup.Markdown, and the way to write a path of fields there.
func (b *Book) NewProse(render func(string, markup.FieldNamer) string, spell func([]*model.Field) string) *Prose {
	return &Prose{book: b, render: render, spell: spell, done: map[piece]rendering{}}
}

// rendering is a piece of prose as it was last rendered. It holds wherever each of its local names,
// whose meaning depends on the fields around the prose, is spelled as it was then.
type rendering struct {
	text  string
	local []spelling
}

type spelling struct{ name, spelled string }

// reach says which fields a name in some prose can mean.
type reach int

const (
	noFields reach = iota
	fieldsAround
	fieldsAnywhere
)

// piece is some prose, as far as its rendering goes.
type piece struct {
	prose string
	reach reach
}

// Render renders prose that stands among some fields.
func (p *Prose) Render(prose string, among *Fields) string {
	return p.renderPiece(piece{prose, fieldsAnywhere}, among)
}

// Describe renders a property's own description.
func (p *Prose) Describe(property Property) string {
	return p.renderPiece(piece{property.Doc, reachOf(property.Field)}, property.In)
}

// expressionWords mark the name of a field whose value is written with the API's own names for fields.
var expressionWords = []string{
	"filter", "filters", "query", "expression", "condition", "order", "sort", "by",
	"mask", "field", "fields", "select", "expand",
}

func holdsExpression(f *model.Field) bool {
	for word := range strings.SplitSeq(f.Python, "_") {
		if slices.Contains(expressionWords, word) {
			return true
		}
	}
	return FormatName(f.Type.Leaf().Format) == "fieldmask"
}

// reachOf spares what a reader has to type as it is. The description of a text or a map may quote its value
// or its keys, so a name there is taken for a field only if that is near, and in a filter or a mask never.
func reachOf(f *model.Field) reach {
	switch leaf := f.Type.Leaf().Kind; {
	case leaf != model.KindString && leaf != model.KindAny && f.Type.Kind != model.KindMap:
		return fieldsAnywhere
	case holdsExpression(f):
		return noFields
	}
	return fieldsAround
}

func (p *Prose) renderPiece(of piece, among *Fields) string {
	last, found := p.done[of]
	if found && !slices.ContainsFunc(last.local, func(was spelling) bool {
		spelled, _ := p.spellName(was.name, among, of.reach)
		return spelled != was.spelled
	}) {
		return last.text
	}
	var fresh rendering
	fresh.text = p.render(of.prose, func(name string) string {
		spelled, local := p.spellName(name, among, of.reach)
		if local {
			fresh.local = append(fresh.local, spelling{name, spelled})
		}
		return spelled
	})
	p.done[of] = fresh
	return fresh.text
}

func (p *Prose) spellName(name string, among *Fields, within reach) (spelled string, local bool) {
	if within == noFields {
		return "", false
	}
	path, local := p.book.mention(name, among.scope)
	if path != nil && within == fieldsAround {
		local = true
		if !among.isNear(path[0].Name) {
			path = nil
		}
	}
	if path == nil {
		return "", local
	}
	return p.spell(path), local
}

// isNear reports whether the list, or one that holds it, has a field of that name.
func (fs *Fields) isNear(name string) bool {
	return slices.ContainsFunc(fs.scope, func(f *model.Field) bool { return f.Name == name }) ||
		fs.Of != nil && fs.Of.Holder.In.isNear(name)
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
