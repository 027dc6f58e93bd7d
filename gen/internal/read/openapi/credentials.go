package openapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"golang.org/x/net/http/httpguts"

	"github.com/discogen/discogen/gen/internal/api"
)

// readCredentials lists the schemes that the document asks for as a whole, then its others. Many
// documents of APIs that need a token list none, so those get an optional bearer token.
func (c *converter) readCredentials(doc *openapi3.T) {
	if len(declaredSchemes(doc)) == 0 {
		c.api.Credentials = []api.Credential{{Kind: "bearer"}}
		return
	}
	c.checkSecurity(&doc.Security, doc, c.main.top())
	schemes := schemesOf(doc)
	for _, name := range schemes.order {
		if schemes.credentials[name] == nil {
			at := c.main.top().child("components").child("securitySchemes")
			if at.value == nil {
				at = c.main.top().child("securityDefinitions")
			}
			c.gap(at.child(name), "the provider can send only a bearer token, a key, or a name and password")
		}
		c.api.Credentials = withNew(c.api.Credentials, schemes.credentials[name]...)
	}
}

// checkSecurity warns of a scheme that a document or an operation asks for, and that is not among those declared.
func (c *converter) checkSecurity(security *openapi3.SecurityRequirements, doc *openapi3.T, at node) {
	declared := declaredSchemes(doc)
	if security == nil || len(declared) == 0 {
		return
	}
	for _, name := range schemeNames(*security) {
		if declared[name] == nil {
			c.warnf(at.child("security"), "no security scheme is named %q, so nothing is sent for it", name)
		}
	}
}

func declaredSchemes(doc *openapi3.T) openapi3.SecuritySchemes {
	return cmp.Or(doc.Components, &openapi3.Components{}).SecuritySchemes
}

// credentialsOf returns the credentials of which any meets a scheme.
func credentialsOf(scheme *openapi3.SecurityScheme) []api.Credential {
	credential, ok := credentialOf(scheme)
	switch {
	case !ok:
		return nil
	case scheme.Flows != nil && scheme.Flows.ClientCredentials != nil:
		return []api.Credential{credential, {Kind: "client", Name: scheme.Flows.ClientCredentials.TokenURL}}
	}
	return []api.Credential{credential}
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
		fitsHeader := (in == "header" || in == "cookie") && httpguts.ValidHeaderFieldName(scheme.Name)
		return api.Credential{Kind: in, Name: scheme.Name}, in == "query" || fitsHeader
	}
	return api.Credential{}, false
}

func (c *converter) isCredential(p *openapi3.Parameter) bool {
	return slices.ContainsFunc(c.api.Credentials, func(each api.Credential) bool { return carries(p, each) })
}
