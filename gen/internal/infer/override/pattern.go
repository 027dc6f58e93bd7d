package override

import (
	"path"
	"strings"
)

// IsPattern reports whether a rule's key can match more than one thing.
func IsPattern(key string) bool { return strings.Contains(key, "*") }

// matchName matches a name in which * stands for any text.
func matchName(pattern, name string) bool {
	if !IsPattern(pattern) {
		return pattern == name
	}
	// A slash is ordinary text in a name, and path.Match would stop at one.
	matched, _ := path.Match(onlyStars.Replace(pattern), strings.ReplaceAll(name, "/", "\x00"))
	return matched
}

func matchInAnyCase(pattern, name string) bool {
	if !IsPattern(pattern) {
		return strings.EqualFold(pattern, name)
	}
	return matchName(strings.ToLower(pattern), strings.ToLower(name))
}

var onlyStars = strings.NewReplacer(`\`, `\\`, "[", `\[`, "?", `\?`, "/", "\x00")

// matchPath matches a dotted path, in which * stands for any text within a segment and ** for any
// number of segments.
func matchPath(pattern, dotted string) bool {
	if !IsPattern(pattern) {
		return pattern == dotted
	}
	tail := pattern[strings.LastIndexByte(pattern, '*')+1:]
	if !strings.HasSuffix(dotted, strings.TrimPrefix(tail, ".")) {
		return false
	}
	segments := strings.Split(dotted, ".")
	// reached[i] says that the pattern so far matches the first i segments.
	reached := make([]bool, len(segments)+1)
	reached[0] = true
	for part := range strings.SplitSeq(pattern, ".") {
		if part == "**" {
			for i := range segments {
				reached[i+1] = reached[i+1] || reached[i]
			}
			continue
		}
		for i := len(segments); i > 0; i-- {
			reached[i] = reached[i-1] && matchName(part, segments[i-1])
		}
		reached[0] = false
	}
	return reached[len(segments)]
}
