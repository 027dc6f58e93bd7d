// Package naming turns an API's names into identifiers, and keeps those apart.
package naming

import (
	"cmp"
	"slices"
	"strings"
)

// mixedCaseWords are single words whose spelling looks like several.
var mixedCaseWords = []string{
	"DDoS", "GiB", "gRPC", "iOS", "IoT", "IPsec", "IPv4", "IPv6", "iSCSI", "KiB", "MiB", "mTLS", "MySQL", "NVMe",
	"OAuth2", "OAuth", "PostgreSQL", "QoS", "SaaS", "TiB", "vCPUs", "vCPU", "WiFi",
}

// Speller splits names into words and finds singulars. It is for one goroutine.
type Speller struct {
	acronyms  []string          // longest first
	singulars map[string]string // by plural, in lower case
	split     map[string]Words
	singular  map[string]string
}

// NewSpeller returns a Speller that knows more acronyms, and the singulars of more plurals.
func NewSpeller(acronyms []string, singulars map[string]string) *Speller {
	all := slices.Concat(acronyms, mixedCaseWords)
	slices.SortStableFunc(all, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return &Speller{acronyms: all, singulars: singulars, split: map[string]Words{}, singular: map[string]string{}}
}

// Words is a name as lower-case words of ASCII letters and digits. Callers do not change one.
type Words []string

// Split finds the words of a name in any style. Digits stay with the word before them, and
// everything but ASCII letters and digits only separates.
func (s *Speller) Split(name string) Words {
	if words, ok := s.split[name]; ok {
		return words
	}
	var words Words
	shouted := strings.ToUpper(name) == name
	for rest := name; rest != ""; {
		length := s.wordLength(rest, shouted)
		if length > 0 {
			words = append(words, strings.ToLower(rest[:length]))
		}
		rest = rest[max(1, length):]
	}
	s.split[name] = slices.Clip(words)
	return s.split[name]
}

// wordLength measures the word that text starts with. In a name with no lower case, only separators split.
func (s *Speller) wordLength(text string, shouted bool) int {
	if shouted {
		return span(text, 0, func(c byte) bool { return isUpper(c) || isDigit(c) })
	}
	for _, acronym := range s.acronyms {
		if startsWithAcronym(text, acronym) {
			return span(text, len(acronym), isDigit)
		}
	}
	capitals := span(text, 0, isUpper)
	end := span(text, capitals, func(c byte) bool { return isLower(c) || isDigit(c) })
	// In IPAddress the last capital starts the next word; in IPs and SHA256 it does not.
	if capitals > 1 && end > capitals && isLower(text[capitals]) && text[capitals:end] != "s" {
		return capitals - 1
	}
	return end
}

func startsWithAcronym(text, acronym string) bool {
	n := len(acronym)
	return n > 0 && len(text) >= n && text[0]|0x20 == acronym[0]|0x20 && text[1:n] == acronym[1:] &&
		(len(text) == n || !isLower(text[n]))
}

func span(text string, from int, accept func(byte) bool) int {
	for from < len(text) && accept(text[from]) {
		from++
	}
	return from
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// Pascal writes IpAddress.
func (w Words) Pascal() string {
	var name strings.Builder
	for _, word := range w {
		name.WriteString(strings.ToUpper(word[:1]))
		name.WriteString(word[1:])
	}
	return name.String()
}

// Camel writes ipAddress.
func (w Words) Camel() string {
	if len(w) == 0 {
		return ""
	}
	return w[0] + w[1:].Pascal()
}

// Snake writes ip_address.
func (w Words) Snake() string { return strings.Join(w, "_") }

// Phrase writes ip address.
func (w Words) Phrase() string { return strings.Join(w, " ") }

// Last returns the last word, if there is one.
func (w Words) Last() string {
	if len(w) == 0 {
		return ""
	}
	return w[len(w)-1]
}

// Or puts filler before words that could not start an identifier.
func (w Words) Or(filler string) Words {
	if len(w) == 0 || isDigit(w[0][0]) {
		return append(Words{filler}, w...)
	}
	return w
}

// Upper capitalises a name's first letter.
func Upper(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// IsIdentifier reports whether a name is ASCII letters and digits, starting with a letter.
func IsIdentifier(name string) bool {
	return name != "" && !isDigit(name[0]) &&
		span(name, 0, func(c byte) bool { return isUpper(c) || isLower(c) || isDigit(c) }) == len(name)
}
