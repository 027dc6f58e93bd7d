package golang

import (
	"path/filepath"
	"testing"

	"golang.org/x/mod/zip"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// docs/publishing.md releases the SDK as a module of its own.
func TestGoogleCloudFitsInAModule(t *testing.T) {
	sdk := filepath.Join(harness.GenerateGo(t, "google-cloud", "--emit", "go"), "out", "go")
	harness.Run(t, sdk, nil, "go", "mod", "init", harness.GoProgram+"/out/go")
	files, err := zip.CheckDir(sdk)
	if err != nil || len(files.Valid) < 1000 {
		t.Errorf("a module of %d files: %v", len(files.Valid), err)
	}
}
