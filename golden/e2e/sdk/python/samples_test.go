package python_test

import (
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

func TestSamplesHaveTheirSurface(t *testing.T) {
	out := harness.Generate(t, "compute", "hypercomputecluster", "redis", "tpu", "--package", "acme", "--emit",
		"python")
	python(t, filepath.Join(out, "python"), "-m", "unittest", "test_samples")
}
