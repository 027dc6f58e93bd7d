package gomod

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/mod/sumdb"
	"golang.org/x/mod/sumdb/dirhash"
	"golang.org/x/mod/sumdb/note"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

const (
	shop     = "example.test/Shop"
	release  = "v1.10.0"
	zipPath  = "/example.test/!shop/@v/" + release + ".zip"
	document = `{"name":"shop"}`
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func write(t *testing.T, file, content string) {
	t.Helper()
	if err := disk.Create(file, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func zipOf(name, content string) []byte {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	must(must(writer.Create(shop + "@" + release + "/" + name)).Write([]byte(content)))
	must(must(writer.Create(shop + "@" + release + "/shop.go")).Write([]byte("package shop")))
	must(0, writer.Close())
	return archive.Bytes()
}

// proxy serves one release of a module, and a checksum database that knows its true content.
type proxy struct {
	*httptest.Server
	zip      []byte
	hash     string
	requests atomic.Int32
}

// startProxy also sets up a machine that has no go command and no settings but for this proxy.
func startProxy(t *testing.T) *proxy {
	p := &proxy{zip: zipOf("v1/shop-api.json", document)}
	file := filepath.Join(t.TempDir(), "true.zip")
	write(t, file, string(p.zip))
	p.hash = must(dirhash.HashZip(file, dirhash.DefaultHash))
	signer, verifier, err := note.GenerateKey(rand.Reader, "sums.test")
	if err != nil {
		t.Fatal(err)
	}
	database := sumdb.NewServer(sumdb.NewTestServer(signer, func(path, version string) ([]byte, error) {
		return fmt.Appendf(nil, "%s %s %s\n", path, version, p.hash), nil
	}))
	mux := http.NewServeMux()
	mux.Handle("/sumdb/sums.test/", http.StripPrefix("/sumdb/sums.test", database))
	mux.HandleFunc("/sumdb/sums.test/supported", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc(zipPath, func(w http.ResponseWriter, _ *http.Request) { must(w.Write(p.zip)) })
	mux.HandleFunc("/example.test/!shop/@v/list", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "v1.9.0\nv1.11.0-rc.1\n"+release+"\n")
	})
	mux.HandleFunc("/broken/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	mux.HandleFunc("/stalled/", func(w http.ResponseWriter, r *http.Request) {
		must(w.Write(p.zip[:10]))
		must(0, http.NewResponseController(w).Flush())
		<-r.Context().Done()
	})
	mux.HandleFunc("/flaky/", func(w http.ResponseWriter, r *http.Request) {
		if p.requests.Load() == 1 {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		http.StripPrefix("/flaky", mux).ServeHTTP(w, r)
	})
	p.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.requests.Add(1)
		mux.ServeHTTP(w, r)
	}))
	t.Cleanup(p.Close)
	usual, usualForZips := *client, *zipClient
	t.Cleanup(func() { *client, *zipClient = usual, usualForZips })
	client.Pause, zipClient.Pause = time.Millisecond, time.Millisecond
	for name, value := range map[string]string{
		"GOPROXY": p.URL, "GOSUMDB": verifier, "GOMODCACHE": t.TempDir(), "GOENV": off,
		"GOPRIVATE": "", "GONOPROXY": "", "GONOSUMDB": "", "PATH": "",
	} {
		t.Setenv(name, value)
	}
	return p
}

func wantDocument(t *testing.T, query, want string) (dir string) {
	t.Helper()
	dir, version, err := Download(t.Context(), shop, query)
	if err != nil || version != release {
		t.Errorf("got the version %q, and the error %v", version, err)
	} else if got, err := os.ReadFile(filepath.Join(dir, "v1", "shop-api.json")); string(got) != want {
		t.Errorf("got %q and the error %v, want %q", got, err, want)
	}
	return dir
}

func wantFailure(t *testing.T, part string) {
	t.Helper()
	if _, _, err := Download(t.Context(), shop, release); err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	} else if strings.Contains(err.Error(), "hush") {
		t.Errorf("the error shows a login: %v", err)
	}
}

func TestADownloadIsKept(t *testing.T) {
	p := startProxy(t)
	if dir := wantDocument(t, Latest, document); exists(filepath.Join(dir, "shop.go")) {
		t.Error("the module's code was unpacked too")
	}
	p.requests.Store(0)
	wantDocument(t, release, document)
	if p.requests.Load() > 0 {
		t.Errorf("the second run made %d requests", p.requests.Load())
	}
}

func TestRunsAtOnceShareACache(t *testing.T) {
	startProxy(t)
	var runs sync.WaitGroup
	for range 4 {
		runs.Go(func() { wantDocument(t, release, document) })
	}
	runs.Wait()
}

func TestAnAlteredModuleIsRefused(t *testing.T) {
	p := startProxy(t)
	sound := p.zip
	p.zip = zipOf("v1/shop-api.json", "altered")
	wantFailure(t, "is not the one that sums.test has")
	p.zip = sound
	wantDocument(t, release, document)
}

