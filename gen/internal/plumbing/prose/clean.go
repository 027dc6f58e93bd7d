package prose

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// Text is a description that has been read.
type Text struct {
	Doc   string
	Marks Marks
}

// Reader reads the descriptions of one API, each once. It is for one goroutine.
type Reader struct {
	base  *url.URL
	patch func(string) string
	read  map[string]Text
}

// NewReader returns a Reader that resolves relative links against link, and passes each tidied
// description through patch.
func NewReader(link string, patch func(string) string) *Reader {
	r := &Reader{patch: patch, read: map[string]Text{}}
	if base, err := url.Parse(link); err == nil && IsWebLink(link) {
		r.base = base
	}
	return r
}

// Read tidies a description and takes out its marks.
func (r *Reader) Read(description string) Text {
	text, known := r.read[description]
	if !known {
		marks, doc := cutMarks(Unwrap(description))
		text = Text{r.patch(r.resolveLinks(restoreLists(doc))), marks}
		r.read[description] = text
	}
	return text
}

// Unwrap joins the lines of each paragraph and list item, and leaves fenced code as it is. Every
// kind of line end becomes \n, and characters that do not print are dropped.
func Unwrap(description string) string {
	description = Printable(description)
	if !strings.Contains(description, "\n") {
		return strings.TrimSpace(description)
	}
	var out strings.Builder
	fenced, gap := false, ""
	for line := range strings.SplitSeq(description, "\n") {
		trimmed := strings.TrimSpace(line)
		fence := strings.HasPrefix(trimmed, "```") && strings.Count(trimmed, "```") == 1
		switch {
		case fenced && !fence:
			gap, trimmed = "\n", strings.TrimRight(line, " ")
		case trimmed == "":
			gap = "\n\n"
			continue
		case gap == " " && (fence || startsBlock(trimmed)):
			gap = "\n"
		}
		if out.Len() > 0 {
			out.WriteString(gap)
		}
		out.WriteString(trimmed)
		fenced = fenced != fence
		gap = " "
		if fence || strings.HasPrefix(trimmed, "#") {
			gap = "\n"
		}
	}
	return out.String()
}

var blockStart = regexp.MustCompile(`^(?:[-*+] |\d{1,2}[.)] |#{1,6} |\|)`)

func startsBlock(line string) bool {
	return strings.IndexByte("-*+#|0123456789", line[0]) >= 0 && blockStart.MatchString(line)
}

// Printable makes every kind of line end \n, and drops characters that do not print.
func Printable(text string) string {
	if IsPlain(text) {
		return text
	}
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\n':
			return c
		case c == '\r' || c == '\u2028' || c == '\u2029' || c == '\u0085' || c == '\v' || c == '\f':
			return '\n'
		case c == '\u200c' || c == '\u200d': // joiners are part of how some scripts and emoji are spelt
			return c
		case unicode.IsSpace(c):
			return ' '
		case unicode.IsControl(c) || unicode.Is(unicode.Cf, c):
			return -1
		}
		return c
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// IsPlain reports whether a text is lines of printable ASCII. Most are, and then need no cleaning.
func IsPlain(text string) bool {
	for i := range len(text) {
		if c := text[i]; (c < ' ' || c > '~') && c != '\n' {
			return false
		}
	}
	return true
}

var relativeLink = regexp.MustCompile(`\]\((?:/|\.\.?/)[^()\s]*\)`)

func (r *Reader) resolveLinks(doc string) string {
	if r.base == nil || !strings.Contains(doc, "](") {
		return doc
	}
	return relativeLink.ReplaceAllStringFunc(doc, func(link string) string {
		target, err := r.base.Parse(link[2 : len(link)-1])
		if err != nil {
			return link
		}
		return "](" + target.String() + ")"
	})
}

// IsWebLink reports whether a link is an http or https URL that can stand in Markdown as it is.
func IsWebLink(link string) bool {
	parsed, err := url.Parse(link)
	return err == nil && (parsed.Scheme == "https" || parsed.Scheme == "http") && parsed.Host != "" &&
		!strings.ContainsAny(link, "<>()\"`\\") &&
		!strings.ContainsFunc(link, func(c rune) bool { return c <= ' ' || c > '~' })
}
