package prose

import (
	"regexp"
	"strings"
)

var (
	sentenceEnd = regexp.MustCompile(`[.!?] |\n`)
	advice      = regexp.MustCompile(`(?i)deprecat|instead|in favou?r of|no longer|replaced by|^(?:please )?use `)
	bareNotice  = regexp.MustCompile(`(?i)^[\[(*]*deprecated[\])*.:,]*\s*`)
)

// DeprecationMessage picks the sentences of a description that say why something is deprecated, or
// what to do about it. It is empty if there are none.
func DeprecationMessage(doc string) string {
	var picked []string
	for rest := doc; rest != "" && len(picked) < 2; {
		end := len(rest)
		if match := sentenceEnd.FindStringIndex(rest); match != nil {
			end = match[1]
		}
		sentence := strings.TrimSpace(rest[:end])
		if message := bareNotice.ReplaceAllString(sentence, ""); message != "" && advice.MatchString(sentence) {
			picked = append(picked, message)
		}
		rest = rest[end:]
	}
	return strings.Join(picked, " ")
}
