package unified

import (
	"slices"
	"sort"
	"strings"
)

// context is how many unchanged lines stand on either side of a change.
const context = 3

// region is a part of each of two texts, and how many lines come before it there.
type region struct {
	before, after    string
	oldSkip, newSkip int
}

// paragraph is the text up to and with an empty line, that stands once in each of two texts.
type paragraph struct{ old, new, size int }

// regions returns the parts of two texts that differ, each with its context. Most of a large file is
// unchanged, and a paragraph at a time that shows far sooner than a line at a time.
func regions(before, after string) []region {
	var found []region
	next := region{}
	oldStart, newStart := 0, 0
	for _, run := range sameRuns(before, after) {
		same := before[run.old : run.old+run.size]
		head, tail := afterLines(same, context), beforeLines(same, context)
		if head >= tail { // The changes on either side share a hunk.
			continue
		}
		next.before, next.after = before[oldStart:run.old+head], after[newStart:run.new+head]
		if next.before != next.after {
			found = append(found, next)
		}
		next.oldSkip += strings.Count(before[oldStart:run.old+tail], "\n")
		next.newSkip += strings.Count(after[newStart:run.new+tail], "\n")
		oldStart, newStart = run.old+tail, run.new+tail
	}
	next.before, next.after = before[oldStart:], after[newStart:]
	return append(found, next)
}

// sameRuns returns runs of paragraphs that the texts share, in the order of both.
func sameRuns(before, after string) []paragraph {
	var runs []paragraph
	for _, p := range longestRising(shared(before, after)) {
		if last := len(runs) - 1; last >= 0 && before[runs[last].old+runs[last].size:p.old] ==
			after[runs[last].new+runs[last].size:p.new] {
			runs[last].size = p.old + p.size - runs[last].old
		} else {
			runs = append(runs, p)
		}
	}
	return runs
}

// shared returns the paragraphs that each text has once, in the order of the second.
func shared(before, after string) []paragraph {
	type places struct{ old, inOld, inNew int }
	index, offset := map[string]*places{}, 0
	for text := range strings.SplitAfterSeq(before, "\n\n") {
		if index[text] == nil {
			index[text] = &places{old: offset}
		}
		index[text].inOld++
		offset += len(text)
	}
	var found []paragraph
	var counts []*places
	offset = 0
	for text := range strings.SplitAfterSeq(after, "\n\n") {
		if p := index[text]; p != nil && strings.HasSuffix(text, "\n") {
			p.inNew++
			found, counts = append(found, paragraph{p.old, offset, len(text)}), append(counts, p)
		}
		offset += len(text)
	}
	unique := found[:0]
	for i, p := range found {
		if counts[i].inOld == 1 && counts[i].inNew == 1 {
			unique = append(unique, p)
		}
	}
	return unique
}

// longestRising keeps as many paragraphs as are in order in the first text too, by patience sorting.
func longestRising(all []paragraph) []paragraph {
	var piles []int // the top of each
	below := make([]int, len(all))
	for i, p := range all {
		pile := sort.Search(len(piles), func(k int) bool { return all[piles[k]].old > p.old })
		if pile > 0 {
			below[i] = piles[pile-1]
		}
		if pile == len(piles) {
			piles = append(piles, i)
		}
		piles[pile] = i
	}
	if len(piles) == 0 {
		return nil
	}
	kept := make([]paragraph, len(piles))
	at := piles[len(piles)-1]
	for i := range slices.Backward(kept) {
		kept[i], at = all[at], below[at]
	}
	return kept
}

// afterLines returns where the first few lines of a text end, and beforeLines where the last few start.
func afterLines(text string, lines int) (offset int) {
	for range lines {
		offset += strings.IndexByte(text[offset:], '\n') + 1
	}
	return offset
}

func beforeLines(text string, lines int) int {
	offset := len(text)
	for ; lines > 0 && offset > 0; lines-- {
		offset = strings.LastIndexByte(text[:offset-1], '\n') + 1
	}
	return offset
}