func TestWhatWasNeverVerifiedIsVerifiedLater(t *testing.T) {
	startProxy(t).zip = zipOf("v1/shop-api.json", "altered")
	t.Setenv("GONOSUMDB", "example.test")
	wantDocument(t, release, "altered")
	t.Setenv("GONOSUMDB", "")
	wantFailure(t, "is not the one that sums.test has")
}

func TestADatabaseWithAnotherKeyIsRefused(t *testing.T) {
	startProxy(t)
	_, other, _ := note.GenerateKey(rand.Reader, "sums.test")
	t.Setenv("GOSUMDB", other)
	wantFailure(t, "its checksum cannot be verified")
}

func TestAZipStaysInItsFolder(t *testing.T) {
	startProxy(t).zip = zipOf("../outside.json", document)
	t.Setenv("GOSUMDB", off)
	wantFailure(t, "the proxy's answer is not the module")
}

func TestTheGoCommandsCacheServes(t *testing.T) {
	p := startProxy(t)
	t.Setenv("GOPROXY", direct)
	t.Setenv("GOSUMDB", os.Getenv("GOSUMDB")+" "+p.URL+"/sumdb/sums.test")
	cache := os.Getenv("GOMODCACHE")
	stem := filepath.Join(cache, "cache", "download", strings.TrimSuffix(zipPath, ".zip"))
	write(t, filepath.Join(cache, "example.test", "!shop@"+release, "v1", "shop-api.json"), document)
	write(t, stem+".ziphash", p.hash)
	wantDocument(t, release, document)
	write(t, stem+".partial", "")
	wantFailure(t, "go mod download")
}

func TestTheListOfProxies(t *testing.T) {
	for list, fault := range map[string]string{
		"URL/empty,URL":     "",
		"URL/broken|URL/":   "",
		"URL/flaky":         "",
		"FOLDER, URL":       "",
		"URL/broken,URL":    "502 Bad Gateway",
		"URL/empty,direct":  "404 Not Found",
		"off,URL":           "Go's settings give none",
		"LOGIN/broken,URL":  "502 Bad Gateway",
		"http://a:b@[/,URL": "not a URL",
	} {
		t.Run("", func(t *testing.T) {
			t.Log(list) // as the test's name, its commas would get into FOLDER
			p := startProxy(t)
			t.Setenv("GOSUMDB", off)
			t.Setenv("GOPROXY", strings.NewReplacer("URL", p.URL, "FOLDER", "file://"+filepath.ToSlash(t.TempDir()),
				"LOGIN", strings.Replace(p.URL, "//", "//hush:hush@", 1)).Replace(list))
			if fault == "" {
				wantDocument(t, release, document)
			} else {
				wantFailure(t, fault)
			}
		})
	}
}

func TestSettingsThatWereWritten(t *testing.T) {
	p := startProxy(t)
	file := filepath.Join(t.TempDir(), "env")
	t.Setenv("GOENV", file)
	t.Setenv("GOPROXY", "")
	write(t, file, "GOPRIVATE=example.test\nGOPROXY="+p.URL+"\n")
	wantFailure(t, "Go's settings give none")
	t.Setenv("GONOPROXY", "none")
	wantDocument(t, release, document)
}

func TestAStalledProxyIsGivenUp(t *testing.T) {
	t.Setenv("GOPROXY", startProxy(t).URL+"/stalled")
	zipClient.Silence = 20 * time.Millisecond
	wantFailure(t, "the server sent nothing for 20ms")
}

func TestWhatAKilledRunLeftIsRemoved(t *testing.T) {
	startProxy(t)
	own := wantDocument(t, release, document)
	killed, running := filepath.Join(own, "..", "download-1"), filepath.Join(own, "..", "download-2")
	write(t, filepath.Join(killed, "module.zip"), "")
	write(t, filepath.Join(running, "module.zip"), "")
	for _, dir := range []string{killed, own} {
		must(0, os.Chtimes(dir, time.Time{}, time.Now().AddDate(0, 0, -1)))
	}
	t.Setenv("GOPROXY", off)
	wantDocument(t, release, document)
	if exists(killed) || !exists(running) {
		t.Errorf("the old folder is there: %v; the new one: %v", exists(killed), exists(running))
	}
}

func TestTheReleaseThatDiscogenWasBuiltWithNeedsNoDatabase(t *testing.T) {
	p := startProxy(t)
	t.Setenv("GOPROXY", off)
	t.Setenv("GOSUMDB", os.Getenv("GOSUMDB")+" "+p.URL+"/broken")
	cache := os.Getenv("GOMODCACHE")
	write(t, filepath.Join(cache, "example.test", "!shop@"+release, "v1", "shop-api.json"), document)
	write(t, filepath.Join(cache, "cache", "download", zipPath+"hash"), p.hash)
	built := &debug.Module{Path: shop, Version: release, Sum: "h1:another"}
	buildInfo = func() (*debug.BuildInfo, bool) { return &debug.BuildInfo{Deps: []*debug.Module{built}}, true }
	t.Cleanup(func() { buildInfo = debug.ReadBuildInfo })
	wantFailure(t, "set GONOSUMDB="+shop)
	built.Sum = p.hash
	wantDocument(t, release, document)
}
