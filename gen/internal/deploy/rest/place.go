package rest

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// place recognises the URLs of a call's resource: those with its whole path, under the call's own parents.
// The zero place recognises none.
type place struct {
	// pattern matches an escaped path. Its groups are the last parameter, and what follows the resource's own path.
	pattern *regexp.Regexp
	param   string
}

const (
	// apiPrefix matches a segment that a server behind a proxy may add or leave out.
	apiPrefix = `api|rest|v\d[\w.]*|\d+\.\d+`
	// ownPages matches the paths below a resource that stand for it.
	ownPages = `/status|/(?:_history|versions|revisions)/[^/]+`
)

var leadingPrefixes = regexp.MustCompile(`^(?:(?:` + apiPrefix + `)/)*`)

// itemPath is a call's Item. Without that, what a POST makes lies right below it.
func itemPath(call *model.Call) model.Template {
	return cmp.Or(call.Item, model.Template(strings.TrimSuffix(string(call.Path), "/")+"/{}"))
}

func (c *Client) placeOf(op *Operation) place {
	prefixes := []string{apiPrefix}
	own, _ := c.root(Request{Call: op.call, Params: op.params}) // with no root, there has been no answer
	if root, err := url.Parse(own); err == nil {
		for segment := range strings.FieldsFuncSeq(root.EscapedPath(), func(r rune) bool { return r == '/' }) {
			prefixes = append(prefixes, regexp.QuoteMeta(segment))
		}
	}
	item := leadingPrefixes.ReplaceAllString(strings.TrimSuffix(string(itemPath(op.call)), "/"), "")
	path, param := pathPattern(model.Template(item), op.params)
	// A name that is not UTF-8 makes no pattern, and then no URL is recognised.
	pattern, _ := regexp.Compile(fmt.Sprintf(`(?i)^(?:/(?:%s))*/%s(%s)?/?$`,
		strings.Join(prefixes, "|"), path, ownPages))
	return place{pattern: pattern, param: param}
}

// pathPattern matches a path with the parameters filled in, but for the last, which it captures and returns.
func pathPattern(path model.Template, params value.Map) (pattern, last string) {
	pieces := slices.Collect(path.Pieces())
	own := -1
	for i, piece := range pieces {
		if piece.Param {
			own, last = i, piece.Text
		}
	}
	for i, piece := range pieces {
		given := value.Text(params[piece.Text])
		switch {
		case i == own && piece.Slashes:
			pattern += `(.+?)`
		case i == own:
			pattern += `([^/]+?)`
		case !piece.Param && i == len(pieces)-1 && strings.HasPrefix(piece.Text, "."):
			pattern += `(?:` + regexp.QuoteMeta(piece.Text) + `)?` // an extension, such as .json
		case !piece.Param:
			pattern += regexp.QuoteMeta(piece.Text)
		case given == "":
			pattern += `[^/]+`
		default:
			spellings := []string{given, value.Escape(given), url.PathEscape(given)}
			for i, spelling := range spellings {
				spellings[i] = regexp.QuoteMeta(spelling)
			}
			pattern += `(?:` + strings.Join(spellings, "|") + `)`
		}
	}
	if own < 0 {
		pattern += `()`
	}
	return pattern, last
}

func (p place) match(at *url.URL) []string {
	if at == nil || p.pattern == nil {
		return nil
	}
	return p.pattern.FindStringSubmatch("/" + strings.TrimPrefix(at.EscapedPath(), "/"))
}

// isAt reports whether a URL is that of the resource itself.
func (p place) isAt(at *url.URL) bool {
	match := p.match(at)
	return match != nil && match[2] == ""
}

// valueIn returns the value of the resource's last parameter in one of its URLs, or nothing.
func (p place) valueIn(at *url.URL, param string) string {
	match := p.match(at)
	if match == nil || p.param != param && p.param != "" {
		return ""
	}
	text, _ := url.PathUnescape(match[1]) // an escaped path has no bad escapes
	return text
}

// locationOf resolves an answer's Location, or returns nil. A 201 may have the new id alone there, which by
// RFC 3986 would lie beside the collection.
func locationOf(call *model.Call, got reply) *url.URL {
	reference := got.header.Get("Location")
	isBare := reference != "" && !strings.ContainsAny(reference, "/?#")
	if isBare && got.status == http.StatusCreated && call.Verb == http.MethodPost {
		return got.url.JoinPath(reference)
	}
	return got.link(reference)
}
