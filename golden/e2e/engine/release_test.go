package engine_test

import (
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/standin"
)

// It builds for this machine alone: each further platform compiles all of Pulumi's SDK again.
func TestPulumiDownloadsWhatDistBuilds(t *testing.T) {
	t.Parallel()
	released := &engine.Package{Folder: "released", Name: "gcp", Args: []string{"pubsub:v1", "--emit", "provider"}}
	released.Generate(t)
	harness.Run(t, released.Dir(), nil, harness.Discogen(t), "dist", "pubsub:v1", "--package", "gcp",
		"--platform", runtime.GOOS+"-"+runtime.GOARCH)
	harness.Run(t, released.Dir("out", "dist"), nil, "sha256sum", "--check", "pulumi-resource-gcp-v0.1.0-checksums.txt")
	downloads := httptest.NewServer(http.FileServer(http.Dir(released.Dir("out", "dist"))))
	defer downloads.Close()

	server := standin.Start(t, "pubsub:v1")
	stack := stackAt(t, small, server.URL)
	program := declare(declaration{"pubsub/topic:Topic", "events", nil})
	stack.Plugins = t.TempDir()
	stack.UpFails(program, "no resource plugin")

	stack.Pulumi("plugin", "install", "resource", "gcp", "0.1.0", "--server", downloads.URL)
	if plugins := stack.Pulumi("plugin", "ls"); !strings.Contains(plugins, "gcp") {
		t.Errorf("the home holds:\n%s", plugins)
	}
	stack.Up(program, engine.Changes{"create": 1})
	destroy(t, stack, server)
}
