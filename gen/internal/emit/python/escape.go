package python

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/discogen/discogen/gen/internal/model"
)

// quote returns a string literal that means the same in Python and TOML.
func quote(text string) string {
	var literal strings.Builder
	literal.WriteByte('"')
	for _, r := range text {
		switch r {
		case '"':
			literal.WriteString(`\"`)
		case '\n':
			literal.WriteString(`\n`)
		default:
			writeRune(&literal, r)
		}
	}
	literal.WriteByte('"')
	return literal.String()
}

// writeRune escapes backslashes, and whatever could end a line or hide in an editor.
func writeRune(literal *strings.Builder, r rune) {
	switch {
	case r == '\\':
		literal.WriteString(`\\`)
	case unicode.IsGraphic(r):
		literal.WriteRune(r)
	case r <= 0xFFFF:
		fmt.Fprintf(literal, `\u%04x`, r)
	default:
		fmt.Fprintf(literal, `\U%08x`, r)
	}
}

const margin = "                "

// docText makes text fit between triple quotes, with every line but the first indented.
func docText(text string, indent int) string {
	plain := plainPrefix(text)
	if plain == len(text) {
		return text
	}
	var body strings.Builder
	body.Grow(len(text) + len(text)/8)
	for {
		body.WriteString(text[:plain])
		if plain == len(text) {
			return body.String()
		}
		r, size := utf8.DecodeRuneInString(text[plain:])
		text = text[plain+size:]
		switch {
		case r == '"' && (text == "" || text[0] == '"'):
			body.WriteString(`\"`)
		case r == '\n' && strings.HasPrefix(text, "\n"):
			body.WriteByte('\n')
		case r == '\n':
			body.WriteByte('\n')
			body.WriteString(margin[:indent])
		default:
			writeRune(&body, r)
		}
		plain = plainPrefix(text)
	}
}

// plainPrefix counts the leading bytes that never need escaping.
func plainPrefix(text string) int {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			return i
		}
	}
	return len(text)
}

// docstring returns a whole docstring that starts at the column indent, or nothing for no text.
func docstring(text string, indent int) string {
	switch {
	case text == "":
		return ""
	case strings.Contains(text, "\n"):
		return `"""` + docText(text, indent) + "\n" + margin[:indent] + `"""`
	}
	return `"""` + docText(text, indent) + `"""`
}

// deprecation returns the notice as a literal, or nothing if there is none.
func deprecation(d *model.Deprecation) string {
	if d == nil {
		return ""
	}
	return quote(d.Text())
}
