package plugin_test

import (
	"encoding/base64"
	"encoding/json"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
)

// bind has the CLI get a source's schema.
func (p *project) bind(source string) *schema.Package {
	p.t.Helper()
	var spec json.RawMessage
	p.decode(&spec, "package", "get-schema", "discogen", source)
	dir := p.t.TempDir()
	harness.Write(p.t, filepath.Join(dir, "schema.json"), string(spec))
	return pulumigen.Bind(p.t, dir)
}

// The hosts of Python, Node.js and Go cannot be built with these tests, so their generators run as libraries.
// That of .NET downloads a logo, and is left out.
func TestEachLanguagesSDKCarriesTheParameter(t *testing.T) {
	p := start(t)
	for _, source := range []string{"redis", filepath.Join(documents, "lighthouse.yaml")} {
		pkg := p.bind(source)
		var sdks []string
		for _, language := range []string{"yaml", "java"} {
			sdks = append(sdks, t.TempDir())
			p.Pulumi("package", "gen-sdk", "discogen", source, "--language", language, "--out", sdks[len(sdks)-1])
		}
		for _, target := range []string{"python", "typescript", "go"} {
			sdks = append(sdks, pulumigen.Generate(t, pkg, target))
		}
		parameter := base64.StdEncoding.EncodeToString(pkg.Parameterization.Parameter)
		for _, dir := range sdks {
			if files := filesIn(t, dir); !slices.ContainsFunc(files, func(file string) bool {
				return strings.Contains(harness.Read(t, file), parameter)
			}) {
				t.Errorf("the parameter of %s is in none of %q", source, files)
			}
		}
	}
}

func filesIn(t *testing.T, dir string) (files []string) {
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAPythonProgramOnPulumisSDK(t *testing.T) {
	p, api := start(t), startLighthouse(t)
	sdk := pulumigen.Generate(t, p.bind(filepath.Join(documents, "lighthouse.yaml")), "python")
	harness.Write(t, filepath.Join(sdk, "pulumi_lighthouse-0.1.0.dist-info", "METADATA"), // as pip would leave it
		"Name: pulumi_lighthouse\nVersion: 0.1.0\n")
	p.Pulumi("config", "set", "lighthouse:endpoint", api.url)
	p.Write("program.py", "from pulumi_lighthouse import lighthouse\n\n"+
		"lighthouse.Lamp('lamp', name='north', colour=lighthouse.LampColour.DEEP_RED)\n")
	program := built.Python(t, filepath.Join(p.Dir(), "program.py")).With("PYTHONPATH=" + sdk)
	p.Up(program, engine.Changes{"create": 2})
	api.want(t, "map[1:map[colour:deep-red id:1 name:north]]")
}
