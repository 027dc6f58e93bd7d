package typescript_test

import (
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/tscheck"
)

func TestGoogleCloudCompiles(t *testing.T) {
	tscheck.Compiles(t, harness.Generate(t, "google-cloud", "--emit", "typescript"))
}
