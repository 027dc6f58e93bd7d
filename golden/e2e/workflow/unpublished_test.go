package workflow

import (
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// This is the README's way, for as long as the module is not published.
func TestAReplacedModule(t *testing.T) {
	r := newRepo(t, "GOPROXY="+cacheFirst(t), "GOSUMDB=off")
	r.run("go", "mod", "edit", "-require", modulePath+"@v0.0.0", "-replace", modulePath+"="+harness.Repo(),
		"-tool", toolPath)
	r.run("go", "mod", "tidy")
	r.mainJob("go", "tool", "discogen")
}
