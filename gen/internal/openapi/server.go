package openapi

import (
	"net/url"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"golang.org/x/net/http/httpguts"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/prose"
)

func (c *converter) root() place { return place{file: c.main, value: c.main.root} }

// readServer takes the document's server. If that is a bare path, it starts every method's path,
// and the provider has to be told the host.
func (c *converter) readServer(doc *openapi3.T) {
	if c.api.RootURL = c.serverURL(doc.Servers); c.api.RootURL != "" {
		return
	}
	c.warnf(c.root().child("servers"), "the document gives no whole server URL, so the provider will need its endpoint setting")
	if len(doc.Servers) > 0 {
		if relative, err := url.Parse(withDefaults(doc.Servers[0])); err == nil && strings.HasPrefix(relative.String(), "/") {
			c.api.BasePath = strings.TrimPrefix(strings.Trim(relative.EscapedPath(), "/")+"/", "/")
		}
	}
}

// serverURL returns the first server that has a whole URL, ending in a slash, or its https twin.
func (c *converter) serverURL(servers openapi3.Servers) string {
	var roots []string
	for _, server := range servers {
		root, err := url.Parse(withDefaults(server))
		if from, _ := url.Parse(c.main.location); err == nil && prose.IsWebLink(c.main.location) {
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

func withDefaults(server *openapi3.Server) string {
	address := server.URL
	for _, name := range sortedKeys(server.Variables) {
		address = strings.ReplaceAll(address, "{"+name+"}", server.Variables[name].Default)
	}
	return address
}

// readCredentials lists the schemes that the document asks for as a whole, then its others. Many
// documents of APIs that need a token list none, so those get an optional bearer token.
func (c *converter) readCredentials(doc *openapi3.T) {
	if doc.Components == nil || len(doc.Components.SecuritySchemes) == 0 {
		c.api.Credentials = []api.Credential{{Kind: "bearer"}}
		return
	}
	var names []string
	for _, requirement := range doc.Security {
		names = append(names, sortedKeys(requirement)...)
	}
	for _, name := range append(names, sortedKeys(doc.Components.SecuritySchemes)...) {
		scheme := doc.Components.SecuritySchemes[name]
		if scheme == nil {
			c.warnf(c.root().child("security"), "no security scheme is named %q", name)
			continue
		}
		if credential, ok := credentialOf(scheme.Value); !ok {
			at := c.root().child("components").child("securitySchemes")
			if at.value == nil {
				at = c.root().child("securityDefinitions")
			}
			c.gap(at.child(name), "the provider can send only a bearer token, a key, or a name and password")
		} else if !slices.Contains(c.api.Credentials, credential) {
			c.api.Credentials = append(c.api.Credentials, credential)
		}
	}
}

func credentialOf(scheme *openapi3.SecurityScheme) (api.Credential, bool) {
	switch kind := strings.ToLower(scheme.Type); {
	case kind == "oauth2" || kind == "openidconnect":
		return api.Credential{Kind: "bearer"}, true
	case kind == "http":
		name := strings.ToLower(scheme.Scheme)
		return api.Credential{Kind: name}, name == "bearer" || name == "basic"
	case kind == "apikey" && scheme.Name != "":
		in := strings.ToLower(scheme.In)
		return api.Credential{Kind: in, Name: scheme.Name}, in == "query" || (in == "header" || in == "cookie") && httpguts.ValidHeaderFieldName(scheme.Name)
	}
	return api.Credential{}, false
}
