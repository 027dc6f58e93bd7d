package gen_test

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers says what each part of the code may import, beside its own layer and the plumbing.
// A package belongs to the layer that names it, or else to that of the nearest folder above it.
var layers = map[string]struct{ packages, mayImport string }{
	"plumbing": {"text markdown suggest yamlfile prose unified disk templates overrides", ""},
	"api":      {"api", ""},
	"model":    {"model projection naming", ""},
	"read":     {"config source discovery openapi", "api model"},
	"infer":    {"infer override example inspect", "api model"},
	"diff":     {"diff", "model"},
	"emit":     {"emit", "model diff bundle"},
	"bundle":   {"bundle", "model"},
	"write":    {"write", "emit"},
	"provider": {"provider gen/provider", "model bundle"},
	"run":      {"gen project targets pipeline scaffold baseline release", "api model read infer diff emit write"},
	"command":  {"cmd", "run"},
}

const module = "github.com/discogen/discogen/"

func layerOf(t *testing.T, importPath string) string {
	short := strings.TrimPrefix(strings.TrimPrefix(importPath, module), "gen/internal/")
	for name := short; name != "."; name = path.Dir(name) {
		for layer, l := range layers {
			if slices.Contains(strings.Fields(l.packages), name) {
				return layer
			}
		}
	}
	t.Fatalf("%s is in no layer", importPath)
	return ""
}

func goList(t *testing.T, args ...string) string {
	output, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	check(t, err)
	return string(output)
}

func TestImportsRunOneWay(t *testing.T) {
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...", "../cmd/...")) {
		importer, imports, _ := strings.Cut(line, " ")
		layer := layerOf(t, importer)
		allowed := append(strings.Fields(layers[layer].mayImport), layer, "plumbing")
		for imported := range strings.FieldsSeq(imports) {
			if strings.HasPrefix(imported, module) && !slices.Contains(allowed, layerOf(t, imported)) {
				t.Errorf("%s imports %s, but its layer may import only %s", importer, imported, allowed)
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
