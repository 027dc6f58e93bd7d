package examples

import (
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// BindYAML has Pulumi YAML's type checker read each example. It is not among the Checkers, since its tool is slow
// to build and `make test` goes without.
func (p *Package) BindYAML(t testing.TB) (string, error) {
	t.Helper()
	dir := t.TempDir()
	for _, e := range p.Example["yaml"] {
		harness.Write(t, filepath.Join(dir, e.Name+".yaml"), e.Code)
	}
	return harness.Try(dir, nil, harness.Tool(t, "bin/bindyaml"), filepath.Join(p.dir, "schema.json"), dir)
}
