// Package text turns the bytes of a file that someone saved into UTF-8.
package text

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode drops a byte order mark, and converts from UTF-16 if the mark says so.
func Decode(raw []byte) []byte {
	// None of these decoders fails: they write U+FFFD for what they cannot read.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), raw)
	return decoded
}
