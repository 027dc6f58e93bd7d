package unified

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestDiff(t *testing.T) {
	lines := func(words string) string { return strings.ReplaceAll(words, " ", "\n") + "\n" }
	before, after := lines("a b c d e f g h i j k"), lines("A b c d e f g h i j k l")
	const firstHunk = "@@ -1,4 +1,4 @@\n-a\n+A\n b\n c\n d\n"
	for _, test := range []struct {
		before, after string
		limit         int
		want          string
	}{
		{before, before, 99, ""},
		{before, after, 99, firstHunk + "@@ -9,3 +9,4 @@\n i\n j\n k\n+l\n"},
		{before, after, 5, firstHunk + "...\n"},
		{before, after, 2, "@@ -1,4 +1,4 @@\n-a\n+A\n...\n"},
		{lines("a x x b"), lines("A x x B"), 99, "@@ -1,4 +1,4 @@\n-a\n+A\n x\n x\n-b\n+B\n"},
		{"a\nb\n", "A\nb", 99, "@@ -1,2 +1,2 @@\n-a\n-b\n+A\n+b\n\\ No newline at end of file\n"},
		{"", "a", 1, "@@ -0,0 +1,1 @@\n+a\n\\ No newline at end of file\n"},
	} {
		if got := Diff(test.before, test.after, test.limit); got != test.want {
			t.Errorf("got\n%s\nwant\n%s", got, test.want)
		}
	}
}

func TestATextThatComesOrGoesWhole(t *testing.T) {
	for _, sides := range [][2]string{{"", "a\n\nb\n"}, {"a\n\nb\n", ""}, {"", "a"}, {"", ""}} {
		if got, want := Whole(sides[0], sides[1]), Diff(sides[0], sides[1], 99); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDiffOfManyLines(t *testing.T) {
	var text strings.Builder
	for i := range 100_000 {
		fmt.Fprintln(&text, i)
	}
	before := "old\n" + text.String() + "old\n"
	want := "@@ -1,4 +1,4 @@\n-old\n+new\n 0\n 1\n 2\n@@ -99999,4 +99999,4 @@\n 99997\n 99998\n 99999\n-old\n+new\n"
	if got := Diff(before, strings.ReplaceAll(before, "old", "new"), 99); got != want {
		t.Errorf("got\n%.200s", got)
	}
}

func TestTheHunksTurnOneTextIntoTheOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	line := func() string {
		if random.IntN(4) == 0 {
			return "\n"
		}
		return fmt.Sprintln(random.IntN(40))
	}
	for range 500 {
		var before, after []string
		for range 1 + random.IntN(200) {
			before = append(before, line())
			switch random.IntN(24) {
			case 0: // The line is removed.
			case 1:
				after = append(after, line(), line())
			default:
				after = append(after, before[len(before)-1])
			}
		}
		hunks := Whole(strings.Join(before, ""), strings.Join(after, ""))
		if got := apply(t, before, hunks); !slices.Equal(got, after) {
			t.Fatalf("%q with\n%sgives %q, not %q", before, hunks, got, after)
		}
	}
}

// apply patches a text that is not empty, and fails on a hunk that does not fit.
func apply(t *testing.T, before []string, hunks string) (after []string) {
	next := 0
	for line := range strings.Lines(hunks) {
		switch line[0] {
		case '@':
			var start, size, newStart int
			if _, err := fmt.Sscanf(line, "@@ -%d,%d +%d", &start, &size, &newStart); err != nil {
				t.Fatal(err)
			}
			after, next = append(after, before[next:start-1]...), start-1
			if max(newStart, 1) != len(after)+1 {
				t.Fatalf("%s comes after %d new lines", line, len(after))
			}
		case '+':
			after = append(after, line[1:])
		default:
			if before[next] != line[1:] {
				t.Fatalf("line %d is not %q", next+1, line[1:])
			}
			if line[0] == ' ' {
				after = append(after, line[1:])
			}
			next++
		}
	}
	return append(after, before[next:]...)
}
