// Package random_test checks that no name or text can break an SDK, become code in one, or give a
// path that some file system cannot hold.
package random_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"golang.org/x/mod/zip"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
	"github.com/discogen/discogen/golden/e2e/harness/pycheck"
	"github.com/discogen/discogen/golden/e2e/harness/randomapi"
	"github.com/discogen/discogen/golden/e2e/harness/tscheck"
)

var (
	firstSeed = flag.Int("first", 0, "the first seed")
	seeds     = flag.Int("seeds", 3, "how many projects to try")
)

func TestRandomProjects(t *testing.T) {
	applied := map[string]bool{}
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			dir := t.TempDir()
			harness.GoModule(t, dir, harness.GoProgram)
			randomapi.Write(t, dir, seed)
			for _, kind := range generate(t, dir) {
				applied[kind] = true
			}
			t.Parallel() // only now, so that applied is whole when the loop ends
			check(t, filepath.Join(dir, "out"))
		})
	}
	for kind := range randomapi.Rules {
		if !applied[kind] {
			t.Errorf("no project has an override of the kind %s", kind)
		}
	}
}

var refusedOverride = regexp.MustCompile(`(?m)^\W*(overrides/[\w.-]+\.yaml):\d+`)

// generate runs every target, and returns the kind of each override that applied. discogen may
// refuse an override, such as a name that is taken, if it says where; it may refuse nothing else.
func generate(t *testing.T, dir string) (kinds []string) {
	t.Helper()
	for {
		report, err := harness.Try(dir, nil, harness.Discogen(t), "generate")
		if err == nil {
			break
		}
		removed := false
		for _, refused := range refusedOverride.FindAllStringSubmatch(report, -1) {
			removed = os.Remove(filepath.Join(dir, refused[1])) == nil || removed
		}
		if !removed {
			t.Fatalf("%v\n%s", err, report)
		}
	}
	left, err := os.ReadDir(filepath.Join(dir, "overrides"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range left {
		kinds = append(kinds, strings.Split(file.Name(), ".")[1])
	}
	return kinds
}

func check(t *testing.T, out string) {
	// A Go module's rules for paths are those of Windows and macOS together, letter case included.
	if _, err := zip.CheckDir(out); err != nil {
		t.Error(err)
	}
	pkg := pulumigen.Bind(t, out)
	if len(pkg.Resources) < 2*randomapi.APIs {
		t.Fatalf("%d documents gave only %d resources", randomapi.APIs, len(pkg.Resources))
	}
	values := valuesIn(pkg)

	t.Run("python", func(t *testing.T) {
		scanPython(t, filepath.Join(out, "python")).expectOnlyText(t, values)
		pycheck.Conforms(t, out)
	})
	t.Run("typescript", func(t *testing.T) {
		sdk := filepath.Join(out, "typescript")
		scanTypeScript(t, sdk).expectOnlyText(t, values)
		tscheck.Link(t, out)
		tscheck.Run(t, sdk)
		harness.Run(t, sdk, nil, "node", testdata("load.cjs"))
	})
	t.Run("go", func(t *testing.T) {
		sdk := filepath.Join(out, "go")
		scanGo(t, sdk).expectOnlyText(t, values)
		harness.VetGo(t, sdk)
		expectGoSeesEveryFile(t, sdk)
	})
	pulumigen.Judge(t, withoutInit(pkg))
}

// Pulumi's Go generator has an init.go of its own, and no schema can give a resource another file.
func withoutInit(pkg *schema.Package) *schema.Package {
	isInit := func(r *schema.Resource) bool { return strings.HasSuffix(r.Token, ":Init") }
	pkg.Resources = slices.DeleteFunc(pkg.Resources, isInit)
	return pkg
}

// Go passes over some names of files, folders and packages in silence.
func expectGoSeesEveryFile(t *testing.T, sdk string) {
	seen := harness.Run(t, sdk, nil, "go", "list", "-f", `{{range .GoFiles}}{{$.Dir}}/{{.}} in {{$.Name}};{{end}}`,
		"./...")
	for _, path := range goFiles(sdk) {
		if !strings.Contains(seen, path+" in ") || strings.Contains(seen, path+" in main;") {
			t.Errorf("no program can import %s", path)
		}
	}
}

func testdata(name string) string {
	return harness.Repo("golden", "e2e", "sdk", "random", "testdata", name)
}
