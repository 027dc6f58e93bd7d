package modeljson

import "bytes"

// brokenLists is the depth of the deepest lists whose items take several lines: a module's resources,
// functions and types. An item of a list within those, such as a field, takes one, as in schema.json.
// That keeps the file small, and its diffs short.
const brokenLists = 2

// layOut adds white space to JSON that has none.
func layOut(compact []byte) []byte {
	l := layout{out: make([]byte, 0, len(compact)+len(compact)/6)}
	for rest := compact; len(rest) > 0; {
		rest = rest[l.token(rest):]
	}
	return l.out
}

type layout struct {
	out   []byte
	depth int
	// lineList is the depth of the open list whose items take one line each, or zero.
	lineList int
}

// token writes the start of the text, and returns how many bytes that was.
func (l *layout) token(text []byte) int {
	switch c := text[0]; c {
	case '"':
		size := stringSize(text)
		l.out = append(l.out, text[:size]...)
		return size
	case '{', '[':
		if text[1] == '}' || text[1] == ']' {
			l.out = append(l.out, text[:2]...)
			return 2
		}
		l.open(c)
	case '}', ']':
		l.close(c)
	case ',':
		l.out = append(l.out, c)
		l.newline(l.depth)
	case ':':
		l.out = append(l.out, c)
		if !l.isOnOneLine() {
			l.out = append(l.out, ' ')
		}
	default:
		l.out = append(l.out, c)
	}
	return 1
}

func (l *layout) isOnOneLine() bool { return l.lineList > 0 && l.depth > l.lineList }

func (l *layout) open(bracket byte) {
	l.out = append(l.out, bracket)
	l.depth++
	if bracket == '[' && l.depth > brokenLists && l.lineList == 0 {
		l.lineList = l.depth
	}
	l.newline(l.depth)
}

func (l *layout) close(bracket byte) {
	l.newline(l.depth - 1)
	if l.depth == l.lineList {
		l.lineList = 0
	}
	l.depth--
	l.out = append(l.out, bracket)
}

func (l *layout) newline(depth int) {
	if l.isOnOneLine() {
		return
	}
	l.out = append(l.out, '\n')
	for range depth {
		l.out = append(l.out, '\t')
	}
}

// stringSize measures the string that the text starts with, quotes and all.
func stringSize(text []byte) int {
	for size := 1; ; {
		size += bytes.IndexByte(text[size:], '"') + 1
		backslashes := 0
		for text[size-2-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return size
		}
	}
}
