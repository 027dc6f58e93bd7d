package auth_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/auth"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// get makes a request that is only ever authorized, and never sent.
func get(target string) *http.Request { return httptest.NewRequest(http.MethodGet, target, nil) }

func authorize(request *http.Request, settings value.Map) error {
	return auth.For(&model.ModuleInfo{Auth: model.GoogleAuth}, settings).Authorize(request)
}

func TestGoogleCredentialsGoOverPlainHTTPToLoopbackOnly(t *testing.T) {
	t.Setenv("HTTP_PROXY", "http://proxy.example.invalid")
	t.Setenv("NO_PROXY", "none.example.invalid")
	for target, allowed := range map[string]bool{
		"https://api.example.invalid/":          true,
		"http://127.0.0.1:1/":                   true,
		"http://127.8.9.1/":                     true,
		"http://[::1]:1/":                       true,
		"http://localhost:1/":                   true,
		"http://api.example.invalid/hush":       false,
		"HTTP://api.example.invalid:443/":       false,
		"http://localhost.example.invalid/":     false,
		"http://127.0.0.1.example.invalid/":     false,
		"http://localhost@api.example.invalid/": false,
		"http://192.0.2.1/":                     false,
		"http://LOCALHOST:1/":                   false, // this spelling would go to the proxy
	} {
		// The request's own address counts, since a document or a call may name another than the endpoint.
		request := get(target)
		err := authorize(request, value.Map{"accessToken": "t", "endpoint": "http://127.0.0.1:1/"})
		if sent := request.Header.Get("Authorization") != ""; sent != allowed || (err == nil) != allowed {
			t.Errorf("%s: the request has %v, and the error is %v", target, request.Header, err)
		}
		if err != nil && (!strings.Contains(err.Error(), "to loopback only") || strings.Contains(err.Error(), "hush")) {
			t.Errorf("%s: the error is %v", target, err)
		}
	}
}

func TestPlainHTTPIsRefusedBeforeCredentialsAreLookedUp(t *testing.T) {
	const want = "nothing was sent to http://api.example.invalid, since Google's credentials go over plain HTTP to " +
		"loopback only: set the provider's endpoint to an https URL"
	err := authorize(get("http://api.example.invalid/"), value.Map{"credentials": "no-such-file"})
	if fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
}

func TestAKeyFileCannotNameAPlainTokenService(t *testing.T) {
	serveEverything(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was asked", r.Host) })
	const key = `{"type":"service_account","client_email":"robot@example.invalid","private_key":"no key",` +
		`"token_uri":"http://tokens.example.invalid/"}`
	for _, content := range []string{
		key,
		`{"type":"impersonated_service_account","source_credentials":` + key +
			`,"service_account_impersonation_url":"https://iam.example.invalid/serviceAccounts/a:generateAccessToken"}`,
	} {
		err := authorize(get("https://api.example.invalid/"), value.Map{"credentials": content})
		if !strings.HasPrefix(fmt.Sprint(err), "nothing was sent to http://tokens.example.invalid") {
			t.Errorf("got %v", err)
		}
	}
}
