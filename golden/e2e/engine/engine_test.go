package engine_test

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	_ "github.com/discogen/discogen/gen/provider" // keeps in go.mod what the generated providers need
	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/standin"
)

var (
	keycutter = harness.Repo("golden", "cases", "secrets", "api.json")

	cloud = &engine.Package{Folder: "cloud", Name: "gcp", Args: []string{
		"compute:v1", "hypercomputecluster:v1", "pubsub:v1", "redis:v1", "storage:v1", keycutter,
		"--emit", "provider,python,typescript,go",
	}}
)

func stackAt(t *testing.T, p *engine.Package, endpoint string) *engine.Stack {
	t.Helper()
	return engine.NewStack(t, p, "endpoint="+endpoint, "accessToken=stand-in", "project=demo", "region=us-central1")
}

// start makes a stack that deploys to a stand-in for the sources.
func start(t *testing.T, sources ...string) (*engine.Stack, *standin.Server) {
	t.Helper()
	t.Parallel()
	server := standin.Start(t, sources...)
	return stackAt(t, cloud, server.URL), server
}

// declaration is a resource of a program that uses no SDK.
type declaration struct {
	token, name string
	inputs      map[string]any
}

type anyResource struct{ pulumi.CustomResourceState }

func declare(resources ...declaration) engine.Inline {
	return func(ctx *pulumi.Context) error {
		for _, r := range resources {
			if err := ctx.RegisterResource("gcp:"+r.token, r.name, pulumi.ToMap(r.inputs), &anyResource{}); err != nil {
				return err
			}
		}
		return nil
	}
}

// createByHand makes a resource that Pulumi knows nothing of.
func createByHand(t *testing.T, server *standin.Server, verb, path, body string) {
	t.Helper()
	request, err := http.NewRequest(verb, server.URL+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer stand-in")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Fatalf("%s %s: %s", verb, path, response.Status)
	}
}

// expectResources checks that the server holds resources with these paths, and no other. A path
// that ends in a star stands for one with a generated name.
func expectResources(t *testing.T, server *standin.Server, want ...string) {
	t.Helper()
	got := slices.Sorted(maps.Keys(server.Resources()))
	same := slices.EqualFunc(got, slices.Sorted(slices.Values(want)), func(got, want string) bool {
		prefix, generated := strings.CutSuffix(want, "*")
		return got == want || generated && strings.HasPrefix(got, prefix)
	})
	if !same {
		t.Fatalf("the server holds %q, want %q", got, want)
	}
}

// destroy checks that nothing is left, and that the provider never sent what a document forbids.
func destroy(t *testing.T, stack *engine.Stack, server *standin.Server) {
	t.Helper()
	stack.Destroy()
	expectResources(t, server)
	for _, r := range server.Requests("") {
		if r.Status == http.StatusBadRequest {
			t.Errorf("%s %s: %s", r.Verb, r.Path, r.Message)
		}
	}
}
