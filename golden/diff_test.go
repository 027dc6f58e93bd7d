package golden

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/discogen/discogen/gen"
)

const diffCase = "cases/release-diff"

func runDiff(t *testing.T, options gen.DiffOptions) []byte {
	t.Helper()
	result, err := gen.Diff(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return result.Report
}

// TestReleaseDiff holds the reports on a case of two documents, and the baseline of the first.
func TestReleaseDiff(t *testing.T) {
	got := map[string]string{}
	for file, format := range map[string]string{"report.txt": "text", "report.md": "markdown", "report.json": "json"} {
		got[file] = string(runDiff(t,
			gen.DiffOptions{Old: diffCase + "/old.json", New: diffCase + "/new.json", Format: format}))
	}
	dir := t.TempDir()
	writeTree(t, dir, map[string]string{
		"discogen.yaml": "version: 1\npackage: acme\nsources: [./api.json]\nbuiltinOverrides: false\n",
		"api.json":      readTree(t, diffCase)["old.json"],
	})
	runDiff(t, gen.DiffOptions{Input: gen.Input{Config: filepath.Join(dir, "discogen.yaml")}, Update: true})
	stored, err := os.ReadFile(filepath.Join(dir, "golden", "baseline", "model.txt"))
	if err != nil {
		t.Fatal(err)
	}
	got["baseline.txt"] = string(stored)
	if *update {
		writeTree(t, diffCase+"/want", got)
	}
	compare(t, readTree(t, diffCase+"/want"), got)
}

// TestReleaseDiffFindings states what the case must give, whatever the files in want/ say, for
// each form that the two sides can take.
func TestReleaseDiffFindings(t *testing.T) {
	want := []string{
		"additive enum-value-added genre", "additive input-now-optional title", "additive now-settable rating",
		"additive property-added isbn13", "additive property-added stats.holds", "additive property-added wrap",
		"breaking enum-value-removed cover", "breaking input-now-required author", "breaking now-replaces shelf",
		"breaking property-removed isbn", "breaking property-removed parts.colour", "breaking resource-removed ",
		"breaking type-changed pages", "deprecation deprecated fax", "docs description-changed blurb",
	}
	forms := map[string]map[string]string{}
	for _, side := range []string{"old", "new"} {
		document, out := diffCase+"/"+side+".json", t.TempDir()
		options := gen.GenerateOptions{
			Input: gen.Input{Sources: []string{document}}, Out: out, Emit: []string{"schema"},
		}
		if _, err := gen.Generate(t.Context(), options); err != nil {
			t.Fatal(err)
		}
		forms[side] = map[string]string{
			"document": document, "folder": out, "model": out + "/model.json", "schema": out + "/schema.json",
		}
	}
	findings := func(before, after string) (bump string, found []string) {
		var report struct {
			Bump    string
			Changes []struct{ Severity, Kind, Path string }
		}
		err := json.Unmarshal(runDiff(t, gen.DiffOptions{Old: before, New: after, Format: "json"}), &report)
		if err != nil {
			t.Fatal(err)
		}
		for _, change := range report.Changes {
			found = append(found, change.Severity+" "+change.Kind+" "+change.Path)
		}
		return report.Bump, slices.Sorted(slices.Values(found))
	}
	for oldForm, before := range forms["old"] {
		for newForm, after := range forms["new"] {
			if bump, found := findings(before, after); bump != "major" || !slices.Equal(found, want) {
				t.Errorf("%s to %s: %s, for\n%q", oldForm, newForm, bump, found)
			}
			if bump, found := findings(before, forms["old"][newForm]); bump != "none" || len(found) > 0 {
				t.Errorf("%s to the same as a %s: %s, for %q", oldForm, newForm, bump, found)
			}
		}
	}
}
