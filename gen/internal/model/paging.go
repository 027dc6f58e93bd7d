package model

import (
	"regexp"
	"slices"
	"strings"
)

// PageSign is what a field of a list's answer says of the pages that follow. Inference looks for
// such fields in a description, and the provider in the answers themselves.
type PageSign int

// The signs.
const (
	NoSign     PageSign = iota
	SignHolder          // an object that may hold other signs: meta, links
	SignNext            // the next page's token, number or URL
	SignMore            // true while more follow
	SignLast            // true on the last page
	SignItems           // how many items all the pages have
	SignPages           // how many pages there are
)

var pageSigns = []struct {
	sign  PageSign
	names *regexp.Regexp
}{
	{SignHolder, whole(`meta|(?:response|list)?metadata|links|pages|paging|(?:token)?pagination|` +
		`(?:page|result)info|cursors?`)},
	{SignNext, whole(`(?:odata)?next(?:page)?(?:token|cursor|marker|startkey|link|url|uri|href|offset|number)?|` +
		`continue|continuationtoken`)},
	{SignMore, whole(`(?:has|is)?more(?:results|items|pages|data)?|hasnext(?:page)?|(?:is)?truncated`)},
	{SignLast, whole(`islast(?:page)?`)},
	{SignItems, whole(`total(?:count|items|entries|results|size|records|rows|elements)`)},
	{SignPages, whole(`totalpages|pagecount`)},
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

// PageSignOf returns what a field of that name says, however the name is styled.
func PageSignOf(name string) PageSign {
	bare := BareName(name)
	for _, each := range pageSigns {
		if each.names.MatchString(bare) {
			return each.sign
		}
	}
	return NoSign
}

// BareName is a name with its style taken away, so that page[size] is pageSize and page_size.
func BareName(name string) string {
	isMark := func(r rune) bool { return strings.ContainsRune("_-.[]$@", r) }
	return string(slices.DeleteFunc([]rune(strings.ToLower(name)), isMark))
}
