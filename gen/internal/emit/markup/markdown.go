package markup

import (
	"fmt"
	"strconv"
	"strings"
)

// Markdown renders prose so that GitHub, Hugo and MkDocs all show what HTML would. spell may be nil.
func Markdown(prose string, spell Speller) string { return markdownBlocks(parse(prose), spell) }

// InlineMarkdown renders prose on one line.
func InlineMarkdown(line string) string {
	return markdownSpans(strings.Join(strings.Fields(line), " "), false, nil)
}

// Cell makes a line of Markdown fit a table, where a pipe ends the cell even within code.
func Cell(markdown string) string { return strings.ReplaceAll(markdown, "|", `\|`) }

// Indent makes Markdown the continuation of a list item. MkDocs wants four spaces there.
func Indent(markdown string) string {
	return strings.ReplaceAll(strings.ReplaceAll(markdown, "\n", "\n    "), "\n    \n", "\n\n")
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
			parts[i] = Fence("text", b.text)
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
			marker = strconv.Itoa(min(list.start+i, 99)) + "." // a wider one would outgrow Indent
		}
		items[i] = fmt.Sprintf("%-4s%s", marker, Indent(markdownBlocks(item.blocks, spell)))
	}
	return strings.Join(items, "\n")
}

func markdownTable(rows []block, spell Speller) string {
	var lines []string
	for i, row := range rows {
		cells := make([]string, len(row.blocks))
		for j, cell := range row.blocks {
			cells[j] = Cell(markdownSpans(cell.text, false, spell))
		}
		if lines = append(lines, "| "+strings.Join(cells, " | ")+" |"); i == 0 {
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
			escape(&out, s.text)
		case spelled != "":
			out.WriteString("`" + spelled + "`")
		case s.kind == code:
			out.WriteString(Code(s.text))
		case s.kind == link && s.text == "":
			out.WriteString("<" + s.url + ">")
		case s.kind == link:
			out.WriteString("[" + markdownSpans(s.text, true, spell) + "](" + s.url + ")")
		case s.kind == strong:
			out.WriteString("**" + markdownSpans(s.text, linked, spell) + "**")
		case s.kind == emphasis:
			out.WriteString("*" + markdownSpans(s.text, linked, spell) + "*")
		default:
			escape(&out, s.text)
		}
	})
	return out.String()
}

// hasShortcode reports whether Hugo would run something in text, which it does even in code.
func hasShortcode(text string) bool {
	return strings.Contains(text, "{{<") || strings.Contains(text, "{{%")
}

// Code is a Markdown code span, or plain text where no span can show it as typed.
func Code(text string) string {
	if text == "" {
		return `""`
	}
	if hasShortcode(text) || strings.ContainsAny(text, "`\r\n") || strings.HasSuffix(text, `\`) {
		return Text(text)
	}
	return "`" + text + "`"
}

// Fence is a Markdown code block, or plain lines where no block can show them as typed.
func Fence(language, text string) string {
	if hasShortcode(text) || strings.Contains(text, "```") {
		var out strings.Builder
		escape(&out, text)
		return out.String()
	}
	return "```" + language + "\n" + text + "\n```"
}

// Text is Markdown that shows text as typed, on one line.
func Text(text string) string {
	var out strings.Builder
	escape(&out, strings.Join(strings.Fields(text), " "))
	return out.String()
}

func startsLine(written string) bool { return written == "" || written[len(written)-1] == '\n' }

// escape uses an entity for each character that MkDocs does not let a backslash escape.
func escape(out *strings.Builder, text string) {
	out.Grow(len(text))
	for i := range len(text) {
		c, before, after := text[i], byte('\n'), byte(0)
		if i > 0 {
			before = text[i-1]
		}
		if i+1 < len(text) {
			after = text[i+1]
		}
		if isWordByte(c) && c != '_' {
			out.WriteByte(c)
			continue
		}
		first := startsLine(out.String())
		switch {
		case first && (c == ' ' || c == '\t'): // it would indent code
		case c == '\n':
			out.WriteString("  \n")
		case c == '<':
			out.WriteString("&lt;")
		case c == '&' && after != ' ':
			out.WriteString("&amp;")
		case c == '|', c == '~', first && (c == '=' || c == ':'):
			out.WriteString("&#" + strconv.Itoa(int(c)) + ";")
		case strings.IndexByte("\\`*[]{", c) >= 0,
			c == '_' && (before == '_' || after == '_' || !isWordByte(before) || !isWordByte(after)),
			c == '-' && (before == '-' || after == '-'), // Hugo makes dashes of them
			c == '!' && after == 0, // it would make an image of a link
			first && strings.IndexByte("#+->", c) >= 0,
			(c == '.' || c == ')') && after <= ' ' && !first && startsLine(strings.TrimRight(out.String(), "0123456789")):
			out.WriteByte('\\')
			out.WriteByte(c)
		default:
			out.WriteByte(c)
		}
	}
}
