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
	SignNext            // the next page's token, number or URL
	SignCursor          // where this page ends, whether or not another follows
	SignMore            // true while more follow
	SignLast            // true on the last page, or else that page's number
	SignItems           // how many items all the pages have
	SignPages           // how many pages there are
)

var pageSigns = []struct {
	sign  PageSign
	names *regexp.Regexp
}{
	{SignNext, whole(`(?:odata)?next(?:page|batch|results?|records?|stream|start|max|since|continuation)*` +
		`(?:token|cursor|marker|key|id|position|pointer|index|offset|number|link|url|uri|href)?|` +
		`continue|continuationtoken`)},
	{SignCursor, whole(`after|(?:end|last|after)?cursor|last(?:id|key|evaluatedkey)`)},
	{SignMore, whole(`(?:has|is)?more(?:results|items|pages|data)?|hasnext(?:page)?|(?:is)?truncated`)},
	{SignLast, whole(`(?:is)?last(?:page)?`)},
	{SignItems, whole(`total(?:count|items|entries|results|size|records|rows|elements|hits)?|odatacount`)},
	{SignPages, whole(`(?:total|num)?pages|page(?:count|stotal)`)},
}

var signHolder = whole(`meta|(?:response|list)?metadata|\w*links|pages?|paging|(?:token)?pagination(?:result)?|` +
	`(?:page|result)(?:info|meta)|cursors?`)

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

// HoldsPageSigns reports whether an object or a list of that name may hold signs, as meta and links do.
func HoldsPageSigns(name string) bool { return signHolder.MatchString(BareName(name)) }

// BareName is a name with its style taken away, so that page[size] is pageSize and page_size.
func BareName(name string) string {
	isMark := func(r rune) bool { return strings.ContainsRune("_-.[]$@", r) }
	return string(slices.DeleteFunc([]rune(strings.ToLower(name)), isMark))
}
