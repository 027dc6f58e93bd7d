package python

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

func render(options emit.Options) (emit.Files, error) {
	options.Package.Name, options.Package.PythonName = "acme", "acme_sdk"
	size := &model.Field{Name: "size", Python: "size", Type: model.Type{Kind: model.KindInteger}}
	pkg := &model.Package{Header: options.Package, Modules: []*model.Module{{
		ModuleInfo: model.ModuleInfo{
			Name: "shop", Title: "The [Shop]\nAPI", APIVersion: "v1", Link: "https://example.com/a(b)",
		},
		Resources: []*model.Resource{{
			Token: "acme:shop/outputs:Outputs", Name: "Outputs", Python: "outputs", Fields: []*model.Field{size},
		}},
		Functions: []*model.Function{{
			Name: "int", Python: "int", Args: []*model.Field{size}, Results: []*model.Field{size},
		}},
		Objects: []*model.Object{{Name: "Box", Fields: []*model.Field{size}}},
	}}}
	target, err := New(options)
	if err != nil {
		return nil, err
	}
	return emit.Render(target, pkg)
}

func mustRender(t *testing.T, options emit.Options) emit.Files {
	t.Helper()
	files, err := render(options)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func expectText(t *testing.T, files emit.Files, path, want string) {
	t.Helper()
	if !strings.Contains(string(files[path]), want) {
		t.Errorf("%s lacks %q:\n%s", path, want, files[path])
	}
}

func TestANewVersionChangesThreeFiles(t *testing.T) {
	before := mustRender(t, emit.Options{Package: model.Header{Version: "1.0.0"}})
	var changed []string
	for path, content := range mustRender(t, emit.Options{Package: model.Header{Version: "1.1.0"}}) {
		if !bytes.Equal(content, before[path]) {
			changed = append(changed, path)
		}
	}
	slices.Sort(changed)
	want := []string{"python/acme_sdk/_utilities.py", "python/acme_sdk/pulumi-plugin.json", "python/pyproject.toml"}
	if !slices.Equal(changed, want) {
		t.Errorf("changed %v, want %v", changed, want)
	}
}

func TestPythonVersion(t *testing.T) {
	for semantic, want := range map[string]string{
		"1.2.3":              "1.2.3",
		"1.2.3-alpha.17":     "1.2.3a17",
		"1.2.3-beta":         "1.2.3b0",
		"1.2.3-rc1+build-7":  "1.2.3rc1+build.7",
		"1.2.3-dev.4":        "1.2.3.dev4",
		"1.2.3-nightly.5+ab": "1.2.3.dev0+nightly.5.ab",
	} {
		if got := pythonVersion(semantic); got != want {
			t.Errorf("pythonVersion(%s) = %s, want %s", semantic, got, want)
		}
	}
}

func TestReadmeCreditsEachAPI(t *testing.T) {
	expectText(t, mustRender(t, emit.Options{}), "python/README.md",
		`[The \[Shop\] API v1](https://example.com/a%28b%29)`)
}

func TestAResourceNamedOutputsGetsAFileOfItsOwn(t *testing.T) {
	files := mustRender(t, emit.Options{})
	expectText(t, files, "python/acme_sdk/shop/outputs.py", "class Box(")
	expectText(t, files, "python/acme_sdk/shop/outputs_.py", "class Outputs(")
}

func TestAFunctionMayBeNamedAsABuiltin(t *testing.T) {
	source := string(mustRender(t, emit.Options{})["python/acme_sdk/shop/int.py"])
	if !strings.Contains(source, "size: _builtins.int |") || strings.Contains(source, " int |") {
		t.Errorf("an annotation names the function:\n%s", source)
	}
}

func TestAReplacedTemplateIsUsed(t *testing.T) {
	files := mustRender(t, emit.Options{Templates: fstest.MapFS{
		"python/properties.tmpl": {Data: []byte("{{range .}}\n    # has {{.Name}}{{end}}")},
	}})
	expectText(t, files, "python/acme_sdk/shop/outputs.py", "# has size")

	_, err := render(emit.Options{Templates: fstest.MapFS{"python/outputs.py.tmpl": {Data: []byte("{{.Typo}}")}}})
	if err == nil || !strings.Contains(err.Error(), "outputs.py.tmpl:1") {
		t.Errorf("a wrong template gave the error %v", err)
	}
}

func TestExports(t *testing.T) {
	export := func(paths ...string) emit.Options { return emit.Options{Exports: map[string][]string{"shop": paths}} }
	files := mustRender(t, export("typescript/shop/more.ts", "python/acme_sdk/shop/extra/helpers.py"))
	expectText(t, files, "python/acme_sdk/shop/__init__.py", "    )\n\nfrom .extra.helpers import *\n")

	for _, path := range []string{
		"python/acme_sdk/helpers.py", "python/acme_sdk/shop/my-helpers.py", "python/acme_sdk/shop/../x.py",
	} {
		if _, err := render(export(path)); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("exporting %s gave the error %v", path, err)
		}
	}
}
