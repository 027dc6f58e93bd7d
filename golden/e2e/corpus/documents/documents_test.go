// Package documents runs discogen on every document that Google has published.
package documents

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Each document is named as API:VERSION, which also shows that the archive's index has them all.
func TestEveryDocumentGenerates(t *testing.T) {
	for _, path := range harness.Documents(t) {
		var doc struct{ Name, Version string }
		if err := json.Unmarshal([]byte(harness.Read(t, path)), &doc); err != nil {
			t.Fatal(err)
		}
		source := doc.Name + ":" + doc.Version
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			model := harness.Read(t, filepath.Join(harness.Generate(t, source), "model.json"))
			if !strings.Contains(model, `"apiVersion": "`+doc.Version+`"`) {
				t.Errorf("the model is not that of %s", source)
			}
		})
	}
}

func TestGoogleCloud(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	generate := []string{"generate", "google-cloud", "--out", out}
	harness.Run(t, harness.Repo(), nil, harness.Discogen(t), generate...)
	var model struct{ Modules []struct{ RenamedTo string } }
	if err := json.Unmarshal([]byte(harness.Read(t, filepath.Join(out, "model.json"))), &model); err != nil {
		t.Fatal(err)
	}
	current := 0
	for _, m := range model.Modules {
		if m.RenamedTo == "" {
			current++
		}
	}
	if current != 223 {
		t.Errorf("got %d modules, want 223", current)
	}
	// A check renders everything again, here on one core.
	harness.Run(t, harness.Repo(), []string{"GOMAXPROCS=1"}, harness.Discogen(t), append(generate, "--check")...)
}
