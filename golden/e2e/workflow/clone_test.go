package workflow

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

func TestACloneWithAutocrlfIsUpToDate(t *testing.T) {
	for name, c := range map[string]struct {
		before, removed string
		upToDate        bool
	}{
		"as init leaves it":             {upToDate: true},
		"with attributes of its own":    {before: "* text=auto\n", upToDate: true},
		"without those that init wrote": {removed: ".gitattributes"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRepo(t, "GIT_CONFIG_GLOBAL="+os.DevNull)
			harness.Write(t, filepath.Join(r.dir, "shop.json"), harness.Read(t, harness.Repo("gen/testdata/shop.json")))
			if c.before != "" {
				harness.Write(t, filepath.Join(r.dir, ".gitattributes"), c.before)
			}
			r.run(harness.Discogen(t), "init", "shop.json", "--package", "acme")
			r.run(harness.Discogen(t), "generate")
			if c.removed != "" {
				check(t, os.Remove(filepath.Join(r.dir, c.removed)))
			}
			r.run("git", "init", "--quiet")
			r.run("git", "add", "--all")
			r.run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Start")

			clone := t.TempDir()
			r.run("git", "clone", "--quiet", "--config", "core.autocrlf=true", ".", clone)
			output, err := harness.Try(clone, r.env, harness.Discogen(t), "generate", "--check")
			if (err == nil) != c.upToDate {
				t.Errorf("--check gives %v:\n%.600s", err, output)
			}
		})
	}
}
