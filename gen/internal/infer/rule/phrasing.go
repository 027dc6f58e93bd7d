package rule

import (
	"regexp"
	"slices"
	"strings"
)

// phrasing is the ways of saying one thing in a sentence.
type phrasing struct {
	// cues are words of which every such sentence has one. Looking for them first spares nearly all
	// prose the pattern, which is a hundred times slower.
	cues    []string
	pattern *regexp.Regexp
}

// in reports whether some sentence of a description says it.
func (p phrasing) in(doc string) bool {
	if !p.cued(doc) {
		return false
	}
	for line := range strings.Lines(doc) {
		for sentence := range strings.SplitAfterSeq(line, ". ") {
			if p.cued(sentence) && p.pattern.MatchString(strings.TrimSpace(sentence)) {
				return true
			}
		}
	}
	return false
}

func (p phrasing) cued(text string) bool {
	return slices.ContainsFunc(p.cues, func(cue string) bool { return strings.Contains(text, cue) })
}
