package engine_test

import (
	"path/filepath"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
)

// next is a later release of the package: its overrides rename things, and its repository has a hook.
var next = &engine.Package{Folder: "next", Name: "gcp", Hooks: "testdata/hooks.go", Args: []string{
	"pubsub:v1", "redis:v1", "--emit", "provider,python", "--overrides",
	harness.Repo("golden", "e2e", "engine", "testdata", "renames"),
}}

func TestAStackSurvivesRenames(t *testing.T) {
	stack, server := start(t, "pubsub:v1", "redis:v1")
	stack.Up(cloud.Python(t, "testdata/programs/before_renames.py"), engine.Changes{"create": 4})
	writes := len(server.Requests("create"))

	stack.Plugins = filepath.Dir(next.Provider(t))
	stack.Preview(next.Python(t, "testdata/programs/before_renames.py"), nil)
	renamed := next.Python(t, "testdata/programs/after_renames.py")
	stack.Preview(renamed, nil)
	stack.Refresh()
	stack.Up(renamed, nil)
	if outputs := stack.Outputs(); outputs["size"] != 1.0 || outputs["period"] != "SIX_HOURS" {
		t.Errorf("under their new names the fields hold %v", outputs)
	}
	got := len(server.Requests("create")) + len(server.Requests("patch")) + len(server.Requests("delete"))
	if got != writes {
		t.Errorf("the renames took %d writes", got-writes)
	}
	destroy(t, stack, server)
}
