package site

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/browser/site"
	"github.com/discogen/discogen/golden/e2e/harness"
)

func crawl(t *testing.T, dir string) *site.Survey {
	t.Helper()
	survey, err := site.Crawl(dir)
	if err != nil {
		t.Fatal(err)
	}
	if faults := survey.Faults; len(faults) > 0 {
		t.Errorf("%d faults:\n%s", len(faults), strings.Join(faults[:min(len(faults), 30)], "\n"))
	}
	t.Logf("%d pages with %d links; the largest is %s, of %d bytes", survey.Pages, survey.Links, survey.Largest,
		survey.LargestSize)
	return survey
}

func TestGoogleCloud(t *testing.T) {
	out := harness.Generate(t, "google-cloud", "--package", "gcp", "--emit", "schema,site")
	survey := crawl(t, filepath.Join(out, "site"))

	var schema struct {
		Resources map[string]struct {
			Properties         map[string]struct{}
			DeprecationMessage string
		}
	}
	err := json.Unmarshal([]byte(harness.Read(t, filepath.Join(out, "schema.json"))), &schema)
	if err != nil || len(schema.Resources) == 0 {
		t.Fatalf("%d resources: %v", len(schema.Resources), err)
	}
	for token, resource := range schema.Resources {
		parts := strings.Split(token, ":")
		page := strings.Replace(parts[1]+".html", "/index.html", "/index_.html", 1)
		for name := range resource.Properties {
			if target := page + "#" + parts[2] + "." + name; !survey.Has(target) && resource.DeprecationMessage == "" {
				t.Errorf("the site lacks %s", target)
			}
		}
	}

	// The script prints a score, and then where the hits of many searches lead.
	score, printed, _ := strings.Cut(harness.Browse(t, filepath.Join(out, "site"), "search.cjs"), "\n")
	t.Log(score)
	targets := strings.Fields(printed)
	for _, target := range targets {
		if !survey.Has(target) {
			t.Fatalf("a search leads to %s, which is not there", target)
		}
	}
	if len(targets) < 1000 {
		t.Errorf("the searches found too little:\n%s", printed)
	}
}

func TestMarkdownBuildsWithHugo(t *testing.T) {
	hugo, err := exec.LookPath("hugo")
	if err != nil {
		t.Skip("hugo is not installed")
	}
	out := harness.Generate(t, "compute", "dlp", "storage", "run", "monitoring", "./golden/cases/doc-escaping/api.json",
		"--emit", "docs")
	fromManual := func(language string) string {
		_, block, _ := strings.Cut(harness.Read(t, harness.Repo("docs", "site.md")), "```"+language+"\n")
		block, _, _ = strings.Cut(block, "```")
		return block
	}
	harness.Write(t, filepath.Join(out, "hugo.toml"), "disableKinds = ['taxonomy', 'term']\n"+fromManual("toml"))
	harness.Write(t, filepath.Join(out, "layouts", "_default", "_markup", "render-link.html"), fromManual("html"))
	for _, layout := range []string{"single", "list"} {
		harness.Write(t, filepath.Join(out, "layouts", "_default", layout+".html"),
			"<title>{{.Title}}</title>{{.Content}}")
	}
	harness.Run(t, out, []string{"HUGO_MARKUP_HIGHLIGHT_CODEFENCES=false"}, hugo, "--panicOnWarning")
	crawl(t, filepath.Join(out, "public"))

	page := harness.Read(t, filepath.Join(out, "public", "scribbles", "note", "index.html"))
	for _, typed := range []string{
		"projects/*/locations/*/notes/* and */ more text",
		"Use &lt;project&gt;/&lt;note&gt; &amp; keep a|b, snake_case_word and <code>x*y*z</code>; " +
			"&lt;b&gt;bold&lt;/b&gt; is shown as typed.",
		"Keeps {{ .Name }}, ${HOME}, %s and {{% note %}} as typed.",
		`C:\users\xavier\N or \d+\W, ending in \`,
		`<a href="https://docs.example.invalid/scribbles/guide">the guide</a>`,
	} {
		if !strings.Contains(page, typed) {
			t.Errorf("Hugo's page lacks %s", typed)
		}
	}
}
