package unified

import (
	"fmt"
	"strings"
	"testing"
)

func TestDiff(t *testing.T) {
	lines := func(words string) string { return strings.ReplaceAll(words, " ", "\n") + "\n" }
	before := lines("a b c d e f g h i j k")
	for _, test := range []struct {
		before, after string
		limit         int
		want          string
	}{
		{before, before, 99, ""},
		{before, lines("A b c d e f g h i j k l"), 99, "@@ -1,4 +1,4 @@\n-a\n+A\n b\n c\n d\n@@ -9,3 +9,4 @@\n i\n j\n k\n+l\n"},
		{before, lines("A b c d e f g h i j k l"), 2, "@@ -1,4 +1,4 @@\n-a\n+A\n...\n"},
		{"", "a", 99, "@@ -0,0 +1,1 @@\n+a\n\\ No newline at end of file\n"},
	} {
		if got := Diff(test.before, test.after, test.limit); got != test.want {
			t.Errorf("got\n%s\nwant\n%s", got, test.want)
		}
	}
}

func TestDiffOfManyLines(t *testing.T) {
	var text strings.Builder
	for i := range 100_000 {
		fmt.Fprintln(&text, i)
	}
	before := "old\n" + text.String() + "old\n"
	want := "@@ -1,4 +1,4 @@\n-old\n+new\n 0\n 1\n 2\n...\n"
	if got := Diff(before, strings.ReplaceAll(before, "old", "new"), 99); got != want {
		t.Errorf("got\n%.200s", got)
	}
}
