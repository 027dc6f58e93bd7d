package golang

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/randomapi"
)

var (
	// words are those that Go, Pulumi or the SDK has a use for, so that names clash.
	words = strings.Fields(`jar jars jarOutputs jarArrays jarPtrs newJars getJars lookupJars jarExists toJarOutput toStringOutput
		Args Array Map Ptr Input Output State Result WithContext Elem ElementType OutputState ApplyT Index ID URN Provider
		_test _linux docs types aux init MarshalJSON ReadByte func nil string pulumi é 9`)
	pieces = []string{
		"\n", "\n\n", "\r", "\u2028", "\x00", "\ufeff", " ", "\t", "Word", "``", "```", "''", `"`, `\`, "*/", "//", "# ", "* ", "1. ",
		"[a]: https://example.com", "\n\n+build x", "\n\ngo:build x", "//go:build x", "go:generate x", "Required. ", "Output only. ",
	}
	// modules are names that Go or the SDK has a use for as folders, packages or imports.
	modules = strings.Fields("func internal config main pulumi context reflect errors documentation vendor testdata init")
)

func TestRandomNamesAndProseCompile(t *testing.T) {
	t.Parallel()
	documents := randomapi.Write(t, 24, words, pieces)
	for i, module := range modules {
		renamed := strings.Replace(harness.Read(t, documents[i]), fmt.Sprintf(`"name":"seed%d"`, i), `"name":"`+module+`"`, 1)
		harness.Write(t, documents[i], renamed)
	}
	dir := harness.GenerateGo(t, append(documents, "--package", "acme", "--emit", "go")...)
	harness.VetGo(t, filepath.Join(dir, "out", "go"))

	// Go passes over some folders and packages in silence. Beside the modules there are the root, config and internal.
	packages := harness.Run(t, dir, nil, "go", "list", "./out/go/...")
	if strings.Count(packages, "\n") != len(documents)+3 || !strings.Contains(packages, "/reflect") {
		t.Errorf("%d documents gave the packages\n%s", len(documents), packages)
	}
}
