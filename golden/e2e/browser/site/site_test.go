package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// project is a package of the invented APIs kiln and scribbles, in a folder of its own.
type project struct {
	*testing.T
	dir string
}

// generate writes the package at some version, after changing its documents, and returns the output folder.
func (p project) generate(version, config string, change func(kiln map[string]any)) string {
	p.Helper()
	cases := harness.Repo("golden", "cases")
	var kiln map[string]any
	err := json.Unmarshal([]byte(harness.Read(p, filepath.Join(cases, "reference-docs", "api.json"))), &kiln)
	if err != nil {
		p.Fatal(err)
	}
	farm := at(kiln, "schemas.Farm.properties")
	farm["workerReserve"] = map[string]any{"$ref": "Pool", "description": "A second use of the pools' schema."}
	at(kiln, "schemas.Pool.properties")["size"] = map[string]any{"type": "string", "enum": []string{"SMALL", "LARGE"}}
	farm["buildFilter"] = map[string]any{
		"type": "string", "description": "Picks builds by idleTimeout or worker_pools.",
	}
	change(kiln)
	document, err := json.Marshal(kiln)
	if err != nil {
		p.Fatal(err)
	}
	file := filepath.Join(p.dir, version, "discogen.yaml")
	harness.Write(p, filepath.Join(p.dir, version, "kiln.json"), string(document))
	harness.Write(p, filepath.Join(p.dir, version, "scribbles.json"),
		harness.Read(p, filepath.Join(cases, "doc-escaping", "api.json")))
	harness.Write(p, file,
		fmt.Sprintf("version: 1\npackage: {name: acme, version: %s}\nemit: [site]\n%s\n", version, config))
	harness.Run(p, p.dir, nil, harness.Discogen(p), "generate", "--config", file)
	return filepath.Join(p.dir, version, "out")
}

func at(node map[string]any, path string) map[string]any {
	for key := range strings.SplitSeq(path, ".") {
		node = node[key].(map[string]any)
	}
	return node
}

// withHistory generates three releases: 1.1.0 adds a resource and a nested field, and 1.2.0 adds a
// module and an enum value, removes a field and renames that resource.
func withHistory(t *testing.T) string {
	t.Helper()
	p := project{t, t.TempDir()}
	older := func(kiln map[string]any) {
		at(kiln, "schemas.Farm.properties")["colour"] = map[string]any{"type": "string"}
		tier := at(kiln, "schemas.Farm.properties.tier")
		tier["enum"], tier["enumDescriptions"] = tier["enum"].([]any)[:2], tier["enumDescriptions"].([]any)[:2]
	}
	harness.Write(t, filepath.Join(p.dir, "store.yaml"), "api: kiln\nresources: {Cache: {name: Store, formerly: []}}\n")
	p.generate("1.1.0", "sources: [./kiln.json]\noverrides: [../store.yaml]", older)
	p.generate("1.0.0", "sources: [./kiln.json]", func(kiln map[string]any) {
		older(kiln)
		delete(at(kiln, "schemas.Pool.properties"), "spot")
		delete(at(kiln, "resources.projects.resources.locations.resources"), "caches")
	})
	overrides := []string{
		harness.Repo("golden", "cases", "reference-docs", "overrides.yaml"),
		harness.Repo("golden", "e2e", "browser", "site", "testdata", "hostile.yaml"),
	}
	config := fmt.Sprintf("sources: [./kiln.json, ./scribbles.json]\noverrides: [%q, %q]\nhistory: "+
		"[../1.1.0/out/model.json, ../1.0.0/out/model.json]", overrides[0], overrides[1])
	return filepath.Join(p.generate("1.2.0", config, func(map[string]any) {}), "site")
}

func TestSite(t *testing.T) {
	site := withHistory(t)
	survey, err := Crawl(site)
	if err != nil || survey.Pages < 10 || len(survey.Faults) > 0 {
		t.Errorf("%d pages (%v):\n%s", survey.Pages, err, strings.Join(survey.Faults, "\n"))
	}
	// The server's top is the output folder, so the site is under a path.
	harness.Browse(t, filepath.Dir(site), "site.cjs", site)
}

func TestCrawlFindsFaults(t *testing.T) {
	dir := t.TempDir()
	harness.Write(t, filepath.Join(dir, "a", "one.html"),
		`<p id=x></p><p id=x></p><a href="#x"></a><a href="../two.html#y"></a><a href="gone.html"></a><img `+
			`src="https://a.test/i.png">`)
	if err := os.WriteFile(filepath.Join(dir, "two.html"), make([]byte, PageLimit+1), 0o644); err != nil {
		t.Fatal(err)
	}
	survey, err := Crawl(dir)
	if err != nil || len(survey.Faults) != 5 {
		t.Errorf("want a doubled id, a dead anchor, a dead link, a remote asset and a large page; got %q (%v)",
			survey.Faults, err)
	}
}
