package markup

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/markdown"
)

// Markdown renders prose so that GitHub, Hugo and MkDocs all show what HTML would. namer may be nil.
func Markdown(prose string, namer FieldNamer) string { return markdownBlocks(parse(prose), namer) }

// InlineMarkdown renders prose on one line.
func InlineMarkdown(line string) string {
	return markdownSpans(strings.Join(strings.Fields(line), " "), false, nil)
}

func markdownBlocks(blocks []block, namer FieldNamer) string {
	parts := make([]string, len(blocks))
	for i, b := range blocks {
		switch b.kind {
		case paragraph:
			parts[i] = markdownSpans(b.text, false, namer)
		case heading:
			parts[i] = "**" + markdownSpans(b.text, false, namer) + "**"
		case listing:
			parts[i] = markdown.Fence("text", b.text)
		case bullets, numbers:
			parts[i] = markdownList(b, namer)
		case table:
			parts[i] = markdownTable(b.blocks, namer)
		}
	}
	return strings.Join(parts, "\n\n")
}

func markdownList(list block, namer FieldNamer) string {
	items := make([]string, len(list.blocks))
	for i, item := range list.blocks {
		marker := "-"
		if list.kind == numbers {
			marker = strconv.Itoa(min(list.start+i, 99)) + "." // a wider one would outgrow the indent
		}
		items[i] = fmt.Sprintf("%-4s%s", marker, markdown.Indent(markdownBlocks(item.blocks, namer)))
	}
	return strings.Join(items, "\n")
}

func markdownTable(rows []block, namer FieldNamer) string {
	var lines []string
	for i, row := range rows {
		cells := make([]string, len(row.blocks))
		for j, cell := range row.blocks {
			cells[j] = markdown.Cell(markdownSpans(cell.text, false, namer))
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
		if i == 0 {
			lines = append(lines, "|"+strings.Repeat(" --- |", len(row.blocks)))
		}
	}
	return strings.Join(lines, "\n")
}

func markdownSpans(text string, linked bool, namer FieldNamer) string {
	var out strings.Builder
	spans(text, linked, func(s span) {
		switch name := s.fieldName(namer); {
		case s.kind == code && strings.HasSuffix(out.String(), "`"): // the backticks would run together
			markdown.Escape(&out, s.text)
		case name != "":
			out.WriteString("`" + name + "`")
		case s.kind == code:
			out.WriteString(markdown.Code(s.text))
		case s.kind == link && s.text == "":
			out.WriteString("<" + s.url + ">")
		case s.kind == link:
			out.WriteString("[" + markdownSpans(s.text, true, namer) + "](" + s.url + ")")
		case s.kind == strong:
			out.WriteString("**" + markdownSpans(s.text, linked, namer) + "**")
		case s.kind == emphasis:
			out.WriteString("*" + markdownSpans(s.text, linked, namer) + "*")
		default:
			markdown.Escape(&out, s.text)
		}
	})
	return out.String()
}
