package workflow

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

const publishedConfig = `version: 1
package:
  name: acme
  version: 2.3.4
  npmName: "@example/acme"
  pythonName: example_acme
  goImportPath: example.com/acme/v2/go
  license: Apache-2.0
  repository: https://example.com/acme
  pluginDownloadUrl: https://example.com/plugins
  publisher: Smith, Jones & "Sons"
  description: Shops \ "all" night, in 🌍.
  keywords: [retail]
  homepage: https://example.com/home
sources: [shop.json]
emit: [schema, python, typescript, go]
exports:
  shop: [python/example_acme/shop/helpers.py, typescript/shop/helpers.ts]
`

// published generates a package with a full package block and a hand-written file in two SDKs.
func published(t *testing.T) repo {
	r := repo{t: t, dir: t.TempDir()}
	for path, content := range map[string]string{
		"discogen.yaml": publishedConfig,
		"shop.json":     harness.Read(t, harness.Repo("gen", "testdata", "shop.json")),
		"out/python/example_acme/shop/helpers.py": "def greet() -> str:\n    return 'hello'\n",
		"out/typescript/shop/helpers.ts":          "export const greet = () => \"hello\";\n",
	} {
		harness.Write(t, filepath.Join(r.dir, path), content)
	}
	r.run(harness.Discogen(t), "generate")
	return r
}

func (r repo) in(dir string) repo {
	r.dir = filepath.Join(r.dir, dir)
	return r
}

func wantText(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%.600s", what, part, text)
		}
	}
}

func TestPackageBlockIsStamped(t *testing.T) {
	r := published(t)
	const plugins, repository = "https://example.com/plugins", "https://example.com/acme"
	for file, parts := range map[string][]string{
		"schema.json": {
			"2.3.4", "@example/acme", "example_acme", "example.com/acme/v2/go", "Apache-2.0", repository, plugins,
		},
		"python/pyproject.toml":                  {"2.3.4", "example_acme", "Apache-2.0", repository},
		"python/example_acme/pulumi-plugin.json": {"2.3.4", plugins},
		"typescript/package.json":                {"2.3.4", "@example/acme", "Apache-2.0", repository, plugins},
		"go/pulumi-plugin.json":                  {"2.3.4", plugins},
		"go/shop/widget.go":                      {"example.com/acme/v2/go/"},
		"python/README.md":                       {"shop"},
		"typescript/README.md":                   {"shop"},
		"go/README.md":                           {"shop"},
	} {
		wantText(t, file, harness.Read(t, filepath.Join(r.dir, "out", file)), parts...)
	}
	for _, file := range []string{"schema.json", "python/pyproject.toml", "typescript/package.json"} {
		wantText(t, file, harness.Read(t, filepath.Join(r.dir, "out", file)),
			`"Smith, Jones & \"Sons\""`, `"Shops \\ \"all\" night, in `, `"retail"`, `"https://example.com/home"`)
	}
}

func TestWheelInstallsAndImports(t *testing.T) {
	t.Parallel()
	r, python := published(t), harness.Tool(t, "venv/bin/python")
	install := []string{
		python, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--target",
	}
	r.run(append(install, "from-folder", "./out/python")...)
	r.run(python, "-m", "build", "--wheel", "--no-isolation", "--outdir", "dist", "out/python")
	r.run(append(install, "from-wheel", "dist/example_acme-2.3.4-py3-none-any.whl")...)
	for _, target := range []string{"from-folder", "from-wheel"} {
		output := r.in(target).run(python, "-c",
			"import example_acme as acme; print(acme.shop.Widget.__name__, acme.shop.greet())")
		wantText(t, target, output, "Widget hello")
	}
	r.run(harness.Discogen(t), "generate", "--check")
}

func TestTarballInstallsAndImports(t *testing.T) {
	t.Parallel()
	r := published(t)
	install := []string{"npm", "install", "--offline", "--no-audit", "--no-fund", "--ignore-scripts"}
	sdk, app := r.in("out/typescript"), r.in("app")
	harness.Write(t, filepath.Join(app.dir, "package.json"), "{}")
	// The tools stand in for the registry: npm keeps those that the package asks for, and removes the rest.
	for _, dir := range []string{sdk.dir, app.dir} {
		r.run("cp", "-R", harness.Tool(t, "node_modules"), dir)
	}
	sdk.run(install...)
	sdk.run("npm", "pack", "--pack-destination", r.dir)
	app.run(append(install, "../example-acme-2.3.4.tgz")...)
	output := app.run("node", "-e",
		`console.log(require("@example/acme").shop.Widget.name, require("@example/acme/shop").greet())`)
	wantText(t, "the program's output", output, "Widget hello")
	r.run(harness.Discogen(t), "generate", "--check")
}
