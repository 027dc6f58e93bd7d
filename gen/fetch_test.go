package gen_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/discogen/discogen/gen"
)

const lockFile = "discovery-cache/lock.json"

var modelOnly = gen.GenerateOptions{Emit: []string{"model"}}

func fetch(t *testing.T, options gen.FetchOptions) []gen.PinChange {
	t.Helper()
	report, err := gen.Fetch(t.Context(), options)
	check(t, err)
	return report.Changes
}

func TestFetchMovesOnlyWhatIsAsked(t *testing.T) {
	useArchive(t)
	const before, after = "v0.300.0, revision 20260101", "v0.317.0, revision 20260601"
	inProject(t, "sources: [shop, legacy]")
	wantEqual(t, "first fetch", []gen.PinChange{{Name: "legacy:v1", New: before}, {Name: "shop:v1", New: before}},
		fetch(t, gen.FetchOptions{Release: "0.300.0"}))

	lock := get(t, lockFile)
	_, err := gen.Fetch(t.Context(), gen.FetchOptions{Release: "v0.317.0"})
	wantError(t, err, `has no API "legacy"`)
	wantEqual(t, "the lock after a failed fetch", lock, get(t, lockFile))

	configure(t, "sources: [shop, depot]")
	wantEqual(t, "warnings", []string{"depot is not in the lock: run `discogen fetch` to pin it"},
		generate(t, modelOnly).Warnings)
	wantEqual(t, "the lock after generate", lock, get(t, lockFile))
	wantEqual(t, "bare fetch", []gen.PinChange{{Name: "depot:v1", New: before}, {Name: "legacy:v1", Old: before}},
		fetch(t, gen.FetchOptions{}))

	// depot differs only in its etag and revision.
	wantEqual(t, "newest release", []gen.PinChange{{Name: "shop:v1", Old: before, New: after}},
		fetch(t, gen.FetchOptions{Release: "latest"}))
	wantEqual(t, "files in the cache", 3, len(tree(t, "discovery-cache")))
	wantEqual(t, "older release", []gen.PinChange{{Name: "shop:v1", Old: after, New: before}},
		fetch(t, gen.FetchOptions{Release: "v0.300.0"}))
}

func TestGenerateFollowsTheLock(t *testing.T) {
	useArchive(t)
	inProject(t, "sources: [shop]")
	fetch(t, gen.FetchOptions{Release: "v0.300.0"})
	cached, err := filepath.Glob("discovery-cache/shop*")
	check(t, err)

	check(t, os.Remove(cached[0])) // as in a fresh clone
	generate(t, modelOnly)
	if model := get(t, "out/model.json"); !strings.Contains(model, `"colour"`) || strings.Contains(model, `"size"`) {
		t.Error("the model is not that of the pinned release")
	}

	t.Run("offline", func(t *testing.T) {
		t.Setenv("PATH", "")
		generate(t, gen.GenerateOptions{Out: t.TempDir(), Emit: modelOnly.Emit})
	})

	put(t, cached[0], document("shop", "v1", "20260101", "tampered"))
	_, err = gen.Generate(t.Context(), modelOnly)
	wantError(t, err, cached[0]+" does not have the sha256 that the lock pins")
	wantEqual(t, "changes when mending the cache", nil, fetch(t, gen.FetchOptions{}))
	generate(t, modelOnly)

	put(t, lockFile, strings.ReplaceAll(get(t, lockFile), "v0.300.0", "v0.317.0"))
	check(t, os.Remove(cached[0]))
	_, err = gen.Generate(t.Context(), modelOnly)
	wantError(t, err, "shop:v1 from google.golang.org/api@v0.317.0 does not have the sha256")
}

// service is a Discovery service whose documents a test can change.
type service struct {
	*httptest.Server
	documents sync.Map // by path
}

