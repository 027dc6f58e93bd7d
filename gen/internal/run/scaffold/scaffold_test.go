package scaffold

import (
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/run/config"
)

func TestTheConfigSaysWhatInitWasTold(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for _, allow := range []bool{false, true} {
		for given, want := range map[string]string{
			"redis:v1": "redis:v1", "no": "no", "api.yaml": "./api.yaml", "specs/a: #b.yaml": "specs/a: #b.yaml",
			"specs/a\nout: b": "specs/a\nout: b",
		} {
			files, _, err := Project{
				Config: filepath.Join(dir, config.File), Package: "null", Sources: []string{given},
				AllowOutsideRefs: allow,
			}.Files()
			check(t, err)
			var c config.Config
			check(t, yamlfile.Decode(config.File, files[len(files)-1].Content, &c).Err())
			if got := c.Sources[0]; c.Package.Name != "null" || got.Source != want || got.AllowOutsideRefs != allow {
				t.Errorf("%q with outside references %v gives the package %q and %+v", given, allow, c.Package.Name,
					got)
			}
		}
	}
}
