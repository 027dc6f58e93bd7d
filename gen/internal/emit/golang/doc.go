package golang

import (
	godoc "go/doc/comment"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// A doc is the text of a comment, in the form that gofmt leaves alone. No character in it can end
// a comment or upset the compiler, and no line is a directive.
type doc string

// newDoc turns Markdown into the doc of a declaration.
func newDoc(markdown string, deprecated *model.Deprecation) doc {
	return memberDoc(markdown, deprecated).formatted()
}

// memberDoc is newDoc for a field or constant. gofmt does not rewrite those, so doubled quotes stay.
func memberDoc(markdown string, deprecated *model.Deprecation) doc {
	text := strings.TrimSpace(printable(markdown))
	if strings.Contains(text, "\n") {
		text = fromMarkdown(text)
	}
	if deprecated != nil {
		notice := strings.TrimSpace("Deprecated: " + strings.Join(strings.Fields(printable(deprecated.Text())), " "))
		if text != notice {
			text = strings.TrimLeft(text+"\n\n"+notice, "\n ")
		}
	}
	return doc(escapeDirectives(text))
}

func (d doc) appendTo(out []byte, indent string) []byte {
	for line := range strings.Lines(string(d)) {
		line = strings.TrimSuffix(line, "\n")
		out = append(append(out, indent...), "//"...)
		if line != "" && line[0] != '\t' {
			out = append(out, ' ')
		}
		out = append(append(out, line...), '\n')
	}
	return out
}

// printable is prose.Printable for text in which tabs indent code. Plain ASCII is not copied.
func printable(text string) string {
	for i := range len(text) {
		if c := text[i]; (c < ' ' || c > '~') && c != '\n' && c != '\t' {
			pieces := strings.Split(text, "\t")
			for i, piece := range pieces {
				pieces[i] = prose.Printable(piece)
			}
			return strings.Join(pieces, "\t")
		}
	}
	return text
}

// fromMarkdown writes headings, lists and fenced code as Go doc comments have them.
func fromMarkdown(markdown string) string {
	var out strings.Builder
	out.Grow(len(markdown) + len(markdown)/8)
	fenced := false
	for line := range strings.SplitSeq(markdown, "\n") {
		line = strings.TrimRight(line, " \t")
		bare := strings.TrimLeft(line, " \t")
		switch {
		case strings.HasPrefix(bare, "```") && !strings.Contains(strings.TrimLeft(bare, "`"), "`"):
			fenced = !fenced
			continue
		case line == "":
		case fenced:
			out.WriteByte('\t')
		case strings.HasPrefix(bare, "* "), strings.HasPrefix(bare, "- "):
			out.WriteString("  -")
			line = bare[len("*"):]
		case strings.HasPrefix(line, "##"):
			line = line[len(line)-len(strings.TrimLeft(line, "#"))-1:]
		}
		out.WriteString(line)
		out.WriteByte('\n')
	}
	return strings.Trim(out.String(), "\n")
}

var (
	// gofmt and vet take these for a build constraint, even after "// ".
	buildConstraint = regexp.MustCompile(`(?m)^([ \t]*)(\+build|go:build)`)
	// gofmt moves such a line to the end, and can leave a list that it never finishes formatting.
	linkDefinition = regexp.MustCompile(`\]:([ \t]+\w+://)`)
)

// escapeDirectives escapes the lines that Go's tools would act on.
func escapeDirectives(text string) string {
	if strings.Contains(text, "+build") || strings.Contains(text, "go:build") {
		text = buildConstraint.ReplaceAllString(text, `$1\$2`)
	}
	if strings.Contains(text, "]:") {
		text = linkDefinition.ReplaceAllString(text, `]\:$1`)
	}
	return text
}

// formatted does what gofmt does to the doc of a declaration. That can take it more than one go.
func (d doc) formatted() doc {
	const maxRounds = 10
	text := string(d)
	for round := 0; round < maxRounds && !isPlainParagraph(text); round++ {
		next := string(new(godoc.Printer).Comment(new(godoc.Parser).Parse(text)))
		next = strings.TrimRight(next, "\n")
		if next == text {
			break
		}
		text = next
	}
	return doc(text)
}

// isPlainParagraph spots, cheaply, the many comments in which gofmt finds nothing to rewrite.
func isPlainParagraph(text string) bool {
	for line := range strings.Lines(text) {
		if first, _ := utf8.DecodeRuneInString(line); unicode.IsSpace(first) || first == '#' {
			return false
		}
	}
	return !strings.Contains(text, "``") && !strings.Contains(text, "''")
}
