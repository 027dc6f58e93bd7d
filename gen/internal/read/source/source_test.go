package source

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/discogen/discogen/gen/internal/api"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]Spec{
		"redis":                     {API: "redis"},
		"Redis:V1beta1":             {API: "redis", Version: "v1beta1"},
		"adsense:v1.4@0.249.0":      {API: "adsense", Version: "v1.4", Release: "v0.249.0"},
		"google-cloud@v0.249.0":     {API: Cloud, Release: "v0.249.0"},
		"api.json":                  {File: "api.json"},
		"specs/api":                 {File: "specs/api"},
		`C:\specs\api.json`:         {File: `C:\specs\api.json`},
		"cache/api@v0.1.0/api.json": {File: "cache/api@v0.1.0/api.json"},
		"HTTPS://example.com/a@b":   {URL: "HTTPS://example.com/a@b"},
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("Parse(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	}
	for _, text := range []string{
		"", "redis:", "redis v1", "redis@", "redis@v0.249", "redis@-x", "google-cloud:v1", "ftp://example.com/api.json",
	} {
		if got, err := Parse(text); err == nil {
			t.Errorf("Parse(%q) = %+v, want an error", text, got)
		}
	}
}

func TestNewest(t *testing.T) {
	for versions, want := range map[string]string{
		"v1 v2beta1":                 "v1",
		"v9 v10":                     "v10",
		"v1.4 v1.3 v1":               "v1.4",
		"v1alpha2 v1beta v1beta1":    "v1beta1",
		"v1beta1 v2alpha":            "v2alpha",
		"v1beta1 v1p1beta1":          "v1p1beta1",
		"alpha beta":                 "beta",
		"v2sandbox v1":               "v1",
		"reviews_v1beta accounts_v1": "accounts_v1",
	} {
		if got := newest(strings.Fields(versions)); got != want {
			t.Errorf("newest(%s) = %s, want %s", versions, got, want)
		}
	}
}

func TestDownload(t *testing.T) {
	usual := *client
	t.Cleanup(func() { *client = usual })
	client.Pause = time.Millisecond
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	whole := func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") }
	cut := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "100")
		whole(w, r)
	}
	busy := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(http.StatusTooManyRequests)
	}
	endless := func(w http.ResponseWriter, _ *http.Request) {
		var err error
		for chunk := make([]byte, 1<<20); err == nil; {
			_, err = w.Write(chunk)
		}
	}
	compressed := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		var member bytes.Buffer // a gzip stream may be any number of these
		packer := gzip.NewWriter(&member)
		_, err := packer.Write(make([]byte, 1<<20))
		for err = errors.Join(err, packer.Close()); err == nil; {
			_, err = w.Write(member.Bytes())
		}
	}
	crowded := func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, strings.Repeat("[],", api.MaxSeparators/2+1))
	}
	moved := func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/elsewhere", http.StatusFound) }
	silent := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	for name, test := range map[string]struct {
		answers  []http.HandlerFunc // the last one repeats
		attempt  time.Duration
		requests int32
		fault    string
	}{
		"recovers":   {[]http.HandlerFunc{status(503), cut, busy, whole}, time.Minute, 4, ""},
		"gives up":   {[]http.HandlerFunc{busy}, time.Minute, 4, "429 Too Many Requests"},
		"forbidden":  {[]http.HandlerFunc{status(403)}, time.Minute, 1, "403 Forbidden"},
		"endless":    {[]http.HandlerFunc{endless}, time.Minute, 1, "larger than the limit of 128 MiB"},
		"compressed": {[]http.HandlerFunc{compressed}, time.Minute, 1, "larger than the limit of 128 MiB"},
		"crowded":    {[]http.HandlerFunc{crowded}, time.Minute, 1, "more than the limit of 4000000 lines, commas"},
		"moved":      {[]http.HandlerFunc{moved, whole}, time.Minute, 2, ""},
		"in circles": {[]http.HandlerFunc{moved}, time.Minute, 10, "stopped after 10 redirects"},
		"silent":     {[]http.HandlerFunc{silent}, 20 * time.Millisecond, 0, "no complete answer within 20ms"},
	} {
		t.Run(name, func(t *testing.T) {
			client.Whole = test.attempt
			var requests atomic.Int32
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				test.answers[min(int(requests.Add(1)), len(test.answers))-1](w, r)
			}))
			defer server.Close()
			_, err := download(t.Context(), server.URL)
			if (err == nil) != (test.fault == "") || err != nil && !strings.Contains(err.Error(), test.fault) {
				t.Errorf("got error %v, want %q", err, test.fault)
			}
			if test.requests > 0 && requests.Load() != test.requests {
				t.Errorf("made %d requests, want %d", requests.Load(), test.requests)
			}
		})
	}
}

func TestFilesOverTheLimit(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, LockFile)
	if err := errors.Join(os.WriteFile(path, nil, 0o644), os.Truncate(path, api.MaxBytes+1)); err != nil {
		t.Fatal(err)
	}
	_, err := new(Store).Open(t.Context(), Spec{File: path})
	if fmt.Sprint(err) != path+": larger than the limit of 128 MiB" {
		t.Errorf("as a document: got %v", err)
	}
	if _, err := ReadLock(dir); !strings.HasSuffix(fmt.Sprint(err), path+": larger than the limit of 16 MiB") {
		t.Errorf("as a lock: got %v", err)
	}
	if err := os.WriteFile(path, bytes.Repeat([]byte("-\n"), api.MaxSeparators+1), 0o644); err != nil {
		t.Fatal(err)
	}
	_, err = new(Store).Open(t.Context(), Spec{File: path})
	if !strings.HasPrefix(fmt.Sprint(err), path+": more than the limit of 4000000 lines") {
		t.Errorf("with many values: got %v", err)
	}
}

func TestAMergeConflictInTheLockHasAPlace(t *testing.T) {
	dir := t.TempDir()
	err := os.WriteFile(filepath.Join(dir, LockFile), []byte("{\n  \"format\": 1,\n<<<<<<< HEAD\n"), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := ReadLock(dir); !strings.Contains(fmt.Sprint(err), "lock.json:3:1: not valid JSON") {
		t.Errorf("got %v", err)
	}
}
