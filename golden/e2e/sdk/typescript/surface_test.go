package typescript_test

import (
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/tscheck"
)

func TestSurfaceOfWellKnownResources(t *testing.T) {
	t.Parallel()
	out := harness.Generate(t, "compute", "hypercomputecluster", "redis", "tpu", "--package", "gcp", "--emit",
		"typescript")
	tscheck.Link(t, out)
	harness.Write(t, filepath.Join(out, "surface.ts"), harness.Read(t, "testdata/surface.ts"))
	tscheck.Files(t, out, "--noEmit", "surface.ts")
}
