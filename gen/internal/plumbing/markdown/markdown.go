// Package markdown writes text so that GitHub, Hugo and MkDocs all show it as typed.
package markdown

import (
	"strconv"
	"strings"
)

// Cell makes a line of Markdown fit a table, where a pipe ends the cell even within code.
func Cell(markdown string) string { return strings.ReplaceAll(markdown, "|", `\|`) }

// Indent makes Markdown the continuation of a list item. MkDocs wants four spaces there.
func Indent(markdown string) string {
	return strings.ReplaceAll(strings.ReplaceAll(markdown, "\n", "\n    "), "\n    \n", "\n\n")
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
		Escape(&out, text)
		return out.String()
	}
	return "```" + language + "\n" + text + "\n```"
}

// Text is Markdown that shows text as typed, on one line.
func Text(text string) string {
	var out strings.Builder
	Escape(&out, strings.Join(strings.Fields(text), " "))
	return out.String()
}

// A word joiner after @ or # keeps GitHub from notifying a user or linking an issue. A $ could start a formula.
var inComment = map[byte]string{'@': "@&#8288;", '#': "#&#8288;", '$': `\$`}

// InComment is Markdown that shows text as typed within a line of a comment on GitHub.
func InComment(text string) string {
	var out strings.Builder
	out.WriteByte(' ') // so that Escape does not take the text for the start of a line
	for {
		at := strings.IndexAny(text, "@#$")
		if at < 0 {
			Escape(&out, text)
			return out.String()[1:]
		}
		Escape(&out, text[:at])
		out.WriteString(inComment[text[at]])
		text = text[at+1:]
	}
}

func startsLine(written string) bool { return written == "" || written[len(written)-1] == '\n' }

func endsInListNumber(written string) bool {
	return startsLine(strings.TrimRight(written, "0123456789"))
}

// Escape adds text to the Markdown in out, with its line breaks. It uses an entity for each character
// that MkDocs does not let a backslash escape.
func Escape(out *strings.Builder, text string) {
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
			(c == '.' || c == ')') && after <= ' ' && !first && endsInListNumber(out.String()):
			out.WriteByte('\\')
			out.WriteByte(c)
		default:
			out.WriteByte(c)
		}
	}
}

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_'
}
