package unified

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestWholeAgreesWithOneComparison(t *testing.T) {
	var before, after []string
	for i := range 5 * stretch {
		before = append(before, fmt.Sprint("line ", i, "\n}\n"))
		if i%97 != 0 {
			after = append(after, before[i])
		}
		if i%131 == 50 {
			after = append(after, fmt.Sprint("new ", i, "\n"))
		}
	}
	after = slices.Concat(after[len(after)-3:], after[:len(after)-3]) // The end moves to the start.
	counts := func(hunks string) [2]int { return [2]int{strings.Count(hunks, "\n+"), strings.Count(hunks, "\n-")} }
	a, b := strings.Join(before, ""), strings.Join(after, "")
	if got, want := counts(Whole(a, b)), counts(Diff(a, b, math.MaxInt)); got != want || got[0] == 0 {
		t.Errorf("it adds and removes %v lines, not %v", got, want)
	}
}
