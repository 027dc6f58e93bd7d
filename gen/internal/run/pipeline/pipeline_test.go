package pipeline_test

import (
	"os"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/emit/write"
	"github.com/discogen/discogen/gen/internal/run/pipeline"
	"github.com/discogen/discogen/gen/internal/run/project"
	"github.com/discogen/discogen/gen/internal/run/targets"
)

func TestARerunInfersOnlyWhatChanged(t *testing.T) {
	shop, err := os.ReadFile("../../../testdata/shop.json")
	check(t, err)
	t.Chdir(t.TempDir())
	put := func(path, content string) { check(t, os.WriteFile(path, []byte(content), 0o666)) }
	put("shop.json", string(shop))
	put("depot.json", strings.ReplaceAll(string(shop), "shop", "depot"))
	put("rules.yaml", "api: shop\n")

	for _, step := range []struct {
		name     string
		change   func()
		inferred int
	}{
		{"the first run", func() {}, 2},
		{"nothing", func() {}, 0},
		{"the same bytes saved again", func() { put("shop.json", string(shop)) }, 0},
		{
			"an override of one API",
			func() { put("rules.yaml", "api: shop\nresources: {Widget: {deprecated: Gone.}}\n") }, 1,
		},
		{"a deleted file", func() { check(t, os.Remove("out/go/depot/widget.go")) }, 1},
		{"a deleted package-wide file", func() { check(t, os.Remove("out/schema.json")) }, 0},
		{"a deleted cache", func() { check(t, os.RemoveAll("out/.discogen/cache")) }, 2},
	} {
		step.change()
		if got := run(t).Inferred; got != step.inferred {
			t.Errorf("after %s, %d modules are inferred, want %d", step.name, got, step.inferred)
		}
	}
}

func run(t *testing.T) *pipeline.Outcome {
	p, err := project.Open(project.Options{
		Sources: []string{"shop.json", "depot.json"}, Overrides: []string{"rules.yaml"},
	})
	check(t, err)
	job := pipeline.Job{Project: p}
	job.Work, err = p.Units(t.Context())
	check(t, err)
	job.Targets, err = targets.Select(nil)
	check(t, err)
	job.Folder, err = write.Open(t.Context(), p.Out, nil)
	check(t, err)
	defer job.Folder.Close()
	outcome, err := pipeline.Run(t.Context(), job)
	check(t, err)
	plan, err := job.Folder.Plan(func(string) bool { return false })
	check(t, err)
	check(t, plan.Commit())
	return outcome
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
