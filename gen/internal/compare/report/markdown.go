package report

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/plumbing/markdown"
)

const (
	// commentSize leaves room under the 65,536 characters that GitHub allows a comment.
	commentSize = 60_000
	// sectionSize is kept back for each section that is still to come.
	sectionSize = 2_000
	// unfolded is the most entries that a section shows without a click, unless it is of breaking changes.
	unfolded = 15
)

// Markdown writes the report as a pull-request comment, which also reads as release notes.
func (r *Report) Markdown(w io.Writer, options Options) error {
	var page strings.Builder
	sections := r.sections()
	fmt.Fprintf(&page, "## Changes from %s to %s\n\n%s\n", code(r.Old), code(r.New), escape(r.verdict(sections)))
	if n := r.Blocking(); n > 0 && r.AcceptIn != "" {
		fmt.Fprintf(&page, "\n**%s not accepted** in %s.\n", diff.Count(n, "breaking change"), code(r.AcceptIn))
	}
	var remarks []string
	for _, unused := range r.Unused {
		remarks = append(remarks, "Unused entry at "+code(unused.Place)+": no change has the id "+code(unused.ID)+".")
	}
	for _, note := range r.Notes {
		remarks = append(remarks, escape(note))
	}
	for i, remark := range remarks {
		if page.Len() > 2*sectionSize && !options.All {
			fmt.Fprintf(&page, "\n> … and %d more.\n", len(remarks)-i)
			break
		}
		page.WriteString("\n> " + remark + "\n")
	}
	for i, s := range sections {
		room := commentSize - page.Len() - sectionSize*(len(sections)-1-i)
		if options.All {
			room = math.MaxInt
		}
		page.WriteString(markdownSection(s, room))
	}
	_, err := io.WriteString(w, page.String())
	return err
}

func markdownSection(s section, room int) string {
	var list strings.Builder
	for i, e := range s.Entries {
		item := markdownEntry(e)
		if list.Len()+len(item) > room {
			total, where := tally(s.Entries[i:])
			fmt.Fprintf(&list, "- … %d not shown: %s\n", total, escape(where))
			break
		}
		list.WriteString(item)
	}
	heading := fmt.Sprintf("\n### %s (%d)\n\n", s.Title, s.Count)
	if s.Severity == diff.Docs || s.Severity != diff.Breaking && len(s.Entries) > unfolded {
		return heading + "<details><summary>Show</summary>\n\n" + list.String() + "\n</details>\n"
	}
	return heading + list.String()
}

func markdownEntry(e *entry) string {
	head := "- " + code(e.Subject()) + " " + escape(e.Sentence())
	if blame := e.Blame(); blame != "" && (e.Severity >= diff.Behaviour || e.Cause != diff.ByAPI) {
		head += " _(" + escape(blame) + ")_"
	}
	lines := []string{head}
	if len(e.Words) > 0 {
		lines = append(lines, words(e.Words, func(op, text string) string {
			if tag := map[string]string{"removed": "del", "added": "ins"}[op]; tag != "" {
				return "<" + tag + ">" + escape(text) + "</" + tag + ">"
			}
			return escape(text)
		}))
	}
	if len(e.Details) > 0 {
		lines = append(lines, escape(some(e.Details, 10)))
	}
	if e.Severity == diff.Breaking && e.Symbols.Python != "" {
		lines = append(lines, spellings(e.Symbols, code))
	}
	switch {
	case e.Accepted:
		lines = append(lines, "Accepted: "+escape(e.Reason))
	case e.Severity == diff.Breaking:
		ids := make([]string, len(e.Changes))
		for i, change := range e.Changes {
			ids[i] = code(change.ID)
		}
		lines = append(lines, "<sub>"+some(ids, 3)+"</sub>")
	}
	if e.Fix == "" || e.Accepted {
		return strings.Join(lines, "<br>") + "\n"
	}
	fix := "```yaml\n" + e.Fix + "```"
	lines = append(lines, "This override keeps the old name:")
	return strings.Join(lines, "<br>") + "\n  " + strings.ReplaceAll(fix, "\n", "\n  ") + "\n"
}

func escape(text string) string { return markdown.InComment(printable(text)) }

var backticks = regexp.MustCompile("`+")

// code writes a code span, with a fence longer than any run of backticks inside.
func code(text string) string {
	fence, pad := "`", ""
	for _, run := range backticks.FindAllString(text, -1) {
		fence, pad = max(fence, run+"`"), " "
	}
	return fence + pad + printable(text) + pad + fence
}
