// Package golang vets the Go SDK of all of Google Cloud.
package golang

import (
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

func TestGoogleCloudPassesVet(t *testing.T) {
	dir := harness.GenerateGo(t, "google-cloud", "--package", "gcp", "--emit", "go")
	harness.VetGo(t, filepath.Join(dir, "out", "go"))
}
