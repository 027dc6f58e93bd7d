package openapi

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// server is where some operations are answered.
type server struct {
	root          string // a whole URL that ends in a slash, or nothing
	isPlaceholder bool
}

// readServer takes the document's server. If that is a bare path, it starts every method's path, and the
// provider has to be told the host unless the document came from one.
func (c *converter) readServer(doc *openapi3.T) {
	c.api.RootURL = c.wholeServer(doc.Servers).root
	if base, isBare := barePath(doc.Servers); isBare && (c.api.RootURL == "" || IsURL(c.main.location)) {
		c.api.RootURL, c.api.BasePath, c.api.RepeatedPath = strings.TrimSuffix(c.api.RootURL, base), base, base
	}
	if c.api.RootURL == "" {
		c.warnf(c.main.top().child("servers"),
			"the document gives no whole server URL, so the provider will need its endpoint setting")
	}
}

// readOwnServer takes an operation's server: its own, its path's, or the document's. One that is a bare path
// lies on the document's server, and stays a path until relateServers.
func (c *converter) readOwnServer(op *operation, item *openapi3.PathItem, usual server) {
	op.NeedsEndpoint = usual.isPlaceholder
	for _, servers := range []openapi3.Servers{*cmp.Or(op.source.Servers, &openapi3.Servers{}), item.Servers} {
		own := c.wholeServer(servers)
		if base, isBare := barePath(servers); isBare {
			own = server{root: "/" + base, isPlaceholder: usual.isPlaceholder}
		}
		switch own.root {
		case "":
			continue
		case usual.root, "/" + c.rootPath() + c.api.BasePath:
		default:
			op.RootURL, op.NeedsEndpoint = own.root, own.isPlaceholder
			op.Path = strings.TrimPrefix(op.Path, c.api.BasePath)
		}
		return
	}
}

// relateServers makes each server that is a bare path relative to the root URL, so that it moves with an endpoint.
func (c *converter) relateServers(operations []*operation) {
	up := cmp.Or(strings.Repeat("../", strings.Count(c.rootPath(), "/")), "./")
	for _, op := range operations {
		if path, isBare := strings.CutPrefix(op.RootURL, "/"); isBare {
			op.RootURL = up + path
		}
	}
}

// rootPath returns what follows the host and its slash in the root URL.
func (c *converter) rootPath() string {
	root, _ := url.Parse(c.api.RootURL) // wholeServer has written it
	return strings.TrimPrefix(root.EscapedPath(), "/")
}

// barePath returns the path of the first server, if it has nothing else: api/v1/ for /api/v1.
func barePath(servers openapi3.Servers) (path string, isBare bool) {
	if len(servers) == 0 {
		return "", false
	}
	at, err := url.Parse(withDefaults(servers[0]))
	if err != nil || at.Scheme != "" || !strings.HasPrefix(at.String(), "/") {
		return "", false
	}
	return strings.TrimPrefix(strings.Trim(at.EscapedPath(), "/")+"/", "/"), true
}

// wholeServer returns the first server that has a whole URL, or its https twin.
func (c *converter) wholeServer(servers openapi3.Servers) server {
	var whole []server
	for _, each := range servers {
		at, err := url.Parse(withDefaults(each))
		if from, _ := url.Parse(c.main.location); err == nil && from != nil && IsURL(c.main.location) {
			at = from.ResolveReference(at)
		}
		if err == nil && prose.IsWebLink(at.String()) && !strings.ContainsAny(at.Path, "{}") {
			root := at.Scheme + "://" + at.Host + strings.TrimRight(at.EscapedPath(), "/") + "/"
			whole = append(whole, server{root, model.IsPlaceholder(root) || hasPlaceholderVariable(each)})
		}
	}
	if len(whole) == 0 {
		return server{}
	}
	secure := server{strings.Replace(whole[0].root, "http://", "https://", 1), whole[0].isPlaceholder}
	if slices.Contains(whole, secure) {
		return secure
	}
	return whole[0]
}

// perCustomer matches the bare name of a variable for which each customer has a value of their own.
var perCustomer = regexp.MustCompile(`^(?:your.*|(?:tenant|customer|client|company|account|org(?:ani[sz]ation)?|` +
	`(?:sub)?domain|instance|site|shop|store|workspace|team|project|app|user)(?:name|id|slug)?)$`)

// hasPlaceholderVariable reports whether a variable in a server's host has a default that is no real choice:
// its own name, or a sample of what each customer has.
func hasPlaceholderVariable(s *openapi3.Server) bool {
	host, _, _ := strings.Cut(strings.Replace(s.URL, "://", "", 1), "/")
	for name, variable := range s.Variables {
		if variable == nil || len(variable.Enum) > 1 || !strings.Contains(host, "{"+name+"}") {
			continue
		}
		isSample := perCustomer.MatchString(model.BareName(name)) && !strings.ContainsAny(variable.Default, ".:")
		if isSample || model.BareName(name) == model.BareName(variable.Default) {
			return true
		}
	}
	return false
}

var serverVariable = regexp.MustCompile(`\{[^{}]*\}`)

// withDefaults fills in a server's variables. One that has no default fit for a URL stays as it is.
func withDefaults(s *openapi3.Server) string {
	return serverVariable.ReplaceAllStringFunc(cmp.Or(s.URL, "/"), func(written string) string {
		variable := s.Variables[strings.Trim(written, "{}")]
		if variable != nil && len(variable.Default) <= api.MaxNameLength {
			return variable.Default
		}
		return written
	})
}

// dropRepeatedPath mends a server's URL that ends in what every path starts with, as /v1 may.
func (c *converter) dropRepeatedPath(operations []*operation) {
	served := slices.DeleteFunc(slices.Clone(operations), func(op *operation) bool { return op.RootURL != "" })
	for tail := c.rootPath() + c.api.BasePath; tail != ""; _, tail, _ = strings.Cut(tail, "/") {
		lacksIt := func(op *operation) bool { return !strings.HasPrefix(op.Path+"/", c.api.BasePath+tail) }
		// A server at /pets may well have the path /pets, so what is repeated has to look like a prefix.
		if len(served) == 0 || slices.ContainsFunc(served, lacksIt) || !prefixSegment.MatchString(tail) {
			continue
		}
		shorter := strings.TrimSuffix(c.api.BasePath, tail)
		for _, op := range served {
			op.Path = shorter + strings.TrimPrefix(op.Path, c.api.BasePath)
		}
		c.api.RootURL, c.api.BasePath = strings.TrimSuffix(c.api.RootURL, tail), shorter
		c.api.RepeatedPath = shorter + tail
		return
	}
}

var prefixSegment = regexp.MustCompile(`(?i)(?:^|/)(?:api|rest|v?\d[^/]*)/`)
