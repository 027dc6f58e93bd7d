package python_test

import (
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pycheck"
)

func TestEveryDocumentCompiles(t *testing.T) {
	for _, document := range harness.Documents(t) {
		t.Run(filepath.Base(filepath.Dir(document))+"/"+filepath.Base(document), func(t *testing.T) {
			t.Parallel()
			pycheck.Compiles(t, harness.Generate(t, document, "--package", "corpus", "--emit", "python"))
		})
	}
}

func TestGoogleCloudImports(t *testing.T) {
	pycheck.Conforms(t, harness.Generate(t, "google-cloud", "--emit", "schema,python"))
}
