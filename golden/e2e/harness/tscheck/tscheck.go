// Package tscheck runs the TypeScript compiler on generated SDKs.
package tscheck

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Link lets the code in and below a folder import @pulumi/pulumi.
func Link(t testing.TB, dir string) {
	t.Helper()
	if err := os.Symlink(harness.Tool(t, "node_modules"), filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
}

// Run runs tsc in a folder, and returns what it printed.
func Run(t testing.TB, dir string, args ...string) string {
	t.Helper()
	// On a small machine Node allows less than google-cloud needs.
	heap := []string{"NODE_OPTIONS=--max-old-space-size=4096"}
	return harness.Run(t, dir, heap, harness.Tool(t, "node_modules/.bin/tsc"), args...)
}

// Files runs tsc in strict mode on files that have no tsconfig.json.
func Files(t testing.TB, dir string, args ...string) string {
	t.Helper()
	options := []string{
		"--strict", "--skipLibCheck", "--target", "es2020", "--lib", "es2020", "--module", "node16", "--types", "node",
	}
	return Run(t, dir, append(options, args...)...)
}

// Compiles type-checks the SDK in an output folder.
func Compiles(t testing.TB, out string) {
	t.Helper()
	Link(t, out)
	Run(t, out, "--project", "typescript", "--strict", "--noEmit")
}
