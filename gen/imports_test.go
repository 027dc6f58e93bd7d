package gen_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport says what each folder of gen/internal may import, beside itself and the plumbing.
var mayImport = map[string][]string{
	"plumbing": {},
	"api":      {},
	"model":    {},
	"read":     {"api", "model"},
	"infer":    {"api", "model"},
	"compare":  {"read", "model"},
	"emit":     {"model", "compare"},
	"deploy":   {"model"},
	"run":      {"read", "api", "infer", "model", "compare", "emit"},
	"plugin":   {"run", "emit", "deploy", "model"},
}

const internal = "github.com/discogen/discogen/gen/internal/"

func folderOf(importPath string) string {
	folder, _, _ := strings.Cut(strings.TrimPrefix(importPath, internal), "/")
	return folder
}

func goList(t *testing.T, args ...string) string {
	output, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	check(t, err)
	return string(output)
}

func TestImportsRunOneWay(t *testing.T) {
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...")) {
		importer, imports, _ := strings.Cut(line, " ")
		folder := folderOf(importer)
		if mayImport[folder] == nil {
			t.Fatalf("%s is in none of the folders that docs/architecture.md describes", importer)
		}
		allowed := append([]string{folder, "plumbing"}, mayImport[folder]...)
		for imported := range strings.FieldsSeq(imports) {
			if strings.HasPrefix(imported, internal) && !slices.Contains(allowed, folderOf(imported)) {
				t.Errorf("%s imports %s, but may import only from %s", importer, imported, allowed)
			}
		}
	}
}

// Pulumi's libraries would add minutes to the first `go tool discogen`.
func TestTheCommandLinksNoPulumi(t *testing.T) {
	for dependency := range strings.FieldsSeq(goList(t, "-deps", "../cmd/discogen")) {
		if strings.HasPrefix(dependency, "github.com/pulumi/") {
			t.Fatalf("the command depends on %s", dependency)
		}
	}
}
