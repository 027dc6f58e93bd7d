package gen_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen"
	"github.com/discogen/discogen/gen/internal/emit/modeljson"
	"github.com/discogen/discogen/gen/internal/run/project"
)

// The standard library is the judge of the faster encoder and decoder that model.json goes through.
func TestStoredModelIsTheInferredOne(t *testing.T) {
	documents, err := filepath.Glob("../golden/cases/*/api.json")
	if err != nil || len(documents) == 0 {
		t.Fatalf("found no documents: %v", err)
	}
	for _, document := range documents {
		out := t.TempDir()
		generate(t, gen.GenerateOptions{Input: gen.Input{Sources: []string{document}}, Out: out, Emit: modelOnly.Emit})
		stored, err := modeljson.Read("model.json", []byte(get(t, filepath.Join(out, "model.json"))))
		check(t, err)
		p, err := project.Open(project.Options{Sources: []string{document}, Out: out})
		check(t, err)
		inferred, err := p.Model(t.Context(), nil)
		check(t, err)
		want, err := json.MarshalIndent(inferred.Package, "", " ")
		check(t, err)
		got, err := json.MarshalIndent(stored, "", " ")
		check(t, err)
		wantEqual(t, document, string(want), string(got))
	}
}

func TestDamagedOrNewerModelIsRefused(t *testing.T) {
	out := t.TempDir()
	generate(t,
		gen.GenerateOptions{Input: gen.Input{Sources: []string{"testdata/shop.json"}}, Out: out, Emit: modelOnly.Emit})
	sound := get(t, filepath.Join(out, "model.json"))
	_, err := modeljson.Read("model.json", []byte("\ufeff"+strings.ReplaceAll(sound, "\n", "\r\n")))
	check(t, err)
	for content, fault := range map[string]string{
		sound[:len(sound)/2]:                                            "the file is cut short",
		`{"format": 99, "modules": "other"}`:                            "has format 99",
		`{"name": "a schema.json"}`:                                     "is not a discogen model",
		strings.Replace(sound, `"fields": [`, `"fields": [null,`, 1):    "a field is null",
		strings.Replace(sound, `"kind":"string"`, `"kind":"object"`, 1): "is not defined",
		strings.Replace(sound, `"create":`, `"lost":`, 1):               "lacks its name or a call",
	} {
		_, err := modeljson.Read("model.json", []byte(content))
		wantError(t, err, fault)
	}
}
