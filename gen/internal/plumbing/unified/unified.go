// Package unified shows how two texts differ, as diff -u does.
//
// The Go project's anchored diff makes the hunks, in O(n log n) time. It matches only lines that are
// unique, of which JSON has few, so Myers' algorithm then finds what each replaced block has kept.
// Neither has a deadline, so the result does not depend on the machine.
package unified

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/sergi/go-diff/diffmatchpatch"
)

const (
	// header is what the anchored diff writes before the hunks of two files with no names.
	header = "diff  \n--- \n+++ \n"
	// maxBlock is the most lines of a block that is compared again, which can take quadratic time.
	maxBlock = 10_000
	// maxRegionBlock takes its place in Whole, which is given thousands of files.
	maxRegionBlock = 500
)

// Whole returns the hunks that turn one text into the other.
func Whole(before, after string) string {
	if before == "" && strings.HasSuffix(after, "\n") {
		return marked("@@ -0,0 +1,%d @@\n", '+', after)
	}
	if after == "" && strings.HasSuffix(before, "\n") {
		return marked("@@ -1,%d +0,0 @@\n", '-', before)
	}
	var hunks strings.Builder
	differing, size := regions(before, after), 0
	for _, r := range differing {
		size += max(len(r.before), len(r.after))
	}
	hunks.Grow(size + size/8)
	for _, r := range differing {
		for line := range hunkLines(r.before, r.after, maxRegionBlock) {
			if line[0] == '@' {
				line = r.inWhole(line)
			}
			hunks.WriteString(line)
		}
	}
	return hunks.String()
}

// marked is the one hunk of a text that comes or goes whole. Its header takes the number of lines.
func marked(header string, mark byte, text string) string {
	var hunk strings.Builder
	lines := strings.Count(text, "\n")
	hunk.Grow(2*len(header) + lines + len(text))
	fmt.Fprintf(&hunk, header, lines)
	for line := range strings.Lines(text) {
		hunk.WriteByte(mark)
		hunk.WriteString(line)
	}
	return hunk.String()
}

// inWhole renumbers the header of one of a region's hunks, which is like "@@ -1,4 +1,5 @@".
func (r region) inWhole(header string) string {
	shift := func(lines string, by int) string {
		first, count, _ := strings.Cut(lines[1:], ",")
		number, _ := strconv.Atoi(first)
		return strconv.Itoa(number+by) + "," + count
	}
	parts := strings.Fields(header)
	return fmt.Sprintf("@@ -%s +%s @@\n", shift(parts[1], r.oldSkip), shift(parts[2], r.newSkip))
}

// Diff returns the start of such hunks: up to limit lines of the texts, and then "..." if there are more.
func Diff(before, after string, limit int) string {
	var start strings.Builder
	for line := range hunkLines(before, after, maxBlock) {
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

func hunkLines(before, after string, most int) iter.Seq[string] {
	hunks := strings.TrimPrefix(string(diff.Diff("", []byte(before), "", []byte(after))), header)
	return func(yield func(string) bool) {
		for rest := slices.Collect(strings.Lines(hunks)); len(rest) > 0; {
			size := slices.IndexFunc(rest, func(line string) bool { return line[0] == ' ' || line[0] == '@' })
			if size < 0 {
				size = len(rest)
			}
			size = max(size, 1)
			block := rest[:size]
			if size <= most {
				block = refine(block)
			}
			for _, line := range block {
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
	if !replaces || slices.ContainsFunc(block, isRemark) || !keepsALine(block) {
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

func keepsALine(block []string) bool {
	removed := map[string]bool{}
	for _, line := range block {
		if line[0] == '-' {
			removed[line[1:]] = true
		} else if removed[line[1:]] {
			return true
		}
	}
	return false
}

var marks = map[diffmatchpatch.Operation]string{
	diffmatchpatch.DiffDelete: "-", diffmatchpatch.DiffEqual: " ", diffmatchpatch.DiffInsert: "+",
}
