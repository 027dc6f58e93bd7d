package examples

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

func TestThisRepositorysPackage(t *testing.T) {
	p := Read(t, harness.Generate(t, "--emit", Targets))
	t.Logf("%d examples in each language", len(p.Example["go"]))
	p.Check(t)
}

// shapes has what the real APIs' examples lack: unions, untyped and deeply nested values, awkward
// strings and names, and every kind of reference.
func shapes(t *testing.T) *Package {
	t.Helper()
	config, err := filepath.Abs(filepath.Join("testdata", "discogen.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return Read(t, harness.Generate(t, "--config", config, "--emit", Targets))
}

// One run of each checker shows both that it takes the right examples and that it can fail.
func TestEveryShapePassesAndAWrongExampleDoesNot(t *testing.T) {
	p := shapes(t)
	for language, examples := range p.Example {
		for _, e := range examples {
			if e.Name == "shapes_getCrate_1" {
				e.Name, e.Code = "wrong", strings.NewReplacer("getCrateO", "getCarteO", "get_crate_", "get_carte_",
					"CrateOutput(", "CarteOutput(").Replace(e.Code)
				p.Example[language] = append(p.Example[language], e)
			}
		}
	}
	for language, check := range p.Checkers() {
		output, err := check(t)
		faults := 0
		for line := range strings.Lines(output) {
			if strings.Contains(line, "error") && !strings.HasPrefix(line, "Found") || strings.HasPrefix(line, "vet:") {
				faults++
			}
		}
		if err == nil || faults != 1 || !strings.Contains(strings.ToLower(output), "carte") {
			t.Errorf("%s should find the misspelt function and nothing else (%v):\n%s", language, err, output)
		}
	}
}
