package typescript_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
	"github.com/discogen/discogen/golden/e2e/harness/tscheck"
)

// folderOf returns a new folder with a copy of one in testdata.
func folderOf(t *testing.T, name string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// npmInstall installs packages without a registry, taking those that they need from the toolchain.
func npmInstall(t *testing.T, dir string, packages ...string) {
	t.Helper()
	for _, name := range []string{"@pulumi/pulumi", "@types/node", "typescript"} {
		packages = append(packages, harness.Tool(t, "node_modules/"+name))
	}
	options := []string{"install", "--offline", "--no-save", "--no-audit", "--ignore-scripts", "--install-links=false"}
	harness.Run(t, dir, nil, "npm", append(options, packages...)...)
}

// TestPackage publishes a package as its maintainer would, and then uses it. Each step needs the last.
func TestPackage(t *testing.T) {
	t.Parallel()
	project := folderOf(t, "project")
	if err := os.Symlink(harness.Repo("golden", "cases"), filepath.Join(project, "cases")); err != nil {
		t.Fatal(err)
	}
	harness.Run(t, project, nil, harness.Discogen(t), "generate")
	sdk := filepath.Join(project, "out", "typescript")
	npmInstall(t, sdk)
	harness.Run(t, sdk, nil, "npm", "pack", "--offline")
	harness.Run(t, project, nil, harness.Discogen(t), "generate", "--check")

	consumer := folderOf(t, "consumer")
	harness.Write(t, filepath.Join(consumer, "package.json"), "{}")
	npmInstall(t, consumer, filepath.Join(sdk, "acme-cloud-1.2.3.tgz"))
	tscheck.Files(t, consumer, "portable.ts", "ours.ts", "wrong.ts", "alone.ts", "files.ts", "module.mts")

	for _, program := range []string{"portable.js", "ours.js", "files.js", "module.mjs"} {
		t.Run(program, func(t *testing.T) { harness.Run(t, consumer, nil, "node", program) })
	}
	t.Run("in an editor", func(t *testing.T) { inAnEditor(t, consumer) })
	t.Run("what is stamped", func(t *testing.T) {
		whatIsStamped(t, filepath.Join(consumer, "node_modules", "@acme", "cloud"))
	})
	t.Run("a replaced template", func(t *testing.T) {
		contains(t, harness.Read(t, filepath.Join(sdk, ".gitignore")), "A template of the user's own, for acme.")
	})
	t.Run("Pulumi's own SDK", func(t *testing.T) { onPulumisSDK(t, project) })
	t.Run("a new version", func(t *testing.T) { aNewVersion(t, project) })
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func inAnEditor(t *testing.T, consumer string) {
	shown := harness.Run(t, consumer, nil, "node", "service.js")
	read := regexp.MustCompile(`alone: .*`).FindAllString(shown, -1)
	isForeign := func(file string) bool {
		return !strings.Contains(file, "keycutter") && !strings.HasSuffix(file, "/utilities.d.ts")
	}
	if len(read) == 0 || slices.ContainsFunc(read, isForeign) {
		t.Errorf("for one module TypeScript read %v", read)
	}
	if strings.Contains(shown, "fault:") {
		t.Errorf("TypeScript 3.8 does not take the declarations:\n%s", shown)
	}
	contains(t, shown, "\nold @deprecated: ", `C:\users\xav`, `"""three`, "{{ .Name }}", "go:generate",
		"(https://docs.example.invalid/scribbles/guide)")
}

func whatIsStamped(t *testing.T, installed string) {
	var manifest struct {
		Name, Version, License, Repository string
		Pulumi                             map[string]any
	}
	if err := json.Unmarshal([]byte(harness.Read(t, filepath.Join(installed, "package.json"))), &manifest); err != nil {
		t.Fatal(err)
	}
	contains(t, fmt.Sprint(manifest), "@acme/cloud 1.2.3 Apache-2.0 https://example.invalid/acme "+
		"map[name:acme resource:true server:https://example.invalid/plugins version:1.2.3]")
	contains(t, harness.Read(t, filepath.Join(installed, "README.md")), "v1](https://docs.example.invalid/keycutter/)")
}

// onPulumisSDK builds Pulumi's SDK unchecked, since it is written for a newer @pulumi/pulumi than Node 20 can run.
func onPulumisSDK(t *testing.T, project string) {
	out := harness.Generate(t, "--config", filepath.Join(project, "discogen.yaml"), "--emit", "schema", "--overrides",
		filepath.Join(project, "tame.yaml"))
	theirs, consumer := pulumigen.Generate(t, pulumigen.Bind(t, out), "typescript"), folderOf(t, "consumer")
	harness.Write(t, filepath.Join(consumer, "package.json"), "{}")
	npmInstall(t, consumer)
	installed := filepath.Join(consumer, "node_modules", "@acme", "cloud")
	harness.Write(t, filepath.Join(installed, "package.json"), harness.Read(t, filepath.Join(theirs, "package.json")))
	tscheck.Link(t, theirs)
	tscheck.Run(t, theirs, "--noCheck", "--outDir", installed)
	tscheck.Files(t, consumer, "portable.ts")
	harness.Run(t, consumer, nil, "node", "portable.js")
}

func aNewVersion(t *testing.T, project string) {
	config := filepath.Join(project, "discogen.yaml")
	harness.Write(t, config, strings.Replace(harness.Read(t, config), "1.2.3", "1.3.0", 1))
	report, _ := harness.Try(project, nil, harness.Discogen(t), "generate", "--check")
	changed := regexp.MustCompile(`typescript/\S+`).FindAllString(report, -1)
	slices.Sort(changed)
	if got := fmt.Sprint(slices.Compact(changed)); got != "[typescript/package.json typescript/utilities.ts]" {
		t.Errorf("a new version changes %s", got)
	}
}
