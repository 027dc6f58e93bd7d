package harness

import (
	"path/filepath"
	"strings"
	"testing"
)

// GoModule makes dir a Go module that can import Pulumi's SDK and the checkout's discogen. It gets
// the requirements of these tests, so it builds offline and from the same build cache.
func GoModule(t testing.TB, dir, modulePath string) {
	t.Helper()
	requirements := strings.NewReplacer(
		"module github.com/discogen/discogen/golden/e2e", "module "+modulePath,
		"=> ../..", "=> "+Repo(),
	).Replace(Read(t, Repo("golden", "e2e", "go.mod")))
	Write(t, filepath.Join(dir, "go.mod"), requirements)
	Write(t, filepath.Join(dir, "go.sum"), Read(t, Repo("golden", "e2e", "go.sum")))
}
