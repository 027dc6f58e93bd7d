package api

import (
	"bytes"
	"fmt"
)

// Limits that every reader keeps. Google's largest document has under 8 MB; its documents nest 10
// deep, and their longest name has 130 bytes.
const (
	MaxBytes = 128 << 20
	// MaxSeparators bounds the values in a document, each of which costs a parser hundreds of bytes.
	MaxSeparators = 4_000_000
	MaxDepth      = 64
	MaxNameLength = 255
)

// CheckSeparators refuses JSON or YAML that could hold too many values, without parsing it.
func CheckSeparators(data []byte) error {
	if len(data) <= MaxSeparators {
		return nil
	}
	count := 0
	for _, separator := range []string{"\n", ",", "[", "{", "- "} {
		count += bytes.Count(data, []byte(separator))
	}
	if count > MaxSeparators {
		return fmt.Errorf("more than the limit of %d lines, commas, list dashes and opening brackets", MaxSeparators)
	}
	return nil
}
