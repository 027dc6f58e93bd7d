package openapi

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// readServer takes the document's server. If that is a bare path, it starts every method's path,
// and the provider has to be told the host.
func (c *converter) readServer(doc *openapi3.T) {
	c.api.RootURL = c.serverURL(doc.Servers)
	if c.api.RootURL != "" {
		return
	}
	c.warnf(c.main.top().child("servers"),
		"the document gives no whole server URL, so the provider will need its endpoint setting")
	if len(doc.Servers) > 0 {
		relative, err := url.Parse(withDefaults(doc.Servers[0]))
		if err == nil && strings.HasPrefix(relative.String(), "/") {
			c.api.BasePath = strings.TrimPrefix(strings.Trim(relative.EscapedPath(), "/")+"/", "/")
		}
	}
}

// serverURL returns the first server that has a whole URL, ending in a slash, or its https twin.
func (c *converter) serverURL(servers openapi3.Servers) string {
	var roots []string
	for _, server := range servers {
		root, err := url.Parse(withDefaults(server))
		if from, _ := url.Parse(c.main.location); err == nil && from != nil && IsURL(c.main.location) {
			root = from.ResolveReference(root)
		}
		if err == nil && prose.IsWebLink(root.String()) && !strings.ContainsAny(root.Path, "{}") {
			roots = append(roots, root.Scheme+"://"+root.Host+strings.TrimRight(root.EscapedPath(), "/")+"/")
		}
	}
	if len(roots) == 0 {
		return ""
	}
	if secure := strings.Replace(roots[0], "http://", "https://", 1); slices.Contains(roots, secure) {
		return secure
	}
	return roots[0]
}

var serverVariable = regexp.MustCompile(`\{[^{}]*\}`)

// withDefaults fills in a server's variables. One that has no default fit for a URL stays as it is.
func withDefaults(server *openapi3.Server) string {
	return serverVariable.ReplaceAllStringFunc(server.URL, func(written string) string {
		variable := server.Variables[strings.Trim(written, "{}")]
		if variable != nil && len(variable.Default) <= api.MaxNameLength {
			return variable.Default
		}
		return written
	})
}
