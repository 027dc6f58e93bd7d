package projection

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
	"unicode"

	"github.com/discogen/discogen/gen/internal/model"
)

// Baselines hold these digests, so the way that they are made must never change.

// marks only restate a field's verdicts, which are compared in their own right.
var marks = []string{
	"[Output Only]", "[Output only]", "[Output-only]", "[Input Only]", "[Input only]",
	"Output only.", "Output Only.", "Input only.", "Required.", "Optional.", "Immutable.", "Identifier.",
}

var (
	markRemover = remover(marks, func(mark string) string { return mark })
	// spacelessMarkRemover is for text with no white space. It drops backticks too, since where
	// discogen puts them depends on white space.
	spacelessMarkRemover = remover(append(marks, "`"), WithoutSpace)
)

func remover(texts []string, spell func(string) string) *strings.Replacer {
	var pairs []string
	for _, text := range texts {
		pairs = append(pairs, spell(text), "")
	}
	return strings.NewReplacer(pairs...)
}

// WithoutMarks removes marks such as "Output only." from a description.
func WithoutMarks(doc string) string { return markRemover.Replace(doc) }

// WithoutSpace removes all white space.
func WithoutSpace(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
}

const (
	// digestMark starts a Doc that is only a digest. No description holds the character.
	digestMark = "\x00"
	digestSize = 4
)

// IsDigest reports whether a Doc is a result of Digest.
func IsDigest(doc string) bool {
	return len(doc) == len(digestMark)+2*digestSize && strings.HasPrefix(doc, digestMark)
}

// Digest stands in for prose that may not be stored. White space and marks do not count. The digest
// of a digest is itself.
func Digest(doc string) string {
	if IsDigest(doc) {
		return doc
	}
	doc = spacelessMarkRemover.Replace(WithoutSpace(doc))
	if doc == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(doc))
	return digestMark + hex.EncodeToString(sum[:digestSize])
}

// tokenStart matches the package and module of a token in an example's JSON. They are compared elsewhere.
var tokenStart = regexp.MustCompile(`"token":"[^"/]*`)

// DigestExamples is Digest for examples. One example whose Title is a digest stands in for them all.
func DigestExamples(examples []model.Example) string {
	switch {
	case len(examples) == 0:
		return ""
	case len(examples) == 1 && IsDigest(examples[0].Title):
		return examples[0].Title
	}
	return Digest(tokenStart.ReplaceAllString(JSON(examples), ""))
}
