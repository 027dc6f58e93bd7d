package unified

import (
	"fmt"
	"slices"
	"testing"
)

// without returns the text of the lines that lack a mark: one side of the comparison.
func without(mark byte, lines []line) []string {
	var texts []string
	for _, l := range lines {
		if l.mark != mark {
			texts = append(texts, l.text)
		}
	}
	return texts
}

func TestCuttingAtAnchorsLosesNothing(t *testing.T) {
	var before, after []string
	for i := range 5 * stretch {
		before = append(before, fmt.Sprint("line ", i), "}")
		if i%97 != 0 {
			after = append(after, before[2*i:]...)
		}
		if i%131 == 50 {
			after = append(after, fmt.Sprint("new ", i))
		}
	}
	after = slices.Concat(after[len(after)-6:], after[:len(after)-6]) // The end moves to the start.
	got, want := compare(before, after), appendStretch(nil, before, after, anchor{})
	if len(got) != len(want) || !slices.Equal(without('+', got), before) || !slices.Equal(without('-', got), after) {
		t.Errorf("it takes %d lines, and one comparison %d", len(got), len(want))
	}
}

func TestTextsWithNoAnchor(t *testing.T) {
	var before, after []string
	for i := range 3 * longestStretch {
		before, after = append(before, fmt.Sprint(i%7)), append(after, fmt.Sprint(i%5), "more")
	}
	if got := compare(before, after); !slices.Equal(without('+', got), before) || !slices.Equal(without('-', got), after) {
		t.Error("the lines do not make up the texts")
	}
}
