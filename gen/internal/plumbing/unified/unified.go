// Package unified shows how two texts differ, as diff -u does.
//
// The Go project's anchored diff makes the hunks, in O(n log n) time. It matches only lines that are
// unique, of which JSON has few, so Myers' algorithm then finds what each replaced block has kept.
// Neither has a deadline, so the result does not depend on the machine.
package unified

import (
	"iter"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/sergi/go-diff/diffmatchpatch"
)

const (
	// header is what the anchored diff writes before the hunks of two files with no names.
	header = "diff  \n--- \n+++ \n"
	// maxBlock is the most lines of a block that is compared again, which can take quadratic time.
	maxBlock = 10_000
)

// Whole returns the hunks that turn one text into the other.
func Whole(before, after string) string {
	return strings.Join(slices.Collect(hunkLines(before, after)), "")
}

// Diff returns the start of Whole: up to limit lines of the texts, and then "..." if there are more.
func Diff(before, after string, limit int) string {
	var start strings.Builder
	for line := range hunkLines(before, after) {
		if limit == 0 && !isRemark(line) {
			return start.String() + "...\n"
		}
		if line[0] != '@' && !isRemark(line) {
			limit--
		}
		start.WriteString(line)
	}
	return start.String()
}

// isRemark reports whether a line says that the one before it has no newline.
func isRemark(line string) bool { return line[0] == '\\' }

func hunkLines(before, after string) iter.Seq[string] {
	hunks := strings.TrimPrefix(string(diff.Diff("", []byte(before), "", []byte(after))), header)
	return func(yield func(string) bool) {
		for rest := slices.Collect(strings.Lines(hunks)); len(rest) > 0; {
			size := slices.IndexFunc(rest, func(line string) bool { return line[0] == ' ' || line[0] == '@' })
			if size < 0 {
				size = len(rest)
			}
			size = max(size, 1)
			for _, line := range refine(rest[:size]) {
				if !yield(line) {
					return
				}
			}
			rest = rest[size:]
		}
	}
}

// refine turns into context the lines that a block both removes and adds. The hunk's counts still hold.
func refine(block []string) []string {
	replaces := block[0][0] == '-' && block[len(block)-1][0] == '+'
	if !replaces || len(block) > maxBlock || slices.ContainsFunc(block, isRemark) {
		return block
	}
	var removed, added strings.Builder
	for _, line := range block {
		if line[0] == '-' {
			removed.WriteString(line[1:])
		} else {
			added.WriteString(line[1:])
		}
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0
	before, after, texts := differ.DiffLinesToRunes(removed.String(), added.String())
	var refined []string
	for _, run := range differ.DiffCharsToLines(differ.DiffMainRunes(before, after, false), texts) {
		for line := range strings.Lines(run.Text) {
			refined = append(refined, marks[run.Type]+line)
		}
	}
	return refined
}

var marks = map[diffmatchpatch.Operation]string{
	diffmatchpatch.DiffDelete: "-", diffmatchpatch.DiffEqual: " ", diffmatchpatch.DiffInsert: "+",
}
