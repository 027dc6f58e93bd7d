package prose

import (
	"strconv"
	"strings"
)

// restoreLists gives each item its own line again, in lists that were flattened into one. Nothing
// shows where the last item ends, so it keeps whatever follows it.
func restoreLists(doc string) string {
	if !strings.Contains(doc, " * ") && !strings.Contains(doc, " - ") && !strings.Contains(doc, " 2. ") {
		return doc
	}
	lines := strings.Split(doc, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "```") {
			break
		}
		lines[i] = restoreList(line)
	}
	return strings.Join(lines, "\n")
}

// listStyle recognises the items of one kind of list.
type listStyle struct {
	marker func(item int) string
	// follows holds the characters that can end the item before; if it is empty, any can.
	follows string
}

var listStyles = []listStyle{
	{marker: func(int) string { return " * " }},
	// A dash also sets off a clause, so it starts an item only where the last one plainly ended.
	{marker: func(int) string { return " - " }, follows: ".:,;)"},
	{marker: func(item int) string { return " " + strconv.Itoa(item+1) + ". " }},
}

func restoreList(line string) string {
	for _, style := range listStyles {
		starts := style.itemStarts(line)
		if len(starts) < 2 {
			continue
		}
		restored := []byte(line)
		for _, start := range starts {
			restored[start] = '\n'
		}
		return string(restored[:starts[0]]) + "\n" + string(restored[starts[0]:])
	}
	return line
}

// itemStarts returns the offset of the space before each marker that is not in a code span.
func (s listStyle) itemStarts(line string) []int {
	var starts []int
	inCode, marker, follows := false, s.marker(0), ".:"
	for i := 1; i < len(line); i++ {
		if line[i-1] == '`' {
			inCode = !inCode
		}
		if !inCode && line[i] == ' ' && strings.HasPrefix(line[i:], marker) &&
			(follows == "" || strings.IndexByte(follows, line[i-1]) >= 0) {
			starts = append(starts, i)
			marker, follows = s.marker(len(starts)), s.follows
		}
	}
	return starts
}
