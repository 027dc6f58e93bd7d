package diff

import (
	"crypto/sha256"
	"encoding/hex"
	"reflect"
	"regexp"
	"strings"
	"unicode"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/discogen/discogen/gen/internal/model"
)

// Span is a run of words in a word diff.
type Span struct {
	Op   string `json:"op"` // "same", "removed" or "added"
	Text string `json:"text"`
}

// marks restate verdicts, which have rules of their own.
var marks = []string{
	"[Output Only]", "[Output only]", "[Output-only]", "[Input Only]", "[Input only]",
	"Output only.", "Output Only.", "Input only.", "Required.", "Optional.", "Immutable.", "Identifier.",
}

var (
	unmarker = remover(marks, func(mark string) string { return mark })
	// squeezedUnmarker is for text with no white space. It drops backticks too, since where discogen
	// puts them depends on white space.
	squeezedUnmarker = remover(append(marks, "`"), squeeze)
)

func remover(texts []string, spell func(string) string) *strings.Replacer {
	var pairs []string
	for _, text := range texts {
		pairs = append(pairs, spell(text), "")
	}
	return strings.NewReplacer(pairs...)
}

func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
}

// DigestMark starts a Doc that is only a digest. No description holds the character.
const DigestMark = "\x00"

const digestSize = 4

func isDigest(doc string) bool {
	return len(doc) == len(DigestMark)+2*digestSize && strings.HasPrefix(doc, DigestMark)
}

// Digest stands in for prose that may not be stored. A Doc that is a digest can be told from
// another Doc, but gives no word diff.
func Digest(doc string) string {
	if isDigest(doc) {
		return doc
	}
	if doc = squeezedUnmarker.Replace(squeeze(doc)); doc == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(doc))
	return DigestMark + hex.EncodeToString(sum[:digestSize])
}

// tokenKey matches, in the JSON of an example, the package and module of a token. They have rules of their own.
var tokenKey = regexp.MustCompile(`"token":"[^"/]*`)

// DigestExamples is Digest for examples. One example whose Title is a digest stands in for them all.
func DigestExamples(examples []model.Example) string {
	switch {
	case len(examples) == 0:
		return ""
	case len(examples) == 1 && isDigest(examples[0].Title):
		return examples[0].Title
	}
	return Digest(tokenKey.ReplaceAllString(literal(examples), ""))
}

func (s site) prose(before, after string) {
	if before == after || Digest(before) == Digest(after) {
		return
	}
	summary := "has a new description"
	if s.part != "" {
		summary += " of its " + s.part
	}
	if change := s.report(DescriptionChanged, Docs, "%s", summary); !isDigest(before) {
		change.Words = wordDiff(unmarker.Replace(before), unmarker.Replace(after))
	}
}

func (s site) examples(before, after []model.Example) {
	if !reflect.DeepEqual(before, after) && DigestExamples(before) != DigestExamples(after) {
		s.about("examples").report(ExampleChanged, Docs, "has different examples")
	}
}

// maxWords bounds a word diff, whose time grows with the square of the texts.
const maxWords = 5_000

// wordDiff returns nil for texts of more than maxWords.
func wordDiff(before, after string) []Span {
	olds, news := strings.Fields(before), strings.Fields(after)
	if max(len(olds), len(news)) > maxWords {
		return nil
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // A deadline would make the result depend on the machine.
	oneALine := func(words []string) string { return strings.Join(append(words, ""), "\n") }
	a, b, words := differ.DiffLinesToRunes(oneALine(olds), oneALine(news))
	var spans []Span
	for _, d := range differ.DiffCharsToLines(differ.DiffMainRunes(a, b, false), words) {
		span := Span{[...]string{"removed", "same", "added"}[d.Type+1], strings.Join(strings.Fields(d.Text), " ")}
		// Words that were only joined or split are the same words.
		if last := len(spans) - 1; span.Op == "added" && last >= 0 && spans[last].Op == "removed" &&
			squeeze(spans[last].Text) == squeeze(span.Text) {
			spans, span.Op = spans[:last], "same"
		}
		if last := len(spans) - 1; last >= 0 && spans[last].Op == span.Op {
			spans[last].Text += " " + span.Text
		} else {
			spans = append(spans, span)
		}
	}
	return spans
}
