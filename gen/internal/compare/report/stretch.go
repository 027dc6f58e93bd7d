package report

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/discogen/discogen/gen/internal/compare/diff"
)

// partSize is about the most that the page keeps or leaves out at once.
const partSize = 4 << 10

// stretch is the lines of a hunk that lie in one top-level declaration.
type stretch struct {
	text string
	// declared is the first exported name of that declaration, which is its type's if it has one.
	declared string
	// worst is as in Part, and firstOf holds the changes that first show here.
	worst   diff.Severity
	firstOf []*diff.Change
}

// cut divides the hunks of a file whose old text is before. Like Git it knows no language, and takes a line
// at the margin for the start of a declaration.
func cut(hunks, before string) []stretch {
	var stretches []stretch
	old := oldLines{rest: before}
	start, end, declared := 0, 0, ""
	changed, inPreamble := false, false
	flush := func() {
		if changed {
			stretches = append(stretches, stretch{text: hunks[start:end], declared: declared})
			start, changed = end, false
		}
	}
	for line := range strings.Lines(hunks) {
		name, preamble := declaredBy(line[1:]), isPreamble(line[1:])
		if line[0] == '@' || end-start > partSize || (name != "" || preamble) && !inPreamble {
			flush()
		}
		switch {
		case line[0] == '@':
			declared, inPreamble = old.declaredAbove(line), false
		case name != "":
			declared, inPreamble = name, false
		case preamble:
			inPreamble = true
		}
		end += len(line)
		changed = changed || line[0] == '+' || line[0] == '-'
	}
	flush()
	if last := len(stretches) - 1; last >= 0 { // It takes the context that is left.
		stretches[last].text = hunks[start-len(stretches[last].text):]
	}
	return stretches
}

// isPreamble reports whether a line starts the comment or the decorator of a top-level declaration.
func isPreamble(line string) bool {
	return strings.HasPrefix(line, "/") || strings.HasPrefix(line, "@")
}

// declaredBy returns the first exported name of a line that starts a declaration, and nothing for any other.
func declaredBy(line string) string {
	atMargin := line != "" && unicode.IsLetter(rune(line[0]))
	inNamespace := strings.HasPrefix(line, "    export ")
	inGroup := len(line) > 1 && line[0] == '\t' && unicode.IsUpper(rune(line[1])) && strings.Contains(line, " = ")
	if !atMargin && !inNamespace && !inGroup {
		return ""
	}
	for word := range strings.FieldsFuncSeq(line, partsWords) {
		if unicode.IsUpper(rune(word[0])) {
			return word
		}
	}
	return ""
}

func partsWords(r rune) bool { return r >= utf8.RuneSelf || !isWordByte(byte(r)) }

// oldLines reads a file's old text once, as its hunks go by.
type oldLines struct {
	rest     string
	passed   int
	declared string
}

// declaredAbove returns what was last declared above a hunk, whose header starts "@@ -12,7".
func (o *oldLines) declaredAbove(header string) string {
	number, _, _ := strings.Cut(strings.TrimPrefix(header, "@@ -"), ",")
	first, _ := strconv.Atoi(number)
	for ; o.passed < first-1 && o.rest != ""; o.passed++ {
		var line string
		line, o.rest, _ = strings.Cut(o.rest, "\n")
		if name := declaredBy(line); name != "" {
			o.declared = name
		}
	}
	return o.declared
}
