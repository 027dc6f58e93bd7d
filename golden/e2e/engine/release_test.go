package engine_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/standin"
)

func TestTheDocumentedReleaseInstalls(t *testing.T) {
	t.Parallel()
	recipe := regexp.MustCompile("(?s)\n## Release\n.*?```sh\n(.*?)```").
		FindStringSubmatch(harness.Read(t, harness.Repo("docs", "provider.md")))
	if recipe == nil {
		t.Fatal("docs/provider.md has no shell block under Release")
	}
	server := standin.Start(t, "pubsub:v1", "redis:v1")
	stack := stackAt(t, next, server.URL)
	program := next.Python(t, "testdata/programs/after_renames.py")
	stack.Plugins = t.TempDir()
	stack.UpFails(program, "no resource plugin")

	stack.Shell(next.Dir("out"), recipe[1])
	if plugins := stack.Pulumi("plugin", "ls"); !strings.Contains(plugins, "gcp") {
		t.Errorf("the home holds:\n%s", plugins)
	}
	stack.Up(program, engine.Changes{"create": 3})
	destroy(t, stack, server)
}
