package engine_test

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/standin"
)

var credentialed = &engine.Package{
	Folder: "credentialed", Name: "gcp", Args: []string{"run:v2", "sqladmin:v1", "--emit", "provider"},
}

// runService declares a service with one secret variable. wrap is applied to its list of containers.
func runService(image, password string, wrap func(pulumi.Input) pulumi.Input) engine.Inline {
	containers := pulumi.Array{pulumi.Map{"image": pulumi.String(image), "env": pulumi.Array{
		pulumi.Map{"name": pulumi.String("LEVEL"), "value": pulumi.String("chatty")},
		pulumi.Map{"name": pulumi.String("PASSWORD"), "value": pulumi.ToSecret(password)},
	}}}
	return func(ctx *pulumi.Context) error {
		inputs := pulumi.Map{
			"location": pulumi.String("us-central1"), "template": pulumi.Map{"containers": wrap(containers)},
		}
		return ctx.RegisterResource("gcp:run/service:Service", "api", inputs, &anyResource{})
	}
}

func asItIs(list pulumi.Input) pulumi.Input { return list }

func expectHidden(t *testing.T, stack *engine.Stack, secrets ...string) {
	t.Helper()
	traces := stack.Traces()
	for _, secret := range secrets {
		if at := strings.Index(traces, secret); at >= 0 {
			t.Errorf("%s shows after:\n%s", secret, traces[max(0, at-300):at])
		}
	}
}

func TestOneSecretVariableLeavesItsListReadable(t *testing.T) {
	t.Parallel()
	server := standin.Start(t, "run:v2")
	stack := stackAt(t, credentialed, server.URL)
	stack.Up(runService("app-one", "first-password", asItIs), engine.Changes{"create": 2})
	if state := stack.Pulumi("stack", "export"); strings.Count(state, `"chatty"`) != 2 {
		t.Errorf("the plain variable should show in the inputs and in the outputs:\n%s", state)
	}

	for path := range server.Resources() {
		server.Edit(path, func(service standin.Object) {
			container := service["template"].(map[string]any)["containers"].([]any)[0].(map[string]any)
			env := container["env"].([]any)
			container["env"] = []any{map[string]any{"name": "COPY", "value": "FIRST-PASSWORD"}, env[1], env[0]}
		})
	}
	stack.Pulumi("refresh", "--yes", "--diff")
	stack.Up(runService("app-two", "second-password", asItIs), engine.Changes{"update": 1})
	if state := stack.Pulumi("stack", "export"); strings.Count(state, `"app-two"`) != 2 {
		t.Errorf("the image should show in the inputs and in the outputs:\n%s", state)
	}
	destroy(t, stack, server)
	expectHidden(t, stack, "first-password", "FIRST-PASSWORD", "second-password")
}

// Earlier providers stored a list with a secret in it as this program has it stored at first.
func TestAListThatWasStoredAsOneSecretPlansNoChange(t *testing.T) {
	t.Parallel()
	server := standin.Start(t, "run:v2")
	stack := stackAt(t, credentialed, server.URL)
	whole := func(list pulumi.Input) pulumi.Input { return pulumi.ToSecret(list) }
	stack.Up(runService("app", "the-password", whole), engine.Changes{"create": 2})
	stack.Preview(runService("app", "the-password", asItIs), nil)
	destroy(t, stack, server)
	expectHidden(t, stack, "the-password")
}

func TestAKeyThatComesBesideACertificateIsKept(t *testing.T) {
	t.Parallel()
	server := standin.Start(t, "sqladmin:v1")
	stack := stackAt(t, credentialed, server.URL)
	program := engine.Inline(func(ctx *pulumi.Context) error {
		var cert struct {
			pulumi.CustomResourceState
			Key pulumi.StringOutput `pulumi:"certPrivateKey"`
		}
		inputs := pulumi.Map{"instance": pulumi.String("main"), "commonName": pulumi.String("app")}
		err := ctx.RegisterResource("gcp:sqladmin/sslCert:SslCert", "app", inputs, &cert)
		ctx.Export("key", cert.Key)
		return err
	})
	stack.Up(program, engine.Changes{"create": 2})
	key, _ := stack.Outputs()["key"].(string)
	stack.Refresh()
	stack.Up(program, nil)
	if again := stack.Outputs()["key"]; key == "" || again != key {
		t.Fatalf("the key was %q, and after a refresh is %q", key, again)
	}
	destroy(t, stack, server)
	expectHidden(t, stack, key)
}
