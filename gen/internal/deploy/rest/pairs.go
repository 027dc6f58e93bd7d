package rest

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// pairs are those of a query or a form. Unlike url.Values they hold each value escaped, since a comma that
// parts two items is not written as one within an item is.
type pairs map[string][]string

func pair(key, text string) pairs { return pairs{key: {url.QueryEscape(text)}} }

func (p pairs) equal(other pairs) bool { return p != nil && maps.EqualFunc(p, other, slices.Equal) }

func (p pairs) encode() string {
	var written []string
	for _, key := range slices.Sorted(maps.Keys(p)) {
		for _, escaped := range p[key] {
			written = append(written, url.QueryEscape(key)+"="+escaped)
		}
	}
	return strings.Join(written, "&")
}

// queryOf returns a URL's query as it is written, or nil. The URL of a page is never followed itself, since the
// credentials would go with it.
func queryOf(link string) pairs {
	link, _, _ = strings.Cut(link, "#")
	_, text, _ := strings.Cut(link, "?")
	if !strings.Contains(text, "=") {
		return nil
	}
	query := pairs{}
	for written := range strings.SplitSeq(text, "&") {
		key, escaped, _ := strings.Cut(written, "=")
		if key, err := url.QueryUnescape(key); err == nil && key != "" {
			query[key] = append(query[key], escapeMatches(unfitForQuery, escaped))
		}
	}
	return query
}

// These match an escape, which stays, or else a character that needs one.
var (
	unfitForQuery = regexp.MustCompile(`%[[:xdigit:]]{2}|[^-\w.~:/?@!$'()*,;+=]`)
	unfitForValue = regexp.MustCompile(`%[[:xdigit:]]{2}|[^-\w.~:/?@!$'()*,;]`)
)

// escapeReserved is for allowReserved. It escapes only what a query cannot hold, or would read otherwise.
func escapeReserved(text string) string { return escapeMatches(unfitForValue, text) }

func escapeMatches(unfit *regexp.Regexp, text string) string {
	return unfit.ReplaceAllStringFunc(text, func(match string) string {
		if len(match) == len("%20") && match[0] == '%' {
			return match
		}
		return value.Escape(match)
	})
}
