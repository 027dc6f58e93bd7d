package gen_test

import (
	"os"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen"
	"github.com/discogen/discogen/gen/internal/emit/modeljson"
	"github.com/discogen/discogen/gen/internal/model"
)

func storedModel(t *testing.T) *model.Package {
	t.Helper()
	pkg, err := modeljson.Read("model.json", []byte(get(t, "out/model.json")))
	check(t, err)
	return pkg
}

// modules sums a package up as "acme: shop=shop:v1".
func modules(pkg *model.Package) string {
	text := pkg.Name + ":"
	for _, m := range pkg.Modules {
		text += " " + m.Name + "=" + m.API + ":" + m.APIVersion
	}
	return text
}

func TestSourceArguments(t *testing.T) {
	useArchive(t)
	t.Chdir(t.TempDir())
	put(t, "discogen.yaml", "this is not read")
	put(t, "v2.yaml", "version: 1\napi: shop\ndefaultVersion: v2\n")
	for sources, want := range map[string]string{
		"shop":                 "shop: shop=shop:v1",
		"Depot":                "depot: depot=depot:v1",
		"shop:beta":            "shop: shop=shop:beta",
		"legacy@v0.300.0":      "legacy: legacy=legacy:v1",
		"shop depot:v2beta1":   "google: depot=depot:v2beta1 shop=shop:v1",
		"google-cloud":         "google: depot=depot:v1 shop=shop:v1",
		"shop:v2 google-cloud": "google: depot=depot:v1 shop=shop:v2",
	} {
		generate(t, gen.GenerateOptions{Input: gen.Input{Sources: strings.Fields(sources)}, Emit: modelOnly.Emit})
		wantEqual(t, sources, want, modules(storedModel(t)))
	}
	generate(t, gen.GenerateOptions{Input: gen.Input{Sources: []string{"shop"},
		Package: "acme", Overrides: []string{"v2.yaml"}}, Emit: modelOnly.Emit})
	wantEqual(t, "with a default version", "acme: shop=shop:v2", modules(storedModel(t)))
	if _, err := os.Stat("discovery-cache"); err == nil {
		t.Error("SOURCE arguments wrote a cache")
	}

	before := tree(t, "out")
	for sources, fault := range map[string]string{
		"shpo":            `has no API "shpo"; did you mean "shop"?`,
		"shop:v9":         `shop has no version "v9" in google.golang.org/api@v0.317.0; it has beta, v1, v2`,
		"shop@v0.1.0":     "cannot download google.golang.org/api@v0.1.0",
		"shop@latest":     `"latest" is not a release`,
		"shop:v1 shop:v2": "shop:v1 and shop:v2 would both be the module shop",
		"shop shop":       "shop is listed twice",
		"./none.json":     "none.json: no such file or directory",
	} {
		_, err := gen.Generate(t.Context(),
			gen.GenerateOptions{Input: gen.Input{Sources: strings.Fields(sources)}, Emit: modelOnly.Emit})
		wantError(t, err, fault)
	}
	wantEqual(t, "the output after errors", before, tree(t, "out"))
}

func TestPreviewBesideStable(t *testing.T) {
	useArchive(t)
	inProject(t, "sources:\n- google-cloud\n- {source: 'shop:beta', module: shopbeta, stable: v1}")
	generate(t, modelOnly)
	pkg := storedModel(t)
	wantEqual(t, "modules", "acme: depot=depot:v1 shop=shop:v1 shopbeta=shop:beta", modules(pkg))
	var beta []string
	for _, field := range pkg.Modules[2].Resource("Widget").Fields {
		if field.Beta {
			beta = append(beta, field.Name)
		}
	}
	wantEqual(t, "beta fields", []string{"finish"}, beta)
}

func TestBorrowFromAnEarlierRelease(t *testing.T) {
	useArchive(t)
	inProject(t, "sources: [{source: stripped.json, borrow: v0.300.0}]")
	put(t, "stripped.json", strings.ReplaceAll(document("shop", "v1", "20260601", "colour"), `"description"`, `"gone"`))
	wantEqual(t, "pins", []gen.PinChange{{Name: "shop:v1", New: "v0.300.0, revision 20260101"}},
		fetch(t, gen.FetchOptions{}))
	generate(t, modelOnly)
	if !strings.Contains(get(t, "out/model.json"), "Its colour.") {
		t.Error("the earlier release's prose is not in the model")
	}
}
