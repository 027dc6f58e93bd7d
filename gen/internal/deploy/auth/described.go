package auth

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// described sends those of an OpenAPI description's credentials that are set. Of several that go
// in one header, it sends the first, and a client's token only if there is no other.
type described struct {
	credentials []model.Credential
	scopes      []string
	settings    value.Map
	clients     *clients
}

func newDescribed(module *model.ModuleInfo, settings value.Map) described {
	root := cmp.Or(value.Text(settings["endpoint"]), module.RootURL)
	return described{credentials: module.Credentials, settings: settings, clients: newClients(root)}
}

func (d described) For(security *model.Security) rest.Authorizer {
	if security == nil {
		return d
	}
	all := d.credentials
	d.credentials, d.scopes = nil, security.Scopes
	for _, setting := range security.Credentials {
		for _, credential := range all {
			if credential.Setting == setting {
				d.credentials = append(d.credentials, credential)
			}
		}
	}
	return d
}

func (d described) Forget(refused *http.Request) bool {
	return d.clients.forget(strings.TrimPrefix(refused.Header.Get("Authorization"), "Bearer "))
}

// secret trims a setting, since one that was read from a file often ends in a newline.
func (d described) secret(setting string) string {
	return strings.TrimSpace(value.Text(d.settings[setting]))
}

func (d described) Authorize(request *http.Request) error {
	set := slices.DeleteFunc(slices.Clone(d.credentials), func(credential model.Credential) bool {
		return d.secret(credential.Setting) == "" && value.Text(d.settings[credential.Password]) == ""
	})
	// The user may choose plain HTTP, and a document may not.
	if len(set) > 0 && value.Text(d.settings["endpoint"]) == "" {
		if err := checkPrivateFor("credentials", request.URL); err != nil {
			return fmt.Errorf("%w: give the provider its endpoint setting, with http:// if that is what you want", err)
		}
	}
	for _, credential := range set {
		d.send(credential, request)
	}
	at := slices.IndexFunc(set, func(credential model.Credential) bool { return credential.Kind == model.Client })
	if at < 0 || request.Header.Get("Authorization") != "" {
		return nil
	}
	token, err := d.clientToken(request.Context(), set[at])
	if err != nil {
		return fmt.Errorf("getting a token for the client in %s: %w", set[at].Setting, err)
	}
	request.Header.Set("Authorization", "Bearer "+token)
	return nil
}

// send adds a credential that goes as it is set.
func (d described) send(credential model.Credential, request *http.Request) {
	secret := d.secret(credential.Setting)
	isFree := func(header string) bool { return request.Header.Get(header) == "" }
	switch kind := credential.Kind; {
	case kind == model.Bearer && isFree("Authorization"):
		request.Header.Set("Authorization", "Bearer "+secret)
	case kind == model.Basic && isFree("Authorization"):
		request.SetBasicAuth(secret, value.Text(d.settings[credential.Password]))
	case kind == model.HeaderKey && isFree(credential.Name):
		request.Header.Set(credential.Name, secret)
	case kind == model.QueryKey:
		request.URL.RawQuery = withKey(request.URL.RawQuery, credential.Name, secret)
	case kind == model.CookieKey:
		request.AddCookie(&http.Cookie{Name: credential.Name, Value: secret})
	}
}

func (d described) clientToken(ctx context.Context, credential model.Credential) (string, error) {
	tokenURL, err := d.tokenURL(credential)
	if err != nil {
		return "", err
	}
	return d.clients.token(ctx, client{
		id: d.secret(credential.Setting), secret: d.secret(credential.Password), tokenURL: tokenURL,
		scopes: strings.Join(d.scopes, " "),
	})
}

func (d described) tokenURL(credential model.Credential) (string, error) {
	given := d.secret(credential.TokenURLSetting)
	if given == "" && model.IsPlaceholder(credential.TokenURL) {
		return "", fmt.Errorf("%s is a placeholder, so nothing was sent: give the provider its setting %s",
			credential.TokenURL, credential.TokenURLSetting)
	}
	return cmp.Or(given, credential.TokenURL), nil
}

// withKey returns a query with a key in it once, though a link to the next page may repeat it. The other pairs
// stay as they are written.
func withKey(query, name, secret string) string {
	key := url.QueryEscape(name) + "="
	pairs := slices.DeleteFunc(strings.Split(query, "&"), func(pair string) bool {
		return pair == "" || strings.HasPrefix(pair, key)
	})
	return strings.Join(append(pairs, key+url.QueryEscape(secret)), "&")
}
