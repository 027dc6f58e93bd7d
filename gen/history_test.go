package gen_test

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen"
)

// release generates a version of the package, and keeps its model as VERSION.json.
func release(t *testing.T, version, lines string) {
	t.Helper()
	put(t, "discogen.yaml", "version: 1\npackage: {name: acme, version: "+version+"}\nemit: site\n"+lines+"\n")
	generate(t, gen.GenerateOptions{})
	put(t, version+".json", get(t, "out/model.json"))
}

func TestHistoryFollowsModulesAndCountsInARerun(t *testing.T) {
	inProject(t, "")
	put(t, "shop.json", document("shop", "v1", "1"))
	put(t, "depot.json", document("depot", "v1", "1"))
	release(t, "1.0.0", "sources: [shop.json, depot.json]")

	put(t, "shop.json", document("shop", "v1", "1", "size"))
	put(t, "rename.yaml", "module: {name: store}\n")
	const next = "sources: [shop.json]\noverrides: rename.yaml\nhistory: last.json"
	put(t, "last.json", get(t, "1.0.0.json"))
	release(t, "2.0.0", next)
	changelog := get(t, "out/site/changelog.html")
	wantEqual(t, "removals", 1, strings.Count(changelog, "is removed"))
	wantEqual(t, "the removed module", true, strings.Contains(changelog, "<code>depot</code> is removed"))
	wantEqual(t, "marks", 1, strings.Count(get(t, "out/site/store/widget.html"), "added in 2.0.0"))
	wantEqual(t, "the former name's page", true,
		strings.Contains(get(t, "out/site/shop/index.html"), `href="../store/index.html"`))

	put(t, "last.json", get(t, "2.0.0.json"))
	release(t, "2.0.0", next)
	wantEqual(t, "marks since the same release", 0, strings.Count(get(t, "out/site/store/widget.html"), "<mark>added"))

	put(t, "shop.json", document("shop", "v1", "1", "size", "colour"))
	release(t, "2.0.0", next)
	wantEqual(t, "marks before a new version", 1, strings.Count(get(t, "out/site/store/widget.html"), ">unreleased<"))
}

func TestHistoryFaults(t *testing.T) {
	inProject(t, "")
	put(t, "shop.json", document("shop", "v1", "1"))
	release(t, "0.1.0", "sources: shop.json")
	release(t, "9.0.0", "sources: shop.json")
	stored := get(t, "0.1.0.json")
	put(t, "cut.json", stored[:len(stored)/2])
	put(t, "newer.json", strings.Replace(stored, `"format": 2`, `"format": 99`, 1))
	put(t, "hollow.json", `{"format": 1, "version": "0.0.1", "modules": [{"name": "shop", "resources": [null]}]}`)
	for history, want := range map[string]string{
		"absent.json":            "discogen.yaml:4:11: open absent.json",
		"cut.json":               "discogen.yaml:4:11: cut.json:",
		"shop.json":              "shop.json is not a discogen model",
		"newer.json":             "upgrade discogen",
		"hollow.json":            "hollow.json is damaged",
		"9.0.0.json":             "later than the package's 0.1.0",
		"0.1.0.json, 0.1.0.json": "discogen.yaml:4:23: the history has version 0.1.0 twice",
	} {
		configure(t, "sources: shop.json\nhistory: ["+history+"]")
		_, err := gen.Generate(t.Context(), gen.GenerateOptions{})
		wantError(t, err, want)
	}
}
