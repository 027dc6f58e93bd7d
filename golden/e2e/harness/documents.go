package harness

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

const (
	release   = "google.golang.org/api@v0.317.0"
	documents = 670
)

// Release returns the folder of the module that holds Google's Discovery documents.
func Release(t testing.TB) string {
	t.Helper()
	var module struct{ Dir string }
	err := json.Unmarshal([]byte(Run(t, os.TempDir(), nil, "go", "mod", "download", "-json", release)), &module)
	if err != nil {
		t.Fatal(err)
	}
	return module.Dir
}

// Documents returns the path of every Discovery document that Google has published.
func Documents(t testing.TB) []string {
	t.Helper()
	dir := Release(t)
	shallow, _ := filepath.Glob(filepath.Join(dir, "*/*/*-api.json"))
	deep, _ := filepath.Glob(filepath.Join(dir, "*/*/*/*-api.json"))
	if found := len(shallow) + len(deep); found != documents {
		t.Fatalf("found %d documents, want %d", found, documents)
	}
	return append(shallow, deep...)
}
