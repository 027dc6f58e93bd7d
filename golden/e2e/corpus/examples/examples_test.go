package examples

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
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
	// Two versions of an API cannot be named together, so each goes in the first batch that has none.
	var batches [][]string
	for _, m := range pkg.Modules {
		if m.RenamedTo != "" {
			continue
		}
		isSameAPI := func(source string) bool { return strings.HasPrefix(source, m.API+":") }
		at := slices.IndexFunc(batches, func(some []string) bool {
			return len(some) < batch && !slices.ContainsFunc(some, isSameAPI)
		})
		if at < 0 {
			at, batches = len(batches), append(batches, nil)
		}
		batches[at] = append(batches[at], m.API+":"+m.APIVersion)
	}
	checked := 0
	for _, some := range batches {
		t.Run(some[0], func(t *testing.T) {
			p := examples.Read(t, harness.Generate(t,
				append([]string{"--package", "gcp", "--emit", examples.Targets}, some...)...))
			p.Check(t)
			if output, err := p.BindYAML(t); err != nil {
				t.Errorf("Pulumi YAML: %v\n%s", err, output)
			}
			checked += len(p.Example["go"])
		})
	}
	t.Logf("checked %d examples of %d APIs in each language", checked, len(slices.Concat(batches...)))
}
