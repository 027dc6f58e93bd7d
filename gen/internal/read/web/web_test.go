package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestRedact(t *testing.T) {
	for address, want := range map[string]string{
		"https://me:hush@a.test/x":             "https://a.test/x",
		"HTTP://hush@a.test":                   "HTTP://a.test",
		"ftp://me:hu@sh@a.test/x":              "ftp://a.test/x",
		"https://me:hu/s?h#@a.test/x":          "https://a.test/x",
		"https://a.test/x?key=hu=sh&hush#/a/b": "https://a.test/x?key=xxxxx&xxxxx#/a/b",
		"https://a.test/api@v1/x":              "https://a.test/api@v1/x",
		"specs/me@home?.yaml":                  "specs/me@home?.yaml",
	} {
		if got := Redact(address); got != want {
			t.Errorf("Redact(%q) = %q, want %q", address, got, want)
		}
	}
}

func TestALoginStaysOnItsServer(t *testing.T) {
	for address, want := range map[string]string{
		"https://a.test/y":     "https://me:hush@a.test/y",
		"https://you@a.test/y": "https://you@a.test/y",
		"http://a.test/y":      "http://a.test/y",
		"https://a.test:8/y":   "https://a.test:8/y",
		"https://b.test/y":     "https://b.test/y",
	} {
		if got := WithLoginOf("https://me:hush@a.test/x", address); got != want {
			t.Errorf("%s became %s, want %s", address, got, want)
		}
	}
}

func useNetrc(t *testing.T, content string) {
	file := filepath.Join(t.TempDir(), "netrc")
	t.Setenv("NETRC", file)
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestNetrc(t *testing.T) {
	useNetrc(t, "# the proxies\nmachine a.test login ann password one\nmacdef init\nmachine b.test login no\n\n"+
		"machine b.test\n  password two\n  login bob\ndefault login any password three\n")
	for address, want := range map[string]string{
		"https://a.test/x": "ann:one", "https://b.test": "bob:two", "http://a.test": ":", "https://c.test": ":",
	} {
		user, password, _ := withNetrcLogin(httptest.NewRequest(http.MethodGet, address, nil)).BasicAuth()
		if user+":"+password != want {
			t.Errorf("%s has %s:%s, want %s", address, user, password, want)
		}
	}
}

func TestEachServerGetsItsOwnLogin(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request) {
		if to := r.FormValue("to"); to != "" {
			http.Redirect(w, r, to, http.StatusFound)
		}
		user, _, _ := r.BasicAuth()
		fmt.Fprint(w, user)
	}
	known, other := httptest.NewTLSServer(http.HandlerFunc(echo)), httptest.NewTLSServer(http.HandlerFunc(echo))
	defer known.Close()
	defer other.Close()
	usual := http.DefaultTransport
	defer func() { http.DefaultTransport = usual }()
	http.DefaultTransport = known.Client().Transport
	useNetrc(t, "machine "+known.Listener.Addr().String()+" login ann password one")
	for address, want := range map[string]string{
		known.URL: "ann", strings.Replace(known.URL, "//", "//bob@", 1): "bob", known.URL + "?to=" + other.URL: "",
	} {
		if got, err := NewClient(1<<10, time.Minute).Get(t.Context(), address); string(got) != want || err != nil {
			t.Errorf("%s was asked as %q, want %q; the error is %v", address, got, want, err)
		}
	}
}
