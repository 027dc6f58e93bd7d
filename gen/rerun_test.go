package gen_test

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen"
)

// TestRerunEqualsColdRun changes each kind of input in turn. A rerun that missed one would keep old output.
func TestRerunEqualsColdRun(t *testing.T) {
	const base = "sources: [shop.json, depot.json]\noverrides: overrides\n"
	inProject(t, base)
	put(t, "shop.json", document("shop", "v1", "1", "colour"))
	put(t, "depot.json", document("depot", "v1", "1", "shelf"))
	put(t, "overrides/empty.yaml", "version: 1\n")
	generate(t, gen.GenerateOptions{})
	wantEqual(t, "drift with nothing changed", false, generate(t, gen.GenerateOptions{}).Drifted())

	const secret = "resources: {Widget: {fields: {size: {secret: true}}}}\n"
	for _, step := range []struct {
		name   string
		change func()
	}{
		{"a document", func() { put(t, "shop.json", document("shop", "v1", "1", "size")) }},
		{"a new override", func() { put(t, "overrides/shop.yaml", "api: shop\n"+secret) }},
		{"an override's line", func() { put(t, "overrides/shop.yaml", "api: shop\n\n"+secret) }},
		{"a module's name",
			func() { configure(t, strings.Replace(base, "depot.json", "{source: depot.json, module: store}", 1)) }},
		{"fewer targets", func() { configure(t, base+"emit: [python]") }},
		{"a template", func() {
			put(t, "templates/python/resource.py.tmpl", "# one\n")
			configure(t, base+"emit: [python]\ntemplates: templates")
		}},
		{"a template's text", func() { put(t, "templates/python/resource.py.tmpl", "# two\n") }},
		{"an export", func() { configure(t, base+"exports: {shop: python/pulumi_acme/shop/extra.py}") }},
		{"the version", func() { put(t, "discogen.yaml", "version: 1\npackage: {name: acme, version: 1.0.0}\n"+base) }},
		{"a hand edit of the same size",
			func() { put(t, "out/schema.json", strings.ToUpper(get(t, "out/schema.json"))) }},
		{"a deleted file", func() { check(t, os.Remove("out/python/pulumi_acme/shop/widget.py")) }},
		{"a removed source", func() { configure(t, "sources: [shop.json]") }},
	} {
		step.change()
		wantEqual(t, "drift after "+step.name, true, generate(t, gen.GenerateOptions{}).Drifted())
		cold := t.TempDir()
		generate(t, gen.GenerateOptions{Out: cold})
		wantEqual(t, "the output after "+step.name, tree(t, cold), tree(t, "out"))
	}
}

func TestRerunRepeatsFindings(t *testing.T) {
	inProject(t, "sources: [shop.json, depot.json]\noverrides: all.yaml\nemit: model")
	put(t, "shop.json", document("shop", "v1", "1", "colour"))
	put(t, "depot.json", strings.ReplaceAll(document("depot", "v1", "1", "shelf"), `"description"`, `"gone"`))
	put(t, "all.yaml", "resources: {Widget: {fields: {colour: {secret: true}}}}\n")
	first := generate(t, gen.GenerateOptions{})
	wantEqual(t, "warnings", first.Warnings, generate(t, gen.GenerateOptions{}).Warnings)

	// The rule matched only in shop. depot is not inferred again, but its miss is remembered.
	configure(t, "sources: [depot.json]\noverrides: all.yaml\nemit: model")
	_, err := gen.Generate(t.Context(), gen.GenerateOptions{})
	wantError(t, err, "all.yaml:1:")
}

func TestSameBytesAtAnyParallelism(t *testing.T) {
	inProject(t, "sources: [a.json, b.json, c.json]")
	for _, name := range []string{"a", "b", "c"} {
		put(t, name+".json", document(name+"pi", "v1", "1", "colour"))
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	generate(t, gen.GenerateOptions{Out: "one"})
	runtime.GOMAXPROCS(8)
	generate(t, gen.GenerateOptions{Out: "many"})
	wantEqual(t, "the output", tree(t, "one"), tree(t, "many"))
}

func TestNewVersionChangesFewFiles(t *testing.T) {
	inProject(t, "sources: [shop.json]")
	put(t, "shop.json", document("shop", "v1", "1", "colour"))
	generate(t, gen.GenerateOptions{})
	put(t, "discogen.yaml", "version: 1\npackage: {name: acme, version: 1.4.0}\nsources: [shop.json]")
	changed := generate(t, gen.GenerateOptions{}).Changed
	if i := slices.IndexFunc(changed, func(path string) bool { return strings.Contains(path, "shop") }); i >= 0 {
		t.Errorf("a new version changes a module's file: %s", changed[i])
	}
	for _, path := range []string{"schema.json", "python/pyproject.toml", "typescript/package.json"} {
		if !strings.Contains(get(t, "out/"+path), "1.4.0") {
			t.Errorf("%s does not have the version", path)
		}
	}
}

func TestMajorVersionNeedsItsGoSuffix(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "shop.json", document("shop", "v1", "1"))
	put(t, "discogen.yaml", "version: 1\npackage: {name: acme, version: 2.0.0}\nsources: [shop.json]\nemit: go")
	for module, warnings := range map[string]int{"example.com/acme": 1, "example.com/acme/v2": 0} {
		put(t, "go.mod", "module "+module)
		wantEqual(t, "warnings in "+module, warnings, len(generate(t, gen.GenerateOptions{}).Warnings))
	}
}
