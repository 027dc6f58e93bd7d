// Package snippet renders examples in Python, TypeScript, Go and Pulumi YAML.
//
// It runs for every resource in every SDK, so it formats as it writes.
package snippet

import (
	"fmt"
	"strings"
	"unicode"
)

// Language is one that examples are written in.
type Language int

// The languages, in the order to show them.
const (
	TypeScript Language = iota
	Python
	Go
	YAML
)

// Languages lists them all.
var Languages = [...]Language{TypeScript, Python, Go, YAML}

// String is the language's name in prose.
func (l Language) String() string { return [...]string{"TypeScript", "Python", "Go", "YAML"}[l] }

// ID is the language's name on a Markdown fence.
func (l Language) ID() string { return [...]string{"typescript", "python", "go", "yaml"}[l] }

// code is program text.
type code struct{ text []byte }

func (c *code) add(texts ...string) *code {
	for _, text := range texts {
		c.text = append(c.text, text...)
	}
	return c
}

// line starts a line at some depth of indentation.
func (c *code) line(indent string, depth int) *code {
	c.text = append(c.text, '\n')
	for range depth {
		c.text = append(c.text, indent...)
	}
	return c
}

// Quote writes a string literal that all four languages read alike. Examples go into comments,
// Markdown fences and Hugo pages, so it also escapes what would end or start something there.
func Quote(text string) string {
	var quoted strings.Builder
	quoted.Grow(len(text) + 2)
	quoted.WriteByte('"')
	for i, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteByte('\\')
			quoted.WriteRune(r)
		case r == '\n':
			quoted.WriteString(`\n`)
		case r <= 0xFFFF && !unicode.IsPrint(r), r == '`',
			r == '/' && strings.HasSuffix(text[:i], "*"),
			(r == '<' || r == '%') && strings.HasSuffix(text[:i], "{{"):
			fmt.Fprintf(&quoted, `\u%04x`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	quoted.WriteByte('"')
	return quoted.String()
}

func isIdentifier(text string) bool {
	for i, r := range text {
		letter := r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
		if !letter && (i == 0 || r < '0' || r > '9') {
			return false
		}
	}
	return text != ""
}
