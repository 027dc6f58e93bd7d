package typescript

import (
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/model"
)

const indent = "    "

// literal writes a string as an expression.
func literal(text string) string {
	// JSON is JavaScript, and strings always encode.
	encoded, _ := json.MarshalWithOption(text, json.DisableHTMLEscape())
	return string(encoded)
}

// optionalLiteral leaves empty text empty, for a template to test.
func optionalLiteral(text string) string {
	if text == "" {
		return ""
	}
	return literal(text)
}

// docComment returns a JSDoc comment with its line end, or nothing if there is nothing to say.
func docComment(margin, doc string, deprecated *model.Deprecation) string {
	doc = escapeDoc(doc)
	if deprecated != nil {
		doc = strings.TrimLeft(doc+"\n\n@deprecated "+escapeDoc(deprecated.Text()), "\n")
	}
	if doc == "" {
		return ""
	}
	lines := strings.Count(doc, "\n") + 1
	if lines == 1 {
		return margin + "/** " + doc + " */\n"
	}
	var comment strings.Builder
	comment.Grow(len(doc) + (lines+2)*(len(margin)+len(" * \n")))
	write(&comment, margin, "/**\n")
	for line := range strings.SplitSeq(doc, "\n") {
		if line == "" {
			write(&comment, margin, " *\n")
		} else {
			write(&comment, margin, " * ", line, "\n")
		}
	}
	write(&comment, margin, " */\n")
	return comment.String()
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")

// escapeDoc keeps Markdown from ending its comment or from starting a tag such as @deprecated or
// @ts-ignore. Markdown drops the added backslashes again.
func escapeDoc(doc string) string {
	if strings.Contains(doc, "\r") || strings.Contains(doc, "\u2028") || strings.Contains(doc, "\u2029") {
		doc = lineEnds.Replace(doc)
	}
	return escapeTags(strings.ReplaceAll(doc, "*/", `*\/`))
}

func escapeTags(doc string) string {
	var done strings.Builder
	for {
		before, after, found := strings.Cut(doc, "@")
		if !found && done.Len() == 0 {
			return doc
		}
		done.WriteString(before)
		if !found {
			return done.String()
		}
		if opensTag(done.String()) {
			done.WriteByte('\\')
		}
		done.WriteByte('@')
		doc = after
	}
}

// opensTag reports whether an @ after this text could start a tag. One in a word or a quotation, as
// in an email address or an import, cannot.
func opensTag(text string) bool {
	last, size := utf8.DecodeLastRuneInString(text)
	return size == 0 || last <= ' ' || last == '*' || last == '/' || last >= utf8.RuneSelf
}

func write(to *strings.Builder, pieces ...string) {
	for _, piece := range pieces {
		to.WriteString(piece)
	}
}
