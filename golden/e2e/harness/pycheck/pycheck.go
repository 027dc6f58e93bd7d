// Package pycheck holds the checks that any generated Python SDK has to pass.
package pycheck

import (
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Compiles checks that the Python in an output folder compiles, with warnings as errors.
func Compiles(t testing.TB, out string) {
	t.Helper()
	run(t, "compiles.py", out)
}

// Conforms checks that every module imports, and has the classes, properties and docs of the
// folder's schema.json.
func Conforms(t testing.TB, out string) {
	t.Helper()
	t.Log(run(t, "conform.py", out))
}

func run(t testing.TB, script, out string) string {
	t.Helper()
	return harness.Run(t, out, nil, harness.Tool(t, "venv/bin/python"),
		"-B", "-W", "error", "-W", "ignore:pulumi_:DeprecationWarning", // a renamed module warns on purpose
		harness.Repo("golden", "e2e", "harness", "pycheck", script), out)
}
