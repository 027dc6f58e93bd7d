// Package python_test runs generated Python SDKs on the real pulumi package.
package python_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
	"github.com/discogen/discogen/golden/e2e/harness/pycheck"
)

func testdata(elem ...string) string {
	return filepath.Join(harness.Repo("golden", "e2e", "sdk", "python", "testdata"), filepath.Join(elem...))
}

// python runs the interpreter in the folder of checks, with sdk on its path.
func python(t *testing.T, sdk string, args ...string) string {
	t.Helper()
	env := []string{"PYTHONPATH=" + sdk, "PYTHONDONTWRITEBYTECODE=1"}
	return harness.Run(t, testdata("checks"), env, harness.Tool(t, "venv/bin/python"), args...)
}

func TestSDK(t *testing.T) {
	out := t.TempDir()
	harness.Write(t, filepath.Join(out, "python/pulumi_acme/depot/helpers.py"), harness.Read(t, testdata("helpers.py")))
	generate := []string{"generate", "--config", testdata("discogen.yaml"), "--out", out}
	harness.Run(t, out, nil, harness.Discogen(t), generate...)
	source := filepath.Join(out, "python")
	installed := install(t, source)
	theirs := pulumisSDK(t, out)
	mypyCache := t.TempDir()
	mypy := func(t *testing.T, sdk string, args ...string) {
		t.Helper()
		python(t, sdk, append([]string{
			"-m", "mypy", "--strict", "--python-version=3.10", "--enable-error-code=deprecated", "--cache-dir",
			mypyCache,
		}, args...)...)
	}

	t.Run("installing causes no drift", func(t *testing.T) {
		harness.Run(t, out, nil, harness.Discogen(t), append(generate, "--check")...)
	})
	t.Run("the wheel carries the header", func(t *testing.T) { checkMetadata(t, installed) })
	t.Run("it conforms to the schema", func(t *testing.T) { pycheck.Conforms(t, out) })
	t.Run("programs run", func(t *testing.T) {
		python(t, installed, "-m", "unittest", "test_shared", "test_depot", "test_cases", "test_unions")
	})
	t.Run("its source passes mypy and ruff", func(t *testing.T) {
		mypy(t, "", filepath.Join(source, "pulumi_acme"))
		// Every file has the same imports, and a module exports all that its files do.
		harness.Run(t, source, nil, harness.Tool(t, "venv/bin/ruff"), "check", "--no-cache", "--isolated",
			"--select=E9,F,W", "--ignore=F401,F403")
	})
	t.Run("mypy tells right programs from wrong ones", func(t *testing.T) {
		mypy(t, installed, testdata("programs"))
	})
	t.Run("Pulumi's SDK takes the same programs", func(t *testing.T) {
		python(t, theirs, "-m", "unittest", "test_shared")
		mypy(t, theirs, testdata("programs", "shared.py"))
	})
}

// install builds the wheel of a project and installs it in a new folder, which it returns.
func install(t *testing.T, project string) string {
	t.Helper()
	dir := t.TempDir()
	python(t, "", "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation", "--no-deps",
		"--no-cache-dir", "--target", dir, project)
	return dir
}

// pulumisSDK returns a folder from which Pulumi's SDK for our schema can be imported.
func pulumisSDK(t *testing.T, out string) string {
	t.Helper()
	pkg := pulumigen.Bind(t, out)
	dir := pulumigen.Generate(t, pkg, "python")
	// It reads its version from the record that an installation leaves.
	harness.Write(t, filepath.Join(dir, "pulumi_acme-0.dist-info", "METADATA"),
		"Name: pulumi_acme\nVersion: "+pkg.Version.String())
	return dir
}

func checkMetadata(t *testing.T, installed string) {
	metadata := harness.Read(t, filepath.Join(installed, "pulumi_acme-1.2.3rc1.dist-info", "METADATA"))
	for _, want := range []string{
		"License-Expression: Apache-2.0 OR MIT", "Repository, https://example.invalid/acme", "Depot API",
	} {
		if !strings.Contains(metadata, want) {
			t.Errorf("METADATA lacks %q:\n%s", want, metadata)
		}
	}
	got := python(t, installed, "-c", `import json, importlib.resources as r
print(*json.loads(r.files("pulumi_acme").joinpath("pulumi-plugin.json").read_text()).values())`)
	if diff := cmp.Diff("True acme 1.2.3-rc.1 https://example.invalid/plugins\n", got); diff != "" {
		t.Errorf("pulumi-plugin.json: %s", diff)
	}
}

// Pulumi's generator and ours give a program the same things to name, in a real API.
func TestSurfaceIsThatOfPulumisSDK(t *testing.T) {
	out := harness.Generate(t, "redis", "tpu", "--package", "acme", "--emit", "schema,python")
	theirs := pulumisSDK(t, out)
	surface := func(sdk string) []string { return strings.Split(python(t, sdk, "surface.py", "redis", "tpu"), "\n") }
	ours := surface(filepath.Join(out, "python"))
	if len(ours) < 100 {
		t.Fatalf("the surface has only %d lines", len(ours))
	}
	if diff := cmp.Diff(surface(theirs), ours); diff != "" {
		t.Error(diff)
	}
}
