package rule

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
)

var (
	statedPattern = regexp.MustCompile("(?:^|[\\s`\"'/:])(\\^?\\(?\\[[^\\s`\"']+[\\]})*+?$])")
	statedLength  = regexp.MustCompile(`(?i)(?:\d ?(?:-|to|and) ?|at most |up to |no (?:more|longer) than |` +
		`not exceed |maximum (?:length )?(?:of |is )?|limited to )(\d+)[ -]?(?:char|letters|bytes)`)
	onlyLetters  = regexp.MustCompile(`(?i)(?:only|must) [^.]*(?:letters|alphanumeric)`)
	allowsHyphen = regexp.MustCompile("(?i)hyphen|dash|RFC|DNS|['`\"( ]-['`\") ,.]|-\\]|\\[-")
)

// NameRules reads from a field's description what a generated name has to look like: a regular
// expression for the whole name, and its greatest length. Either may be missing.
func NameRules(f *api.Field, doc string) (pattern string, maxLength int) {
	maxLength = f.MaxLength
	if maxLength == 0 && strings.ContainsAny(doc, "0123456789") {
		if match := statedLength.FindStringSubmatch(doc); match != nil {
			maxLength, _ = strconv.Atoi(match[1]) // too long a number is no limit
		}
	}
	if f.Pattern != "" && !strings.Contains(f.Pattern, "/[") {
		return f.Pattern, maxLength
	}
	return namePattern(doc), maxLength
}

// lowerCase is part of every pattern for a name.
const lowerCase = "a-z"

// namePattern returns the regular expression that a description gives a name, as such or in words, or nothing.
func namePattern(doc string) string {
	if strings.Contains(doc, lowerCase) {
		for _, match := range statedPattern.FindAllStringSubmatch(doc, -1) {
			// A bare class, as in "letters ([a-z])", only lists some of the characters.
			if strings.ContainsAny(match[1], "*+{") && strings.Contains(match[1], lowerCase) && isRegexp(match[1]) {
				return match[1]
			}
		}
	}
	switch {
	case !onlyLetters.MatchString(doc) || allowsHyphen.MatchString(doc):
		return ""
	case strings.Contains(doc, "underscore"):
		return "[a-z][a-z0-9_]*"
	}
	return "[a-z][a-z0-9]*"
}
