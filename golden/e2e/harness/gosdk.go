package harness

import (
	"path/filepath"
	"testing"
)

// GoProgram is the module that GenerateGo makes. The SDK's import path is GoProgram + "/out/go".
const GoProgram = "example.com/program"

// GenerateGo runs `discogen generate` into out/ of a new Go module, whose folder it returns.
func GenerateGo(t testing.TB, args ...string) string {
	t.Helper()
	dir := t.TempDir()
	GoModule(t, dir, GoProgram)
	Run(t, dir, nil, Discogen(t), append([]string{"generate", "--out", filepath.Join(dir, "out")}, args...)...)
	return dir
}

// VetGo fails the test unless the Go packages in and below dir pass go vet and are formatted.
func VetGo(t testing.TB, dir string) {
	t.Helper()
	Run(t, dir, nil, "go", "vet", "./...")
	if unformatted := Run(t, dir, nil, "gofmt", "-l", "."); unformatted != "" {
		t.Errorf("gofmt would change:\n%s", unformatted)
	}
}
