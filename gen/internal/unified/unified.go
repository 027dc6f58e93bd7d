// Package unified shows how two texts differ, as diff -u does.
//
// The work is done by the Go project's anchored diff. It takes O(n log n) time and has no deadline,
// so its result does not depend on the machine. The result is not always the shortest possible.
package unified

import (
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// header is what the library writes before the hunks of two files with no names.
const header = "diff  \n--- \n+++ \n"

// Whole returns the hunks that turn one text into the other.
func Whole(before, after string) string {
	return strings.TrimPrefix(string(diff.Diff("", []byte(before), "", []byte(after))), header)
}

// Diff returns the start of Whole: up to limit lines of the texts, and then "..." if there are more.
func Diff(before, after string, limit int) string {
	var start strings.Builder
	for line := range strings.Lines(Whole(before, after)) {
		remark := line[0] == '\\' // on the line before it, which has no newline
		if limit == 0 && !remark {
			return start.String() + "...\n"
		}
		if line[0] != '@' && !remark {
			limit--
		}
		start.WriteString(line)
	}
	return start.String()
}
