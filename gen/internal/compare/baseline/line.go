package baseline

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/model/projection"
)

// A line is one record: its key, perhaps a name, and its attributes, as in `field shelf type=integer
// required`. It is indented one space more than its parent. Text that holds a space or anything
// unprintable, or that starts with a quote, is quoted as in Go.

// line is a line of the file that is neither blank nor a comment.
type line struct {
	number, depth int
	text          string // without the space around it
}

func contentLines(content string) []line {
	lines, number := make([]line, 0, strings.Count(content, "\n")), 0
	for raw := range strings.Lines(content) {
		number++
		text := strings.TrimSpace(raw)
		if text != "" && text[0] != '#' {
			lines = append(lines, line{number, len(raw) - len(strings.TrimLeft(raw, " ")), text})
		}
	}
	return lines
}

// split returns the line's key, and the text after it.
func (l line) split() (key, rest string) {
	key, rest, _ = strings.Cut(l.text, " ")
	return key, rest
}

// formatLine writes the start of a line, which is quoted already, and then the attributes.
func formatLine(start string, attrs []projection.Attr) string {
	var text strings.Builder
	text.WriteString(start)
	for _, attr := range attrs {
		text.WriteString(" " + attr.Key)
		if attr.Value != projection.True {
			text.WriteString("=" + quote(attr.Value))
		}
	}
	return text.String()
}

func quote(text string) string {
	if text == "" || text[0] == '"' || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return strconv.QuoteToASCII(text)
	}
	return text
}

// parseNamed parses what follows the key, on a line that has a name.
func parseNamed(text string) (name string, attrs []projection.Attr, err error) {
	name, text, err = unquote(text)
	if err != nil {
		return "", nil, err
	}
	attrs, err = parseAttrs(text)
	return name, attrs, err
}

func parseAttrs(text string) (attrs []projection.Attr, err error) {
	for text != "" {
		end := strings.IndexAny(text, "= ")
		if end < 0 {
			end = len(text)
		}
		attr := projection.Attr{Key: text[:end], Value: projection.True}
		text = text[end:]
		if strings.HasPrefix(text, "=") {
			attr.Value, text, err = unquote(text[1:])
			if err != nil {
				return nil, err
			}
		}
		attrs, text = append(attrs, attr), strings.TrimPrefix(text, " ")
	}
	return attrs, nil
}

// unquote takes one value from the start of text.
func unquote(text string) (value, rest string, err error) {
	if !strings.HasPrefix(text, `"`) {
		value, rest, _ = strings.Cut(text, " ")
		return value, rest, nil
	}
	quoted, err := strconv.QuotedPrefix(text)
	if err != nil {
		return "", "", errors.New("a quote is not closed")
	}
	value, err = strconv.Unquote(quoted)
	return value, strings.TrimPrefix(text[len(quoted):], " "), err
}

// lookUp returns the value of the attribute with some key.
func lookUp(attrs []projection.Attr, key string) (value string, found bool) {
	for _, attr := range attrs {
		if attr.Key == key {
			return attr.Value, true
		}
	}
	return "", false
}

// take removes the attributes that have one of the keys, and returns them.
func take(attrs *[]projection.Attr, keys ...string) (taken []projection.Attr) {
	*attrs = slices.DeleteFunc(*attrs, func(attr projection.Attr) bool {
		if !slices.Contains(keys, attr.Key) {
			return false
		}
		taken = append(taken, attr)
		return true
	})
	return taken
}
