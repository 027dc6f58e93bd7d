package measure

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Module is what the benchmarks need to know of a generated module.
type Module struct {
	Name, API, APIVersion string
	Resources             []struct{}
}

// ID is the source, and the id of the Discovery document, that the module came from.
func (m Module) ID() string { return strings.ToLower(m.API + ":" + m.APIVersion) }

// Modules reads the model in an output folder, a module at a time to spare memory. It leaves out
// the copies under former names.
func Modules(b *testing.B, out string) []Module {
	b.Helper()
	file, err := os.Open(filepath.Join(out, "model.json"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	decoder := json.NewDecoder(file)
	for token := json.Token(nil); token != json.Delim('['); {
		token, err = decoder.Token()
		if err != nil {
			b.Fatal(err)
		}
	}
	var modules []Module
	for decoder.More() {
		var m struct {
			Module
			RenamedTo string
		}
		if err := decoder.Decode(&m); err != nil {
			b.Fatal(err)
		}
		if m.RenamedTo == "" {
			modules = append(modules, m.Module)
		}
	}
	return modules
}

// Documents returns the paths of Google's Discovery documents, by id.
func Documents(b *testing.B) map[string]string {
	b.Helper()
	listed := harness.Run(b, harness.Repo(), nil, "go", "list", "-m", "-f", "{{.Dir}}", "google.golang.org/api")
	archive := strings.TrimSpace(listed)
	paths := map[string]string{}
	err := filepath.WalkDir(archive, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "-api.json") || strings.Contains(path, "testdata") {
			return err
		}
		var document struct{ Name, Version string }
		err = json.Unmarshal([]byte(harness.Read(b, path)), &document)
		paths[strings.ToLower(document.Name+":"+document.Version)] = path
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return paths
}
