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

// list builds a list whose items each have a first line and some paragraphs.
type list struct{ strings.Builder }

func (l *list) item(head string, marks []string, paragraphs ...string) {
	if l.Len() > 0 {
		l.WriteString("\n\n")
	}
	l.WriteString("- ")
	l.WriteString(head)
	if len(marks) > 0 {
		l.WriteString(" · *" + strings.Join(marks, ", ") + "*")
	}
	for _, paragraph := range paragraphs {
		if paragraph != "" {
			l.WriteString("\n\n    ")
			l.WriteString(markdown.Indent(paragraph))
		}
	}
}

func (m module) properties(fields *reference.Fields) string {
	var l list
	l.Grow(300 * len(fields.List))
	current, deprecated := fields.Properties()
	for _, p := range append(current, deprecated...) {
		head := "**`" + p.Name + "`** (`" + p.Python + "`, `" + p.Go + "`)"
		if p.RenamedTo != "" {
			l.item(head, []string{"deprecated"}, "Renamed to `"+p.RenamedTo+"`.")
			continue
		}
		l.item(head+" · "+m.typeName(fields.Sheet, &p.Type), p.Marks(),
			deprecation(p.Deprecated, p.Doc), m.prose.Describe(p), m.prose.Render(p.Encoding(), fields),
			m.Named(p, resourceLink), markup.InlineMarkdown(p.Fallback()))
	}
	return l.String()
}

func resourceLink(name, page string) string {
	if page == "" {
		return markdown.Code(name)
	}
	return link(name, page+".md")
}

// deprecation is the notice to put before doc, unless that says the same.
func deprecation(d *model.Deprecation, doc string) string {
	if d == nil || d.Text() == doc {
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
		described := m.Type(t.Name)
		target := "#" + strings.ToLower(described.Name)
		if described.Sheet != from {
			target = described.Sheet.Stem + ".md" + target
		}
		return link(t.Name, target)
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
