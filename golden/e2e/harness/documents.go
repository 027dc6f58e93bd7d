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

// Documents returns the path of every Discovery document that Google has published.
func Documents(t testing.TB) []string {
	t.Helper()
	var module struct{ Dir string }
	err := json.Unmarshal([]byte(Run(t, os.TempDir(), nil, "go", "mod", "download", "-json", release)), &module)
	if err != nil {
		t.Fatal(err)
	}
	shallow, _ := filepath.Glob(filepath.Join(module.Dir, "*/*/*-api.json"))
	deep, _ := filepath.Glob(filepath.Join(module.Dir, "*/*/*/*-api.json"))
	if found := len(shallow) + len(deep); found != documents {
		t.Fatalf("found %d documents, want %d", found, documents)
	}
	return append(shallow, deep...)
}
