// Package golang compiles the Go SDK and runs it on Pulumi's Go library, with mocks.
package golang

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
)

func testdata(name string) string {
	return harness.Repo("golden", "e2e", "sdk", "golang", "testdata", name)
}

func goldenCase(name string) string { return harness.Repo("golden", "cases", name, "api.json") }

func generatePantry(t *testing.T, emit string, others ...string) string {
	t.Helper()
	return harness.GenerateGo(t, append(others, testdata("pantry.json"), "--overrides", testdata("pantry.yaml"),
		"--package", "acme", "--emit", emit)...)
}

// runProgram runs test files of testdata in a module that holds an SDK.
func runProgram(t *testing.T, dir string, files ...string) {
	t.Helper()
	for _, name := range append(files, "mocks_test.go") {
		harness.Write(t, filepath.Join(dir, name), harness.Read(t, testdata(name)))
	}
	harness.Run(t, dir, nil, "go", "test", "-vet=off", "-ldflags=-s -w", ".")
}

func TestOurSDK(t *testing.T) {
	t.Parallel()
	dir := generatePantry(t, "go", goldenCase("name-collisions"), goldenCase("secrets"), goldenCase("doc-escaping"),
		testdata("sheds.yaml"))
	sdk := filepath.Join(dir, "out", "go")
	harness.Write(t, filepath.Join(sdk, "pantry", "byhand.go"),
		"package pantry\n\n// Small is written by hand.\nvar Small = JarArgs{Glass: JarGlassClear}\n")
	harness.VetGo(t, sdk)
	runProgram(t, dir, "either_test.go", "ours_test.go", "unions_test.go")

	const variants = `// A value is one of: ShedRoofFlatArgs (RoofKind "flat"), ShedRoofPitchedArgs (RoofKind ` +
		`"pitched").`
	if !strings.Contains(harness.Read(t, filepath.Join(sdk, "sheds", "shed.go")), variants) {
		t.Errorf("shed.go lacks %q", variants)
	}

	note := harness.Read(t, filepath.Join(sdk, "scribbles", "note.go"))
	if stray := regexp.MustCompile("//go:generate|[\r\u2028]").FindString(note); stray != "" {
		t.Errorf("note.go holds %q", stray)
	}
	for _, want := range []string{
		`// Such as C:\users\xavier\N or \d+\W, ending in \` + "\n",
		"// Keeps {{ .Name }}, ${HOME}, %s and {{% note %}} as typed.\n",
		"// First line. go:generate is only a word here. Last line.\n",
		`// Wrap in """three quotes""" or '''these'''.`,
		"\t// Deprecated: Use `ink` for */ and \"quoted\" cases.\n\tOld ",
	} {
		if !strings.Contains(note, want) {
			t.Errorf("note.go lacks %q", want)
		}
	}
}

func TestPulumisSDKIsInterchangeable(t *testing.T) {
	t.Parallel()
	dir := generatePantry(t, "go,schema")
	sdk := filepath.Join(dir, "out", "go")
	theirs := pulumigen.Generate(t, pulumigen.Bind(t, filepath.Join(dir, "out")), "go")
	compareSurfaces(t, surface(t, sdk), surface(t, theirs))

	if err := os.RemoveAll(sdk); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(theirs, sdk); err != nil {
		t.Fatal(err)
	}
	runProgram(t, dir, "either_test.go")
}
