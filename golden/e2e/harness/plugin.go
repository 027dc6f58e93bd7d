package harness

import (
	"sync"
	"testing"
)

var buildPlugin = sync.OnceValues(func() (string, error) {
	return Try(Repo(), nil, "go", "build", "-ldflags=-s -w", "-o", Repo("bin")+"/", "./cmd/pulumi-resource-discogen")
})

// Plugin returns the path of the parameterized provider, built from the checkout.
func Plugin(t testing.TB) string {
	t.Helper()
	if output, err := buildPlugin(); err != nil {
		t.Fatalf("building the plugin: %v\n%s", err, output)
	}
	return Repo("bin", "pulumi-resource-discogen")
}
