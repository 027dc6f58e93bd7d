package rule

import (
	"regexp"
	"regexp/syntax"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
)

var demandsPattern = regexp.MustCompile(`(?i)\bmust\b.*\b(?:match|follow)|can be expressed as the regex`)

// DemandedPattern returns a regular expression that the API is known to hold a field's value to, or nothing.
// isWhole says that the document's patterns are for the whole value, as Discovery's are and OpenAPI's are not.
// The description counts only for a resource's own name, since elsewhere its patterns are as often of a part.
func DemandedPattern(f *api.Field, doc string, isWhole, isOwnName bool) string {
	pattern := f.Pattern
	if isOwnName && (pattern == "" || strings.Contains(pattern, "/")) {
		pattern, isWhole = patternInDemand(doc), true
	}
	// A pattern with a slash is that of a path, which APIs take in more forms than they state.
	if pattern == "" || strings.Contains(pattern, "/") || !isRegexp(pattern) {
		return ""
	}
	if isWhole {
		return Anchored(pattern)
	}
	return pattern
}

func isRegexp(pattern string) bool {
	_, err := syntax.Parse(pattern, syntax.Perl)
	return err == nil
}

func patternInDemand(doc string) string {
	if !strings.Contains(doc, lowerCase) {
		return ""
	}
	stated := namePattern(doc)
	before, _, isStated := strings.Cut(doc, stated)
	sentence := before[strings.LastIndex(before, ". ")+1:]
	if stated == "" || !isStated || !demandsPattern.MatchString(sentence) {
		return ""
	}
	return stated
}

// Anchored makes a regular expression match only a whole text.
func Anchored(pattern string) string {
	if strings.Contains(pattern, "|") {
		return "^(?:" + pattern + ")$"
	}
	if !strings.HasSuffix(pattern, "$") || strings.HasSuffix(pattern, `\$`) {
		pattern += "$"
	}
	return "^" + strings.TrimPrefix(pattern, "^")
}

const (
	nameList = "((?:[\\w.`\"', ]|\\[\\])+?)"
	isGiven  = `(?:set|specified|provided|used|populated)`
)

// These are whole sentences, since a condition before or after one could undo it.
var (
	exclusionCues = []string{"xclusive", "ne of", "not both", "not be"}
	excludesOwn   = regexp.MustCompile(`^(?i:note: )?(?:(?:This|It)(?: field| option)? )?(?:` +
		`(?:is m|M)utually exclusive (?:with|to) |(?:[Cc]annot|[Mm]ust not) be ` + isGiven + ` (?:together )?with )` +
		nameList + `\.?$`)
	excludeAll = regexp.MustCompile(`^(?i:note: )?(?:` +
		`(?:Only|At most|Exactly) one of ?` + nameList + ` (?:can|may|must) be ` + isGiven + `|` +
		`Either specify ` + nameList + `, not both|` + nameList + ` are mutually exclusive)\.?$`)
	nameInList = regexp.MustCompile(`[A-Za-z]\w*(?:\.\w+)*`)
	connectors = regexp.MustCompile(`^(?i:and|or|the|fields?|this)$`)
)

// Exclusion is a list of fields that a description says exclude each other.
type Exclusion struct {
	// Names are as the description spells them. "this field" is not among them.
	Names []string
	// WithOwn says that they exclude the field described, and not each other.
	WithOwn bool
}

// Exclusions returns what a description says of fields that cannot be set together.
func Exclusions(doc string) (all []Exclusion) {
	cues := phrasing{cues: exclusionCues}
	if !cues.cued(doc) {
		return nil
	}
	for line := range strings.Lines(doc) {
		for sentence := range strings.SplitAfterSeq(line, ". ") {
			if !cues.cued(sentence) {
				continue
			}
			sentence = strings.TrimSpace(sentence)
			if found := excludesOwn.FindStringSubmatch(sentence); found != nil {
				all = append(all, Exclusion{namesIn(found[1]), true})
			} else if found := excludeAll.FindStringSubmatch(sentence); found != nil {
				list := strings.Join(found[1:], "")
				all = append(all, Exclusion{namesIn(list), strings.Contains(strings.ToLower(list), "this field")})
			}
		}
	}
	return all
}

func namesIn(list string) (names []string) {
	for _, name := range nameInList.FindAllString(strings.ReplaceAll(list, "[]", ""), -1) {
		if !connectors.MatchString(name) {
			names = append(names, name)
		}
	}
	return names
}
