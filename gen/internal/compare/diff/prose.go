package diff

import (
	"reflect"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// Span is a run of words in a word diff.
type Span struct {
	Op   string `json:"op"` // "same", "removed" or "added"
	Text string `json:"text"`
}

// rewording is how one description differs from another.
type rewording struct {
	differs bool
	words   []Span
}

// reword compares each two descriptions once, though they recur wherever a schema is used.
func (c *comparison) reword(before, after string) rewording {
	key := [2]string{before, after}
	found, known := c.rewordings[key]
	if !known {
		found.differs = projection.Digest(before) != projection.Digest(after)
		if found.differs && !projection.IsDigest(before) {
			found.words = wordDiff(projection.WithoutMarks(before), projection.WithoutMarks(after))
		}
		c.rewordings[key] = found
	}
	return found
}

func (s location) prose(before, after string) {
	if before == after || !s.reword(before, after).differs {
		return
	}
	summary := "has a new description"
	if s.part != "" {
		summary += " of its " + s.part
	}
	s.report(DescriptionChanged, "%s", summary).Words = s.reword(before, after).words
}

func (s location) examples(before, after []model.Example) {
	if !reflect.DeepEqual(before, after) && projection.DigestExamples(before) != projection.DigestExamples(after) {
		s.about("examples").report(ExampleChanged, "has different examples")
	}
}

// maxWords bounds a word diff, whose time grows with the square of the texts.
const maxWords = 5_000

// wordDiff returns nil for texts of more than maxWords.
func wordDiff(before, after string) []Span {
	oldWords, newWords := strings.Fields(before), strings.Fields(after)
	if max(len(oldWords), len(newWords)) > maxWords {
		return nil
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // A deadline would make the result depend on the machine.
	oneALine := func(words []string) string { return strings.Join(append(words, ""), "\n") }
	a, b, words := differ.DiffLinesToRunes(oneALine(oldWords), oneALine(newWords))
	var spans []Span
	for _, d := range differ.DiffCharsToLines(differ.DiffMainRunes(a, b, false), words) {
		span := Span{[...]string{"removed", "same", "added"}[d.Type+1], strings.Join(strings.Fields(d.Text), " ")}
		// Words that were only joined or split are the same words.
		last := len(spans) - 1
		replaces := span.Op == "added" && last >= 0 && spans[last].Op == "removed"
		if replaces && projection.WithoutSpace(spans[last].Text) == projection.WithoutSpace(span.Text) {
			spans, span.Op, last = spans[:last], "same", last-1
		}
		if last >= 0 && spans[last].Op == span.Op {
			spans[last].Text += " " + span.Text
		} else {
			spans = append(spans, span)
		}
	}
	return spans
}
