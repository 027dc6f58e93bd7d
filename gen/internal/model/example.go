package model

import (
	"iter"
	"strings"
)

// Example is a small program, written once for all languages.
type Example struct {
	Title string `json:"title,omitempty"`
	// Uses are in the order to declare them, all from one module.
	Uses []Use `json:"uses"`
}

// Use declares one resource or calls one function.
type Use struct {
	Name   string  `json:"name"` // the logical name, by which later uses refer to it
	Token  string  `json:"token"`
	Inputs []Value `json:"inputs,omitempty"` // in the order to write them
}

// Value is a literal in an example. It has been checked against its field's type.
type Value struct {
	// Key is the name of the field or map key that holds the value; empty in a list.
	Key string `json:"key,omitempty"`
	// Kind is never KindAny, KindEnum or KindUnion: it says what the literal itself is.
	Kind Kind `json:"kind"`
	// Object names the type of a KindObject.
	Object string `json:"object,omitempty"`
	// Text is a number or boolean as JSON writes it, or a string. In a string, as in Pulumi YAML,
	// ${name.field} is an output of an earlier use and $${ is a plain ${.
	Text  string  `json:"text,omitempty"`
	Items []Value `json:"items,omitempty"` // of a list, map or object, in the order to write them
}

// Span is a stretch of a string Value: plain text, or a reference.
type Span struct {
	Text string // the text, or what stands between ${ and }
	Ref  bool
}

// Spans yields a string Value from left to right. A ${ that never closes is text.
func (v Value) Spans() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		text := ""
		for rest := v.Text; rest != ""; {
			before, after, found := strings.Cut(rest, "${")
			ref, beyond, closed := strings.Cut(after, "}")
			switch {
			case found && strings.HasSuffix(before, "$"):
				text, rest = text+before+"{", after
			case !closed:
				text, rest = text+rest, ""
			default:
				text += before
				if text != "" && !yield(Span{Text: text}) {
					return
				}
				if !yield(Span{Text: ref, Ref: true}) {
					return
				}
				text, rest = "", beyond
			}
		}
		if text != "" {
			yield(Span{Text: text})
		}
	}
}
