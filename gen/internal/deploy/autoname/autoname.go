// Package autoname makes a resource's name from its logical name.
package autoname

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"regexp"
	"strings"
)

const (
	// usualLimit is the length that a name keeps to when the API gives none: that of a DNS label.
	usualLimit = 63
	// The random ending is shortened only for a rule that leaves no room, and never below minRandom.
	maxRandom, minRandom = 7, 4
)

// ErrNoFit says that no generated name meets the API's rule.
var ErrNoFit = errors.New("no name that fits can be generated")

// style is one way to spell a name.
type style struct {
	separator string
	alphabet  string
	recase    func(string) string
}

// styles are in order of preference. The first is what AIP-122 asks of an id.
var styles = []style{
	{"-", "0123456789abcdef", strings.ToLower},
	{"_", "0123456789abcdef", strings.ToLower},
	{"", "0123456789abcdef", strings.ToLower},
	{"", "abcdefghijklmnop", strings.ToLower},
	{"_", "0123456789ABCDEF", strings.ToUpper},
	{"", "ABCDEFGHIJKLMNOP", strings.ToUpper},
}

var word = regexp.MustCompile(`[A-Za-z0-9]+`)

// New returns a name of at most maxLength bytes that matches pattern as a whole. Either may be
// zero. The same seed gives the same name.
func New(logical, pattern string, maxLength int, seed []byte) (string, error) {
	// A pattern that Go cannot compile, such as one that looks ahead, leaves only the usual rule.
	rule, err := regexp.Compile("^(?:" + pattern + ")$")
	if err != nil || pattern == "" {
		rule = regexp.MustCompile("")
	}
	if maxLength == 0 {
		maxLength = usualLimit
	}
	if len(seed) == 0 {
		seed = []byte(rand.Text())
	}
	random := sha256.Sum256(seed)
	words := word.FindAllString(logical, -1)
	for size := maxRandom; size >= minRandom; size-- {
		for _, s := range styles {
			if name := s.longest(words, random[:size], maxLength, rule); name != "" {
				return name, nil
			}
		}
	}
	return "", ErrNoFit
}

// longest returns the longest name in this style that the rule allows, or "".
func (s style) longest(words []string, random []byte, maxLength int, rule *regexp.Regexp) string {
	ending := []byte(s.separator)
	for _, b := range random {
		ending = append(ending, s.alphabet[int(b)%len(s.alphabet)])
	}
	stem := strings.Join(words, s.separator)
	if stem == "" || stem[0] <= '9' {
		stem = "r" + stem
	}
	stem = s.recase(stem)
	for size := min(len(stem), maxLength-len(ending)); size > 0; size-- {
		if name := strings.TrimSuffix(stem[:size], s.separator) + string(ending); rule.MatchString(name) {
			return name
		}
	}
	return ""
}
