package typescript_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/randomapi"
	"github.com/discogen/discogen/golden/e2e/harness/tscheck"
)

func TestRandomNamesAndProse(t *testing.T) {
	t.Parallel()
	const documents = 20
	words := strings.Fields(`Args Array Error Get Index Object Output Promise Provider Record Result State Symbol __proto__ __pulumiType
		any class constructor default enums exports get getProvider hasOwnProperty id index inputs isInstance length name new outputs
		prototype pulumi readonly require shape string then toString urn utilities valueOf 2fa @type x-y é`)
	pieces := []string{
		"*/", "/*", "*", "/", `\`, `"`, "`", "${x}", "\n", "\n\n", "\r", "\x00", "\u2028", "\u0085", "\ufeff", " ", "word", "{{.}}",
		"@ts-expect-error", "@deprecated", "{@link", `/// <reference path="x" />`, "Required. ", "Output only. ",
	}
	out := harness.Generate(t, append(randomapi.Write(t, documents, words, pieces), "--package", "acme", "--emit", "typescript")...)
	if resources := strings.Count(harness.Read(t, filepath.Join(out, "typescript", "main.ts")), `"acme:`); resources < documents {
		t.Fatalf("%d documents gave only %d resources", documents, resources)
	}
	tscheck.Compiles(t, out)
}

func TestSurfaceOfWellKnownResources(t *testing.T) {
	t.Parallel()
	out := harness.Generate(t, "compute", "hypercomputecluster", "redis", "tpu", "--package", "gcp", "--emit", "typescript")
	tscheck.Link(t, out)
	harness.Write(t, filepath.Join(out, "surface.ts"), harness.Read(t, "testdata/surface.ts"))
	tscheck.Files(t, out, "--noEmit", "surface.ts")
}