func startService(t *testing.T) *service {
	s := &service{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if content, ok := s.documents.Load(r.URL.Path); ok {
			fmt.Fprint(w, content)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(s.Close)
	s.documents.Store("/apis", `{"items": [{"name": "shop", "version": "v1", "discoveryRestUrl": "`+s.URL+`/shop"}]}`)
	return s
}

func TestFetchLive(t *testing.T) {
	useArchive(t)
	s := startService(t)
	live := gen.FetchOptions{Live: true, DiscoveryURL: s.URL}
	inProject(t, "sources: [shop, depot]")
	fetch(t, gen.FetchOptions{})
	lock := get(t, lockFile)

	s.documents.Store("/shop", document("shop", "v1", "20260701", "size", "colour"))
	// the directory does not list it
	s.documents.Store("/apis/depot/v1/rest", document("depot", "v1", "20260701", "shelf"))
	wantEqual(t, "changes of etag, revision and order", nil, fetch(t, live))
	wantEqual(t, "the lock", lock, get(t, lockFile))

	for content, fault := range map[string]string{
		document("shop", "v1", "20260301", "colour"): "revision 20260301 of shop:v1, " +
			"which is older than the locked 20260601",
		document("depot", "v1", "20260701"): "does not describe shop:v1",
		"<html>Sign in</html>":              "does not describe shop:v1",
	} {
		s.documents.Store("/shop", content)
		_, err := gen.Fetch(t.Context(), live)
		wantError(t, err, fault)
		wantEqual(t, "the lock", lock, get(t, lockFile))
	}

	s.documents.Store("/shop", document("shop", "v1", "20260801", "weight"))
	if changes := fetch(t, live); len(changes) != 1 || !strings.HasSuffix(changes[0].New, "revision 20260801") {
		t.Fatalf("changes: %v", changes)
	}
	// A fresh clone gets the pinned content again, though the revision has moved on.
	cached, err := filepath.Glob("discovery-cache/shop*")
	check(t, err)
	check(t, os.Remove(cached[0]))
	s.documents.Store("/shop", document("shop", "v1", "20260901", "weight"))
	generate(t, modelOnly)
	if !strings.Contains(get(t, "out/model.json"), `"weight"`) {
		t.Error("the model is not that of the live document")
	}
}

func TestFetchLiveGoesOnPastOneAPIOfGoogleCloud(t *testing.T) {
	useArchive(t)
	s := startService(t)
	s.documents.Store("/shop", document("shop", "v1", "20260801", "weight"))
	s.documents.Store("/apis/depot/v1/rest", document("depot", "v1", "20250101"))
	inProject(t, "sources: [google-cloud]")
	fetch(t, gen.FetchOptions{})
	report, err := gen.Fetch(t.Context(), gen.FetchOptions{Live: true, DiscoveryURL: s.URL})
	check(t, err)
	if report.Pinned != 2 || len(report.Changes) != 1 || len(report.Warnings) != 1 ||
		!strings.HasPrefix(report.Warnings[0], "depot:v1 keeps its pin") {
		t.Errorf("report: %+v", report)
	}
}

func TestURLIsReadAgainOnlyWhenAsked(t *testing.T) {
	s := startService(t)
	s.documents.Store("/shop", "<html>Sign in</html>")
	inProject(t, "sources: ["+s.URL+"/shop]")
	_, err := gen.Fetch(t.Context(), gen.FetchOptions{})
	wantError(t, err, s.URL+"/shop")

	s.documents.Store("/shop", document("shop", "v1", "1", "colour"))
	wantEqual(t, "added", 1, len(fetch(t, gen.FetchOptions{})))
	generate(t, modelOnly)

	s.documents.Store("/shop", document("shop", "v1", "2", "size"))
	wantEqual(t, "bare fetch", nil, fetch(t, gen.FetchOptions{}))
	wantEqual(t, "drift", false, generate(t, modelOnly).Drifted())
	cached, err := filepath.Glob("discovery-cache/shop*")
	check(t, err)
	check(t, os.Remove(cached[0]))
	_, err = gen.Generate(t.Context(), modelOnly)
	wantError(t, err, "run `discogen fetch --latest`")

	wantEqual(t, "changed", 1, len(fetch(t, gen.FetchOptions{Live: true, DiscoveryURL: s.URL})))
	wantEqual(t, "drift", true, generate(t, modelOnly).Drifted())
}

func TestDamagedOrNewerLockIsLeftAlone(t *testing.T) {
	inProject(t, "sources: [shop]")
	for content, fault := range map[string]string{
		`{"format": 2, "pins": {}}`: "has format 2, and this discogen reads up to 1",
		`{"format": 1, "rel`:        "is damaged",
		`{}`:                        "is damaged",
		`{"format": 1, "release": "v0.1.0", ` +
			`"pins": [{"source": "shop", "release": "v0.1.0", "sha256": "../x"}]}`: "no valid sha256",
	} {
		put(t, lockFile, content)
		_, err := gen.Fetch(t.Context(), gen.FetchOptions{})
		wantError(t, err, fault)
		wantEqual(t, "the lock", content, get(t, lockFile))
	}
}
