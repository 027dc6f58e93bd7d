package engine_test

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/discogen/discogen/golden/e2e/engine"
)

func TestNoSecretShows(t *testing.T) {
	stack, server := start(t, keycutter)
	program := cloud.Python(t, "testdata/programs/secrets.py")
	stack.Up(program.With("PASSWORD=first-password"), engine.Changes{"create": 3})
	stack.Preview(program.With("PASSWORD=second-password"), engine.Changes{"update": 1})
	stack.Up(program.With("PASSWORD=second-password"), engine.Changes{"update": 1})
	stack.Pulumi("refresh", "--yes", "--diff")

	secrets := []string{"first-password", "second-password", "nested-private-key", "marked-by-the-program"}
	for _, resource := range server.Resources() {
		if key, ok := resource["privateKeyData"].(string); ok {
			secrets = append(secrets, key)
		} else if resource["adminPassword"] != "second-password" {
			t.Errorf("the server has %v", resource)
		}
	}
	if got := stack.Outputs()["private_key"]; len(secrets) != 5 || got != secrets[4] {
		t.Errorf("after a refresh the private key is %v; the server made %v", got, secrets[4:])
	}
	destroy(t, stack, server)

	traces := stack.Traces()
	if !strings.Contains(traces, "public-certificate") {
		t.Error("a value that is no secret is not in the traces either")
	}
	for _, secret := range secrets {
		if at := strings.Index(traces, secret); at >= 0 {
			t.Errorf("%s shows after:\n%s", secret, traces[max(0, at-300):at])
		}
	}
}

func TestAnInputThatBecomesSecretLeavesTheState(t *testing.T) {
	stack, server := start(t, "pubsub:v1")
	program := func(key pulumi.Input) engine.Inline {
		return func(ctx *pulumi.Context) error {
			return ctx.RegisterResource("gcp:pubsub/topic:Topic", "events", pulumi.Map{"kmsKeyName": key},
				&anyResource{}, pulumi.ReplaceOnChanges([]string{"*"}))
		}
	}
	const key = "once-in-the-open"
	stack.Up(program(pulumi.String(key)), engine.Changes{"create": 2})
	requests := len(server.Requests(""))
	stack.Up(program(pulumi.ToSecret(key)), engine.Changes{"update": 1})
	if state := stack.Pulumi("stack", "export"); strings.Contains(state, key) || len(server.Requests("")) != requests {
		t.Errorf("after %d requests the state is %s", len(server.Requests(""))-requests, state)
	}
	destroy(t, stack, server)
}
