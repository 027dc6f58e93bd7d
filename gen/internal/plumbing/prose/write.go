package prose

import "strings"

var codeEscapes = strings.NewReplacer("`", "'", "\n", " ")

// Code writes any text as a code span.
func Code(text string) string { return "`" + codeEscapes.Replace(Printable(text)) + "`" }

// AddParagraph adds a paragraph to a description, which may be empty.
func AddParagraph(doc, paragraph string) string {
	if doc == "" {
		return paragraph
	}
	return doc + "\n\n" + paragraph
}
