package schema

import (
	"bytes"
	"cmp"
	"sync"

	"github.com/goccy/go-json"
)

// writer lays out a JSON object with each member on a line of its own, in the order given. A
// property then takes one line, which keeps the file small and its diffs short.
type writer struct {
	out     *bytes.Buffer
	encoder *json.Encoder
	depth   int
	first   bool // no member has been written to the open object
	err     error
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// document returns the object whose members are written by fill.
func document(fill func(*writer)) ([]byte, error) {
	w := &writer{out: buffers.Get().(*bytes.Buffer)}
	defer buffers.Put(w.out)
	w.out.Reset()
	w.encoder = json.NewEncoder(w.out)
	w.encoder.SetEscapeHTML(false)
	w.braces(func() { fill(w) })
	w.out.WriteByte('\n')
	return bytes.Clone(w.out.Bytes()), w.err
}

// object writes a member that is laid out over several lines.
func (w *writer) object(key string, fill func()) {
	w.key(key)
	w.braces(fill)
}

// value writes a member on one line.
func (w *writer) value(key string, value any) {
	w.key(key)
	w.encode(value)
}

// text writes a member unless it is empty.
func (w *writer) text(key, value string) {
	if value != "" {
		w.value(key, value)
	}
}

// list writes a member with a line for each item.
func list[T any](w *writer, key string, items []T) {
	w.key(key)
	w.nest('[', ']', func() {
		for i := range items {
			w.next()
			w.encode(&items[i])
		}
	})
}

// key takes only identifiers and tokens, which need no escaping.
func (w *writer) key(key string) {
	w.next()
	w.out.WriteByte('"')
	w.out.WriteString(key)
	w.out.WriteString(`": `)
}

func (w *writer) braces(fill func()) { w.nest('{', '}', fill) }

func (w *writer) nest(opening, closing byte, fill func()) {
	w.out.WriteByte(opening)
	w.depth++
	w.first = true
	fill()
	w.depth--
	w.first = false
	w.newline()
	w.out.WriteByte(closing)
}

func (w *writer) next() {
	if !w.first {
		w.out.WriteByte(',')
	}
	w.first = false
	w.newline()
}

func (w *writer) newline() {
	w.out.WriteByte('\n')
	for range w.depth {
		w.out.WriteByte('\t')
	}
}

func (w *writer) encode(value any) {
	if err := w.encoder.Encode(value); err != nil {
		w.err = cmp.Or(w.err, err)
		return
	}
	w.out.Truncate(w.out.Len() - 1) // the encoder's line break
}
