package diff

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
	"unicode"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// Span is a run of words in a word diff.
type Span struct {
	Op   string `json:"op"` // "same", "removed" or "added"
	Text string `json:"text"`
}

// marks restate verdicts, which have rules of their own.
var marks = regexp.MustCompile(`(?i)\[\s*(output|input)[\s-]*only\s*\]\.?|` +
	`(^|[.\]])(\s*(output[\s-]*only|input[\s-]*only|required|optional|immutable|identifier)\s*[.:])+`)

func unmarked(doc string) string {
	// Twice, because taking out one mark can put another at the start.
	for range 2 {
		doc = marks.ReplaceAllString(doc, "$2")
	}
	return doc
}

func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
}

// digestMark starts a Doc that is only a digest. No description holds the character.
const digestMark = "\x00"

// Digest stands in for prose that may not be stored. A Doc that is a digest can be told from
// another Doc, but gives no word diff.
func Digest(doc string) string {
	if doc == "" || strings.HasPrefix(doc, digestMark) {
		return doc
	}
	sum := sha256.Sum256([]byte(squeeze(unmarked(doc))))
	return digestMark + hex.EncodeToString(sum[:3])
}

func (s site) prose(before, after string) {
	if before == after || squeeze(before) == squeeze(after) || Digest(before) == Digest(after) {
		return
	}
	summary := "has a new description"
	if s.value != "" {
		summary += " of its " + strings.Replace("value "+s.value, "value type", "type", 1)
	}
	if change := s.report(DescriptionChanged, Docs, "%s", summary); !strings.HasPrefix(before, digestMark) {
		change.Words = wordDiff(unmarked(before), unmarked(after))
	}
}

func wordDiff(before, after string) []Span {
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // A deadline would make the result depend on the machine.
	oneALine := func(text string) string { return strings.Join(append(strings.Fields(text), ""), "\n") }
	a, b, words := differ.DiffLinesToRunes(oneALine(before), oneALine(after))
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
