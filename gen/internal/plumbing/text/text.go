// Package text reads the files that people save: up to a limit, into UTF-8, and with a line and
// column for each fault.
package text

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode drops a byte order mark, and converts from UTF-16 if the mark says so. The result may share memory
// with the argument.
func Decode(raw []byte) []byte {
	if len(raw) == 0 || raw[0] < utf8.RuneSelf { // it has no mark
		return raw
	}
	// None of these decoders fails: they write U+FFFD for what they cannot read.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), raw)
	return decoded
}

// End returns the line and column, from 1, of the last character of some text.
func End(text []byte) (line, column int) {
	lastLine := text[bytes.LastIndexByte(text, '\n')+1:]
	return bytes.Count(text, []byte("\n")) + 1, max(1, utf8.RuneCount(lastLine))
}
