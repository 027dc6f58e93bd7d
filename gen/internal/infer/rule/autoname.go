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
	if maxLength == 0 {
		if match := statedLength.FindStringSubmatch(doc); match != nil {
			maxLength, _ = strconv.Atoi(match[1]) // too long a number is no limit
		}
	}
	if f.Pattern != "" && !strings.Contains(f.Pattern, "/[") {
		return f.Pattern, maxLength
	}
	for _, match := range statedPattern.FindAllStringSubmatch(doc, -1) {
		// A bare class, as in "letters ([a-z])", only lists some of the characters.
		_, err := regexp.Compile(match[1])
		if err == nil && strings.ContainsAny(match[1], "*+{") && strings.Contains(match[1], "a-z") {
			return match[1], maxLength
		}
	}
	if onlyLetters.MatchString(doc) && !allowsHyphen.MatchString(doc) {
		if strings.Contains(doc, "underscore") {
			return "[a-z][a-z0-9_]*", maxLength
		}
		return "[a-z][a-z0-9]*", maxLength
	}
	return "", maxLength
}
