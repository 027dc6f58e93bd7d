package unified

import (
	"slices"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// The time to compare a stretch grows with its square. So the texts are cut, about every stretch
// lines, at a line that each has once; where there is none they are cut after longestStretch.
const (
	stretch        = 400
	longestStretch = 2_000
)

// compare returns the lines of both texts, each with its mark.
func compare(olds, news []string) []line {
	var lines []line
	var from anchor
	for _, next := range append(anchors(olds, news), anchor{len(olds), len(news)}) {
		for from != next {
			to := anchor{min(next.old, from.old+longestStretch), min(next.new, from.new+longestStretch)}
			lines, from = appendStretch(lines, olds[:to.old], news[:to.new], from), to
		}
	}
	return lines
}

// appendStretch compares the texts from some place to their ends. It gives each distinct line a
// character, since that is what the library compares.
func appendStretch(lines []line, olds, news []string, at anchor) []line {
	codes := map[string]rune{}
	encode := func(texts []string) []rune {
		encoded := make([]rune, len(texts))
		for i, text := range texts {
			if _, known := codes[text]; !known {
				codes[text] = rune(len(codes))
			}
			encoded[i] = codes[text]
		}
		return encoded
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // A deadline would make the result depend on the machine.
	for _, d := range differ.DiffMainRunes(encode(olds[at.old:]), encode(news[at.new:]), false) {
		for range d.Text {
			switch d.Type {
			case diffmatchpatch.DiffDelete:
				lines = append(lines, line{'-', olds[at.old], at.old, at.new})
				at.old++
			case diffmatchpatch.DiffInsert:
				lines = append(lines, line{'+', news[at.new], at.old, at.new})
				at.new++
			default:
				lines = append(lines, line{' ', olds[at.old], at.old, at.new})
				at.old, at.new = at.old+1, at.new+1
			}
		}
	}
	return lines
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
