package unified

import (
	"math"
	"slices"
	"strings"
)

// stretch is about how many lines Whole compares at once. The time grows with its square.
const stretch = 400

// Whole returns every hunk, however large the texts. It cuts them at lines that each has once, and
// compares the stretches between.
func Whole(before, after string) string {
	olds, news := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	var lines []line
	var from anchor
	for _, to := range append(anchors(olds, news), anchor{len(olds), len(news)}) {
		for _, l := range compare(olds[from.old:to.old], news[from.new:to.new]) {
			l.old, l.new = l.old+from.old, l.new+from.new
			lines = append(lines, l)
		}
		from = to
	}
	return hunks(lines, false, math.MaxInt)
}

// anchor is where one line stands in each text.
type anchor struct{ old, new int }

func anchors(olds, news []string) []anchor {
	inOlds, inNews := onlyPlaces(olds), onlyPlaces(news)
	var shared []anchor
	for i, text := range olds {
		if at, found := inNews[text]; found && at >= 0 && inOlds[text] >= 0 {
			shared = append(shared, anchor{i, at})
		}
	}
	var chosen []anchor
	var last anchor
	for _, c := range inOrder(shared) {
		if max(c.old-last.old, c.new-last.new) >= stretch {
			chosen, last = append(chosen, c), c
		}
	}
	return chosen
}

// onlyPlaces gives each line's index, or -1 if there are several.
func onlyPlaces(lines []string) map[string]int {
	places := make(map[string]int, len(lines))
	for i, text := range lines {
		if _, seen := places[text]; seen {
			i = -1
		}
		places[text] = i
	}
	return places
}

// inOrder drops the lines that moved: it returns a longest subsequence that rises in both texts.
func inOrder(shared []anchor) []anchor {
	var ends []int // ends[n] is the last of the best subsequence of n+1 so far
	previous := make([]int, len(shared))
	for i, c := range shared {
		n, _ := slices.BinarySearchFunc(ends, c.new, func(end, at int) int { return shared[end].new - at })
		if n > 0 {
			previous[i] = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, i)
		}
		ends[n] = i
	}
	rising := make([]anchor, len(ends))
	for n := len(ends) - 1; n >= 0; n-- {
		if rising[n] = shared[ends[n]]; n > 0 {
			ends[n-1] = previous[ends[n]]
		}
	}
	return rising
}
