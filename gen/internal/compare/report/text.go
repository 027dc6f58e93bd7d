package report

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/discogen/discogen/gen/internal/compare/diff"
)

// listed is how many entries of each severity the text form shows. Breaking changes are all shown.
var listed = map[diff.Severity]int{diff.Behaviour: 10, diff.Deprecation: 10, diff.Additive: 15, diff.Docs: 3}

// The SGR parameters in use.
const (
	bold, faint              = "1", "2"
	red, green, yellow, cyan = "31", "32", "33", "36"
)

var colours = map[diff.Severity]string{
	diff.Breaking: red, diff.Behaviour: yellow, diff.Deprecation: yellow, diff.Additive: green, diff.Docs: cyan,
}

type terminal struct {
	bytes.Buffer
	Options
}

// Text writes the report for a terminal.
func (r *Report) Text(w io.Writer, options Options) error {
	t, sections := &terminal{Options: options}, r.sections()
	t.line(0, t.paint(bold, r.Old+" → "+r.New))
	t.line(0, t.paint("", r.verdict(sections)))
	for _, s := range sections {
		t.section(s)
	}
	if len(r.Unused)+len(r.Notes) > 0 {
		t.line(0)
	}
	for _, unused := range r.Unused {
		t.line(0, t.paint(yellow, unused.Place+": unused entry: no change has the id "+unused.ID))
	}
	for _, note := range r.Notes {
		t.line(0, t.paint("", "Note: "+note))
	}
	if r.AcceptIn != "" && r.Blocking() > 0 {
		t.line(0)
		t.line(0, t.paint("", "To accept a breaking change, list its id with a reason in "+r.AcceptIn+":"))
		t.line(2, "accepted:")
		t.line(4, t.paint("", "- id: "+diff.Scalar(sections[0].Entries[0].ID)))
		t.line(6, "reason: Why this is worth it.")
	}
	_, err := t.WriteTo(w)
	return err
}

func (t *terminal) section(s section) {
	t.line(0)
	t.line(0, t.paint(bold+";"+colours[s.Severity], fmt.Sprintf("%s (%d)", s.Title, s.Count)))
	shown := len(s.Entries)
	if most, limited := listed[s.Severity]; limited && !t.All && shown > most {
		shown = most
		if s.Severity == diff.Docs {
			shown = 0
		}
	}
	for _, e := range s.Entries[:shown] {
		t.entry(e)
	}
	if total, where := tally(s.Entries[shown:]); total > 0 {
		t.line(2, t.paint(faint, fmt.Sprintf("… %d not shown: %s (--all lists them)", total, where)))
	}
}

func (t *terminal) entry(e *entry) {
	head := []string{t.paint(bold, e.Subject()), t.paint("", e.Sentence())}
	if blame := e.Blame(); blame != "" {
		head = append(head, t.paint(faint, "["+blame+"]"))
	}
	t.line(2, head...)
	if e.Accepted {
		t.line(6, t.paint(green, "accepted: "+e.Reason))
		return
	}
	if len(e.Words) > 0 {
		t.line(6, words(e.Words, func(op, text string) string {
			return t.paint(map[string]string{"removed": red, "added": green}[op], plainWords(op, text))
		}))
	}
	t.few(e.Details)
	if e.Severity != diff.Breaking {
		if t.All {
			t.few(e.places[1:])
		}
		return
	}
	if s := e.Symbols; s.Python != "" {
		t.line(6, t.paint(faint, spellings(s, func(name string) string { return name })))
	}
	ids := make([]string, len(e.Changes))
	for i, change := range e.Changes {
		ids[i] = "id: " + change.ID
	}
	t.few(ids)
	if e.Fix != "" {
		t.line(6, "This override keeps the old name:")
		for line := range strings.Lines(e.Fix) {
			t.line(8, t.paint(cyan, strings.TrimSuffix(line, "\n")))
		}
	}
}

// few writes the first lines of a list that belongs to an entry.
func (t *terminal) few(lines []string) {
	const most = 3
	for i, line := range lines {
		if i == most && len(lines) > most+1 && !t.All {
			t.line(6, t.paint(faint, fmt.Sprintf("… and %d more (--all lists them)", len(lines)-most)))
			return
		}
		t.line(6, t.paint(faint, line))
	}
}

func (t *terminal) line(indent int, parts ...string) {
	t.WriteString(strings.Repeat(" ", indent) + strings.Join(parts, " ") + "\n")
}

// paint makes text safe for a terminal, and colours it if that is wanted.
func (t *terminal) paint(style, text string) string {
	text = printable(text)
	if t.Colour && style != "" {
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	return text
}

// printable keeps a document's text on one line, and from sending a terminal commands.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
}

// spellings names a symbol in each language, once for languages that agree.
func spellings(s diff.Symbols, code func(string) string) string {
	switch {
	case s == diff.Symbols{Python: s.Go, TypeScript: s.Go, Go: s.Go}:
		return "Python, TypeScript, Go " + code(s.Go)
	case s.Python == s.TypeScript:
		return "Python, TypeScript " + code(s.Python) + " · Go " + code(s.Go)
	}
	return "Python " + code(s.Python) + " · TypeScript " + code(s.TypeScript) + " · Go " + code(s.Go)
}
