package auth_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/discogen/discogen/gen/internal/deploy/auth"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// serveEverything gives every HTTPS request to a handler on loopback. Google's library fixes the
// token service's address, but copies the default transport, so no name is ever resolved.
func serveEverything(t *testing.T, handler http.HandlerFunc) {
	t.Helper()
	server, before := httptest.NewServer(handler), http.DefaultTransport
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", server.Listener.Addr().String())
	}
	http.DefaultTransport = &http.Transport{DialContext: dial, DialTLSContext: dial}
	t.Cleanup(func() {
		http.DefaultTransport = before
		server.Close()
	})
	t.Setenv("GOOGLE_API_USE_CLIENT_CERTIFICATE", "false")
	t.Setenv("EXPERIMENTAL_GOOGLE_API_USE_S2A", "false")
}

func TestImpersonation(t *testing.T) {
	const account, scope = "robot@example.invalid", "https://example.invalid/scope"
	var asked []string
	serveEverything(t, func(w http.ResponseWriter, r *http.Request) {
		var body struct{ Scope []string }
		if err := json.NewDecoder(r.Body).Decode(&body); err != nil {
			t.Error(err)
		}
		asked = append(asked, fmt.Sprint(r.URL.Path, " ", r.Header.Get("Authorization"), " ", body.Scope))
		fmt.Fprintf(w, `{"accessToken":"borrowed","expireTime":%q}`, time.Now().Add(time.Hour).Format(time.RFC3339))
	})
	authorizer := auth.For(&model.ModuleInfo{Auth: model.GoogleAuth, Scopes: []string{scope}},
		value.Map{"accessToken": "own", "impersonateServiceAccount": account})
	for range 2 {
		request := get("https://api.example.invalid/")
		err := authorizer.Authorize(request)
		if err != nil || request.Header.Get("Authorization") != "Bearer borrowed" {
			t.Errorf("got %q, %v", request.Header.Get("Authorization"), err)
		}
	}
	want := []string{"/v1/projects/-/serviceAccounts/" + account + ":generateAccessToken Bearer own [" + scope + "]"}
	if !slices.Equal(asked, want) {
		t.Errorf("the token service was asked %q, want %q", asked, want)
	}
}
