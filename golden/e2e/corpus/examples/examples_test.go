package examples

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/sdk/examples"
)

// batch is how many modules go into one package. mypy holds a whole package in memory.
const batch = 25

func TestGoogleCloud(t *testing.T) {
	var pkg struct {
		Modules []struct{ API, APIVersion, RenamedTo string }
	}
	whole := harness.Generate(t, "google-cloud", "--emit", "schema")
	if err := json.Unmarshal([]byte(harness.Read(t, filepath.Join(whole, "model.json"))), &pkg); err != nil {
		t.Fatal(err)
	}
	var sources []string
	for _, m := range pkg.Modules {
		if m.RenamedTo == "" {
			sources = append(sources, m.API+":"+m.APIVersion)
		}
	}
	checked := 0
	for some := range slices.Chunk(sources, batch) {
		t.Run(some[0], func(t *testing.T) {
			p := examples.Read(t, harness.Generate(t,
				append([]string{"--package", "gcp", "--emit", examples.Targets}, some...)...))
			p.Check(t)
			checked += len(p.Example["go"])
		})
	}
	t.Logf("checked %d examples of %d APIs in each language", checked, len(sources))
}
