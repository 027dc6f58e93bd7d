// Package diff_test opens the HTML report of `discogen diff` in Chromium.
package diff_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

func TestThePage(t *testing.T) {
	dir := t.TempDir()
	document := func(name string) string {
		return harness.Read(t, harness.Repo("golden", "cases", "release-diff", name))
	}
	write := func(path, content string) { harness.Write(t, filepath.Join(dir, path), content) }

	const config = "version: 1\npackage: {name: acme, version: 1.4.0}\nsources: [./api.json, {source: ./shop.json, " +
		"module: shop}]\n"
	write("discogen.yaml", config)
	write("api.json", document("old.json"))
	write("shop.json", strings.ReplaceAll(document("old.json"), "lendinglib", "shop"))
	harness.Run(t, dir, nil, harness.Discogen(t), "generate", "--emit", "schema")

	write("discogen.yaml", config+"overrides: [shop.yaml]\n")
	write("api.json", strings.Replace(document("new.json"), "Text on the back cover.",
		"Text </script><img src=x> on the back.", 1))
	write("shop.yaml", "version: 1\napi: shop\nresources: {Card: {name: Pass, formerly: []}}\n")
	page, _ := harness.Try(dir, nil, harness.Discogen(t), "diff", "out", "--format", "html") // It has findings.
	if !strings.HasPrefix(page, "<!doctype html>") {
		t.Fatal(page)
	}
	write("site/report.html", page)
	harness.Browse(t, filepath.Join(dir, "site"), "report.cjs")
}
