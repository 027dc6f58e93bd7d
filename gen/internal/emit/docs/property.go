package docs

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/markdown"
)

func fieldPath(path []*model.Field) string {
	names := make([]string, len(path))
	for i, f := range path {
		names[i] = f.Name
	}
	return strings.Join(names, ".")
}

// list builds a list whose items each have a head and some paragraphs.
type list struct{ strings.Builder }

func (l *list) write(texts ...string) {
	for _, text := range texts {
		l.WriteString(text)
	}
}

func (l *list) item(head string, marks []string, paragraphs ...string) {
	if l.Len() > 0 {
		l.write("\n\n")
	}
	l.write("- ", head)
	if len(marks) > 0 {
		l.write(" · *", strings.Join(marks, ", "), "*")
	}
	first := true
	for _, paragraph := range paragraphs {
		switch {
		case paragraph == "":
			continue
		case first && !startsBlock(paragraph):
			l.write(": ")
		default:
			l.write("\n\n    ")
		}
		l.write(markdown.Indent(paragraph))
		first = false
	}
}

// startsBlock reports whether rendered prose may start with a list, a table or a fence, which needs a line of its own.
func startsBlock(prose string) bool {
	return strings.ContainsAny(prose[:1], "-|0123456789") || strings.HasPrefix(prose, "```")
}

// unusualNames gives a field's names in Python and Go, if they are not what a reader would guess.
func unusualNames(f *model.Field) string {
	if f.Python == model.UsualPython(f.Name) && f.Go == reference.UsualGo(f.Name) {
		return ""
	}
	return " (`" + f.Python + "` in Python, `" + f.Go + "` in Go)"
}

func (m module) properties(fields *reference.Fields) string {
	var l list
	current, deprecated := fields.Properties()
	l.Grow(200 * len(current))
	for _, p := range append(current, deprecated...) {
		head := "**`" + p.Name + "`**" + unusualNames(p.Field)
		if p.RenamedTo != "" {
			l.item(head, []string{"deprecated"}, "Renamed to `"+p.RenamedTo+"`.")
			continue
		}
		l.item(head+" "+m.typeName(fields.Sheet, &p.Type), p.Marks(),
			deprecation(p.Deprecated, p.Doc), m.prose.Describe(p), m.prose.Render(p.Encoding(), fields),
			m.Named(p, resourceLink), markup.InlineMarkdown(p.Fallback()))
	}
	if fields.Lender == nil {
		return l.String()
	}
	return strings.TrimSpace(borrowed(fields) + "\n\n" + l.String())
}

// borrowed names the properties that another list describes.
func borrowed(fields *reference.Fields) string {
	lender := fields.Lender
	target := lender.Sheet.Stem + ".md"
	if lender.Of != nil {
		target = href(fields.Sheet, lender.Of)
	}
	names := make([]string, len(fields.Borrowed))
	for i, f := range fields.Borrowed {
		names[i] = "`" + f.Name + "`" + unusualNames(f)
	}
	return "As in " + link(lender.Title(), target) + ": " + strings.Join(names, ", ") + "."
}

func href(from *reference.Sheet, to *reference.Type) string {
	if to.Sheet == from {
		return "#" + strings.ToLower(to.Name)
	}
	return to.Sheet.Stem + ".md#" + strings.ToLower(to.Name)
}

func resourceLink(name, page string) string {
	if page == "" {
		return markdown.Code(name)
	}
	return link(name, page+".md")
}

// deprecation is the notice to put before doc, unless that says the same.
func deprecation(d *model.Deprecation, doc string) string {
	if !reference.NeedsNotice(d, doc) {
		return ""
	}
	return "**Deprecated.** " + notice(d)
}

func (m module) typeName(from *reference.Sheet, t *model.Type) string {
	switch t.Kind {
	case model.KindList, model.KindMap:
		return string(t.Kind) + " of " + m.typeName(from, t.Elem)
	case model.KindUnion:
		names := make([]string, len(t.Variants))
		for i := range t.Variants {
			names[i] = m.typeName(from, &t.Variants[i])
		}
		return strings.Join(names, " or ")
	case model.KindObject, model.KindEnum:
		return link(t.Name, href(from, m.Type(t.Name)))
	case model.KindAsset:
		return "asset or archive"
	case model.KindString:
		if t.Format != "" {
			return "string (" + markdown.Text(reference.FormatName(t.Format)) + ")"
		}
	}
	return string(t.Kind)
}

func (m module) nestedTypes(types []*reference.Type) string {
	var paragraphs []string
	add := func(texts ...string) {
		for _, text := range texts {
			if text != "" {
				paragraphs = append(paragraphs, text)
			}
		}
	}
	for _, t := range types {
		holder := "`" + fieldPath(t.Holder.Path()) + "`"
		add("### "+t.Name, deprecation(t.Lineage().Deprecated, ""))
		if t.Enum != nil {
			add("The values of "+holder+".", m.enumValues(t))
			continue
		}
		if t.Fields.Output {
			holder = "the output " + holder
		}
		add("The type of "+holder+".", m.prose.Render(t.Object.Doc, &t.Fields), m.properties(&t.Fields))
	}
	return strings.Join(paragraphs, "\n\n")
}

func (m module) enumValues(t *reference.Type) string {
	var l list
	for _, v := range t.Enum.Values {
		l.item(markdown.Code(v.Value), reference.ValueMarks(v),
			deprecation(v.Deprecated, v.Doc), m.prose.Render(v.Doc, t.Holder.In))
	}
	return l.String()
}
