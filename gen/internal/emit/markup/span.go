package markup

import (
	"net/url"
	"strings"
	"unicode"
)

type spanKind int

const (
	plain spanKind = iota
	code
	word // in snake_case or camelCase, so perhaps a field's name
	link
	deadLink // to an anchor of the API's own reference, so only its text shows
	strong
	emphasis
)

// span is a stretch of a paragraph. The text of a link, strong or emphasis holds more spans.
type span struct {
	kind spanKind
	text string
	url  string
}

// maxSpan bounds the search for the end of a span, so that prose full of openings stays linear.
const maxSpan = 2000

// spans cuts a paragraph up. Within a link, nothing else is one.
func spans(text string, linked bool, yield func(span)) {
	start := 0
	for i := 0; i < len(text); {
		var found span
		rest, length := text[i:min(len(text), i+maxSpan)], 0
		switch c := text[i]; {
		case c == '`':
			found, length = codeSpan(rest)
		case c == '[' && !linked:
			found, length = linkSpan(rest)
		case i > 0 && !precedesWord(text[i-1]):
		case c == '_':
			found, length = underscoreSpan(rest)
		case c == '*':
			found, length = emphasisSpan(rest)
		case !linked && (c == 'h' || c == '<') && isWeb(strings.TrimPrefix(rest, "<")):
			found, length = bareURL(rest)
		case 'a' <= c && c <= 'z':
			found, length = wordSpan(rest)
		}
		if found.kind == plain {
			i += max(1, length)
			continue
		}
		if start < i {
			yield(span{text: text[start:i]})
		}
		if found.kind == deadLink {
			spans(found.text, true, yield)
		} else {
			yield(found)
		}
		i += length
		start = i
	}
	if start < len(text) {
		yield(span{text: text[start:]})
	}
}

func precedesWord(before byte) bool { return before == ' ' || before == '\n' || before == '(' }

// endsWord reports whether a word ends where rest begins, rather than going on as a path or address.
func endsWord(rest string) bool {
	rest = strings.TrimLeft(rest, ".,:;!?)")
	return rest == "" || rest[0] == ' ' || rest[0] == '\n'
}

func codeSpan(text string) (span, int) {
	ticks := len(text) - len(strings.TrimLeft(text, "`"))
	inside, _, closed := strings.Cut(text[ticks:], text[:ticks])
	trimmed := strings.TrimSpace(strings.ReplaceAll(inside, "\n", " "))
	if !closed || trimmed == "" {
		return span{}, ticks
	}
	return span{kind: code, text: trimmed}, len(inside) + 2*ticks
}

// linkSpan takes only a link to the web, which leaves [a-z]([-a-z0-9]*) the regex that it is.
func linkSpan(text string) (span, int) {
	label := balanced(text, '[', ']')
	if len(label) <= len("[]") {
		return span{}, 0
	}
	rest := strings.TrimPrefix(text[len(label):], " ") // where a line was wrapped
	target := balanced(rest, '(', ')')
	if target == "" {
		return span{}, 0
	}
	address, _, _ := strings.Cut(strings.TrimSpace(target[1:len(target)-1]), ` "`)
	found := span{kind: link, text: label[1 : len(label)-1], url: URL(address)}
	if found.url == "" {
		if len(address) < 2 || address[0] != '#' || !isWordByte(address[1]) || !isWordByte(address[len(address)-1]) {
			return span{}, 0
		}
		found.kind = deadLink
	}
	return found, len(text) - len(rest) + len(target)
}

// balanced returns the bracketed stretch that text begins with, if there is one.
func balanced(text string, opening, closing byte) string {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case opening:
			depth++
		case closing:
			depth--
		}
		if depth <= 0 {
			if i == 0 {
				break
			}
			return text[:i+1]
		}
	}
	return ""
}

// emphasisSpan takes **this** and *this*, but not the asterisks of a glob.
func emphasisSpan(text string) (span, int) {
	found, marker := span{kind: emphasis}, "*"
	if strings.HasPrefix(text, "**") {
		found, marker = span{kind: strong}, "**"
	}
	inside, after, closed := strings.Cut(text[len(marker):], marker)
	if !closed || inside == "" || !isWordByte(inside[0]) && inside[0] != '`' && inside[0] != '[' ||
		strings.ContainsAny(inside[len(inside)-1:], " /-(") || strings.Contains(inside, "\n") || !endsWord(after) {
		return span{}, len(marker)
	}
	found.text = inside
	return found, len(inside) + 2*len(marker)
}

// underscoreSpan takes _plain words_, but nothing that could be an identifier with underscores of its own.
func underscoreSpan(text string) (span, int) {
	inside, after, closed := strings.Cut(text[1:], "_")
	if !closed || len(inside) < 3 || strings.TrimSpace(inside) != inside || !endsWord(after) ||
		strings.ContainsFunc(inside, func(r rune) bool { return r != ' ' && !unicode.IsLower(r) }) {
		return span{}, 0
	}
	return span{kind: emphasis, text: inside}, len(inside) + 2
}

// bareURL takes an address up to the punctuation after it. One with a placeholder leads nowhere,
// and is shown as code.
func bareURL(text string) (span, int) {
	address := text
	if end := strings.IndexAny(text, " \n\"`"); end >= 0 {
		address = text[:end]
	}
	for depth, i := 0, 0; i < len(address); i++ {
		switch address[i] {
		case '(':
			depth++
		case ')':
			depth--
			if depth < 0 {
				address = address[:i]
			}
		}
	}
	address = strings.TrimRight(address, ".,:;!?'")
	length := len(address)
	if address[0] == '<' {
		if !strings.HasSuffix(address, ">") {
			return span{}, 0
		}
		address = address[1 : length-1]
	}
	if target := URL(address); target != "" && !strings.ContainsAny(address, `{}<>[]*$\|`) {
		return span{kind: link, url: target}, length
	}
	return span{kind: code, text: address}, length
}

func wordSpan(text string) (span, int) {
	length, compound := 0, false
	for ; length < len(text); length++ {
		c := text[length]
		if !isWordByte(c) && (c != '.' || length+1 == len(text) || !isWordByte(text[length+1])) {
			break
		}
		compound = compound || c == '_' || 'A' <= c && c <= 'Z'
	}
	if !compound || !endsWord(text[length:]) {
		return span{}, length
	}
	return span{kind: word, text: text[:length]}, length
}

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_'
}

func isWeb(address string) bool {
	return strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
}

var unsafeInURL = strings.NewReplacer(
	" ", "%20", `"`, "%22", "'", "%27", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E",
	"[", "%5B", `\`, "%5C", "]", "%5D", "`", "%60", "{", "%7B", "|", "%7C", "}", "%7D",
)

// URL returns an http or https address in a form that can end no link, and nothing for any other.
func URL(address string) string {
	if !isWeb(address) {
		return ""
	}
	address = unsafeInURL.Replace(address)
	if parsed, err := url.Parse(address); err != nil || parsed.Host == "" || strings.ContainsAny(address, "\n\r\t") {
		return ""
	}
	return address
}
