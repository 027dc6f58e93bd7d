// Package snippet renders examples in Python, TypeScript, Go and Pulumi YAML.
//
// It runs for every resource in every SDK, so it formats as it writes, and it notes the tokens that
// the site highlights instead of lexing them again.
package snippet

import (
	"fmt"
	"iter"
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

// Class is what a token is, for highlighting.
type Class byte

// The classes of token.
const (
	Plain Class = iota
	Keyword
	String
	Literal // a number or a boolean
	Name    // a type or a function
	Key     // a property
)

// Code is program text with its tokens.
type Code struct {
	text   []byte
	tokens []token
}

type token struct {
	class      Class
	start, end int
}

// Write adds plain text.
func (c *Code) Write(texts ...string) *Code {
	for _, text := range texts {
		c.text = append(c.text, text...)
	}
	return c
}

// Mark adds one token.
func (c *Code) Mark(class Class, texts ...string) *Code {
	start := len(c.text)
	c.Write(texts...)
	c.tokens = append(c.tokens, token{class, start, len(c.text)})
	return c
}

// line starts a line at some depth of indentation.
func (c *Code) line(indent string, depth int) *Code {
	c.text = append(c.text, '\n')
	for range depth {
		c.text = append(c.text, indent...)
	}
	return c
}

func (c *Code) String() string { return string(c.text) }

// Tokens yields all of the text, from left to right.
func (c *Code) Tokens() iter.Seq2[Class, string] {
	return func(yield func(Class, string) bool) {
		text, at := c.String(), 0
		for _, t := range c.tokens {
			if !yield(Plain, text[at:t.start]) || !yield(t.class, text[t.start:t.end]) {
				return
			}
			at = t.end
		}
		yield(Plain, text[at:])
	}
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
