// Package prose reads the descriptions in an API: it takes out the marks that state a field's
// behaviour, and tidies what is left into Markdown that changes as little as the words do.
package prose

import "strings"

// Marks is a set of statements about a field.
type Marks uint8

// The marks.
const (
	Required Marks = 1 << iota
	Optional
	Output
	InputOnly
	Immutable
	Identifier
	Deprecated
)

// Has reports whether any of the given marks is in the set.
func (m Marks) Has(marks Marks) bool { return m&marks != 0 }

var spellings = []struct {
	text string
	mark Marks
}{
	{"required", Required},
	{"optional", Optional},
	{"output only", Output},
	{"output-only", Output},
	{"output_only", Output},
	{"read only", Output},
	{"read-only", Output},
	{"readonly", Output},
	{"input only", InputOnly},
	{"input-only", InputOnly},
	{"immutable", Immutable},
	{"identifier", Identifier},
	{"unordered list", 0},
	{"non-empty default", 0},
}

// cutMarks returns the marks of an unwrapped description, and the text without them.
func cutMarks(text string) (Marks, string) {
	var marks Marks
	for {
		mark, rest, found := cutLeadingMark(text)
		if !found {
			break
		}
		marks, text = marks|mark, strings.TrimLeft(rest, " \n")
	}
	for _, tag := range strayTags {
		if before, after, found := strings.Cut(text, tag.text); found {
			marks, text = marks|tag.mark, strings.TrimSpace(before+strings.TrimLeft(after, " "))
		}
	}
	if !marks.Has(Optional) && hasSentence(text, "Required.") {
		marks |= Required
	}
	if hasSentence(text, "Output only.") || hasSentence(text, "Read-only.") || strings.HasSuffix(text, "} Read-only.") {
		marks |= Output
	}
	if hasSentence(text, "Immutable.") {
		marks |= Immutable
	}
	if startsDeprecated(text) {
		marks |= Deprecated
	}
	return marks, text
}

// strayTags count wherever they stand.
var strayTags = []struct {
	text string
	mark Marks
}{
	{"@OutputOnly", Output},
	{"[Output Only]", Output},
	{"[Output only]", Output},
	{"[output only]", Output},
	{"(output only)", Output},
	{"@InputOnly", InputOnly},
	{"[Input Only]", InputOnly},
}

// cutLeadingMark cuts "Output only.", "[Output Only]" or "(Required)", in any letter case. A bare
// word is no mark: "Required if ..." states a condition.
func cutLeadingMark(text string) (mark Marks, rest string, found bool) {
	closers := ".:"
	if text != "" && (text[0] == '[' || text[0] == '(') {
		text, closers = text[1:], "])"
	}
	for _, spelling := range spellings {
		n := len(spelling.text)
		if len(text) > n && strings.IndexByte(closers, text[n]) >= 0 && strings.EqualFold(text[:n], spelling.text) {
			return spelling.mark, strings.TrimLeft(text[n+1:], ".:"), true
		}
	}
	return 0, "", false
}

func hasSentence(text, sentence string) bool {
	at := strings.Index(text, sentence)
	return at >= 2 && text[at-2] == '.'
}

func startsDeprecated(text string) bool {
	const word = "deprecated"
	text = strings.TrimLeft(text, "[(*")
	return len(text) > len(word) && strings.EqualFold(text[:len(word)], word) &&
		strings.IndexByte(".:])*,", text[len(word)]) >= 0
}
