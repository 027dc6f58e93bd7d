package auth

import (
	"net/http"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// described sends those of an OpenAPI description's credentials that are set. Of several that go
// in one header, it sends the first.
type described struct {
	credentials []model.Credential
	settings    value.Map
}

func (d described) Authorize(request *http.Request) error {
	setHeader := func(name, text string) {
		if request.Header.Get(name) == "" {
			request.Header.Set(name, text)
		}
	}
	for _, credential := range d.credentials {
		// A secret that was read from a file often ends in a newline.
		secret, password := strings.TrimSpace(value.Text(d.settings[credential.Setting])),
			value.Text(d.settings[credential.Password])
		if secret == "" && password == "" {
			continue
		}
		switch credential.Kind {
		case model.Bearer:
			setHeader("Authorization", "Bearer "+secret)
		case model.Basic:
			if request.Header.Get("Authorization") == "" {
				request.SetBasicAuth(secret, password)
			}
		case model.HeaderKey:
			setHeader(credential.Name, secret)
		case model.QueryKey:
			query := request.URL.Query()
			query.Set(credential.Name, secret) // a link to the next page may repeat it
			request.URL.RawQuery = query.Encode()
		case model.CookieKey:
			request.AddCookie(&http.Cookie{Name: credential.Name, Value: secret})
		}
	}
	return nil
}
