// Package unified shows how two texts differ, as diff -u does.
package unified

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

const context = 3

// line is a line of either text, with its mark and the number of lines before it in each.
type line struct {
	mark     byte
	text     string
	old, new int
}

// Diff returns the hunks that turn one text into the other, cut after about limit lines.
func Diff(before, after string, limit int) string {
	lines, cut := window(slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after)))
	return hunks(lines, cut, limit)
}

// Whole returns every hunk, however large the texts.
func Whole(before, after string) string {
	return hunks(compare(slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))), false, math.MaxInt)
}

// hunks writes the changed lines with their context. cut says that the texts go on after lines.
func hunks(lines []line, cut bool, limit int) string {
	changed := func(l line) bool { return l.mark != ' ' }
	var out strings.Builder
	for {
		first := slices.IndexFunc(lines, changed)
		if first < 0 && cut {
			return out.String() + "...\n"
		} else if first < 0 {
			return out.String()
		}
		end := first + 1
		for next := end; next < len(lines) && next <= end+2*context; next++ {
			if changed(lines[next]) {
				end = next + 1
			}
		}
		end = min(end+context, len(lines))
		hunk := lines[max(first-context, 0):end]
		if limit > 0 {
			writeHunk(&out, hunk, limit)
		}
		if limit -= len(hunk); limit < 0 {
			return out.String() + "...\n"
		}
		lines = lines[end:]
	}
}

func writeHunk(out *strings.Builder, hunk []line, limit int) {
	span := func(start int, without byte) string {
		count := len(slices.DeleteFunc(slices.Clone(hunk), func(l line) bool { return l.mark == without }))
		return fmt.Sprintf("%d,%d", start+min(count, 1), count)
	}
	fmt.Fprintf(out, "@@ -%s +%s @@\n", span(hunk[0].old, '+'), span(hunk[0].new, '-'))
	for _, l := range hunk[:min(limit, len(hunk))] {
		out.WriteByte(l.mark)
		out.WriteString(l.text)
		if !strings.HasSuffix(l.text, "\n") {
			out.WriteString("\n\\ No newline at end of file\n")
		}
	}
}

// window compares only the lines from just before the first change, and of a huge text not all of
// those, since only the first few hunks are wanted.
func window(before, after []string) (lines []line, cut bool) {
	const most = 50_000
	start := 0
	for start < min(len(before), len(after)) && before[start] == after[start] {
		start++
	}
	start = max(start-context, 0)
	lines = compare(before[start:min(start+most, len(before))], after[start:min(start+most, len(after))])
	if cut = max(len(before), len(after)) > start+most; cut {
		lines = lines[:min(len(lines), most/2)] // near the cut, the texts only seem to differ
	}
	for i := range lines {
		lines[i].old += start
		lines[i].new += start
	}
	return lines, cut
}
