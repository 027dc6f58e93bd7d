package auth_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/auth"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// keyFile writes a made-up service account key whose tokens come from a local server.
func keyFile(t *testing.T, issue http.HandlerFunc) (path, content string) {
	t.Helper()
	tokens := httptest.NewServer(issue)
	t.Cleanup(tokens.Close)
	key, err := rsa.GenerateKey(rand.Reader, 1024)
	if err != nil {
		t.Fatal(err)
	}
	raw, _ := json.Marshal(map[string]string{
		"type": "service_account", "client_email": "robot@example.invalid", "token_uri": tokens.URL,
		"private_key": string(pem.EncodeToMemory(&pem.Block{
			Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key),
		})),
	})
	path = filepath.Join(t.TempDir(), "key.json")
	if err := os.WriteFile(path, raw, 0o600); err != nil {
		t.Fatal(err)
	}
	return path, string(raw)
}

func TestGoogle(t *testing.T) {
	path, content := keyFile(t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"access_token":"from-key","token_type":"Bearer","expires_in":3600}`)
	})
	// With this set, the search for default credentials ends at the made-up key.
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", path)
	t.Setenv("GOOGLE_CLOUD_QUOTA_PROJECT", "")
	for name, test := range map[string]struct {
		settings value.Map
		want     string // the Authorization and billing headers, or the error
	}{
		"token": {
			value.Map{"accessToken": "t\n", "credentials": path, "billingProject": "b"}, "Bearer t|b",
		},
		"key file":           {value.Map{"credentials": path}, "Bearer from-key|"},
		"key text":           {value.Map{"credentials": "\ufeff " + content}, "Bearer from-key|"},
		"default":            {value.Map{}, "Bearer from-key|"},
		"remote endpoint":    {value.Map{"endpoint": "https://localhost.example.invalid/"}, "Bearer from-key|"},
		"loopback":           {value.Map{"endpoint": "http://127.0.0.1:1/"}, "|"},
		"loopback and token": {value.Map{"endpoint": "http://[::1]:1/", "accessToken": "t"}, "Bearer t|"},
		"no such file": {
			value.Map{"credentials": "mangled-key"},
			"the credentials setting is neither JSON nor a file that can be read: no such file or directory",
		},
		"no key": {
			value.Map{"credentials": `{"private_key":"hush"`},
			`the credentials setting is not a Google key file: that is a JSON object with a "type"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			request := get("https://api.example.invalid/")
			err := auth.For(&model.ModuleInfo{Auth: model.GoogleAuth}, test.settings).Authorize(request)
			got := strings.Join([]string{
				request.Header.Get("Authorization"), request.Header.Get("X-Goog-User-Project"),
			}, "|")
			if err != nil {
				got = err.Error()
			}
			if got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

// Google's library reads at most 1 MiB from a token service.
func TestAnEndlessTokenIsRefused(t *testing.T) {
	path, _ := keyFile(t, func(w http.ResponseWriter, _ *http.Request) {
		_, err := fmt.Fprint(w, `{"access_token":"`)
		for err == nil {
			_, err = fmt.Fprint(w, strings.Repeat("x", 1<<16))
		}
	})
	err := authorize(get("https://api.example.invalid/"), value.Map{"credentials": path})
	got := fmt.Sprint(err)
	if !strings.HasPrefix(got, "getting an access token") || !strings.Contains(got, "unexpected end of JSON input") {
		t.Errorf("got %.200s", got)
	}
}
