package markup

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/markdown"
)

// Markdown renders prose so that GitHub, Hugo and MkDocs all show what HTML would. spell may be nil.
func Markdown(prose string, spell Speller) string { return markdownBlocks(parse(prose), spell) }

// InlineMarkdown renders prose on one line.
func InlineMarkdown(line string) string {
	return markdownSpans(strings.Join(strings.Fields(line), " "), false, nil)
}

func markdownBlocks(blocks []block, spell Speller) string {
	parts := make([]string, len(blocks))
	for i, b := range blocks {
		switch b.kind {
		case paragraph:
			parts[i] = markdownSpans(b.text, false, spell)
		case heading:
			parts[i] = "**" + markdownSpans(b.text, false, spell) + "**"
		case listing:
			parts[i] = markdown.Fence("text", b.text)
		case bullets, numbers:
			parts[i] = markdownList(b, spell)
		case table:
			parts[i] = markdownTable(b.blocks, spell)
		}
	}
	return strings.Join(parts, "\n\n")
}

func markdownList(list block, spell Speller) string {
	items := make([]string, len(list.blocks))
	for i, item := range list.blocks {
		marker := "-"
		if list.kind == numbers {
			marker = strconv.Itoa(min(list.start+i, 99)) + "." // a wider one would outgrow the indent
		}
		items[i] = fmt.Sprintf("%-4s%s", marker, markdown.Indent(markdownBlocks(item.blocks, spell)))
	}
	return strings.Join(items, "\n")
}

func markdownTable(rows []block, spell Speller) string {
	var lines []string
	for i, row := range rows {
		cells := make([]string, len(row.blocks))
		for j, cell := range row.blocks {
			cells[j] = markdown.Cell(markdownSpans(cell.text, false, spell))
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
		if i == 0 {
			lines = append(lines, "|"+strings.Repeat(" --- |", len(row.blocks)))
		}
	}
	return strings.Join(lines, "\n")
}

func markdownSpans(text string, linked bool, spell Speller) string {
	var out strings.Builder
	spans(text, linked, func(s span) {
		switch spelled := s.spelledBy(spell); {
		case s.kind == code && strings.HasSuffix(out.String(), "`"): // the backticks would run together
			markdown.Escape(&out, s.text)
		case spelled != "":
			out.WriteString("`" + spelled + "`")
		case s.kind == code:
			out.WriteString(markdown.Code(s.text))
		case s.kind == link && s.text == "":
			out.WriteString("<" + s.url + ">")
		case s.kind == link:
			out.WriteString("[" + markdownSpans(s.text, true, spell) + "](" + s.url + ")")
		case s.kind == strong:
			out.WriteString("**" + markdownSpans(s.text, linked, spell) + "**")
		case s.kind == emphasis:
			out.WriteString("*" + markdownSpans(s.text, linked, spell) + "*")
		default:
			markdown.Escape(&out, s.text)
		}
	})
	return out.String()
}
