package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/standin"
)

const (
	cache  = "projects/demo/locations/us-central1/instances/cache"
	events = "projects/demo/topics/events"
	legacy = "projects/demo/topics/legacy"
)

func TestLifeInPython(t *testing.T) {
	stack, server := start(t, "pubsub:v1", "redis:v1")
	live(t, stack, server, steps(cloud.Python(t, "testdata/programs/life.py")))
}

func TestLifeInTypeScript(t *testing.T) {
	stack, server := start(t, "pubsub:v1", "redis:v1")
	live(t, stack, server, steps(cloud.TypeScript(t, "testdata/programs/life.ts")))
}

func TestLifeInGo(t *testing.T) {
	stack, server := start(t, "pubsub:v1", "redis:v1")
	live(t, stack, server, steps(cloud.Go(t, "testdata/programs/life.go")))
}

// steps tells a program its step through the environment.
func steps(program engine.External) func(int) engine.Program {
	return func(step int) engine.Program { return program.With(fmt.Sprint("STEP=", step)) }
}

// live runs one of the life programs, which say the same in each language.
func live(t *testing.T, stack *engine.Stack, server *standin.Server, step func(int) engine.Program) {
	stack.Preview(step(1), engine.Changes{"create": 4})
	if requests := server.Requests(""); len(requests) > 0 {
		t.Errorf("a preview sent %v", requests)
	}
	stack.Up(step(1), engine.Changes{"create": 4})
	expectResources(t, server, cache, events+"-*")

	stack.Up(step(2), engine.Changes{"update": 1})
	if mask := server.Requests("instances.patch")[0].Query.Get("updateMask"); mask != "authEnabled,memorySizeGb" {
		t.Errorf("the mask is %q", mask)
	}
	instance := server.Resources()[cache]
	got := fmt.Sprint(instance["memorySizeGb"], " ", instance["authEnabled"], " ", instance["redisConfigs"])
	if got != "2 <nil> map[maxmemory-policy:noeviction]" {
		t.Errorf("the instance has %s", got)
	}

	server.Edit(cache, func(instance standin.Object) { instance["displayName"] = "changed by hand" })
	stack.Refresh()
	createByHand(t, server, "PUT", "v1/"+legacy, `{"messageRetentionDuration":"600s"}`)
	stack.Up(step(3), engine.Changes{"update": 1, "import": 1})
	if name := server.Resources()[cache]["displayName"]; name != "Cache" {
		t.Errorf("the drift was left: %v", name)
	}

	outputs := stack.Outputs()
	topic := fmt.Sprint(outputs["topic"])
	want := map[string]any{"host": instance["host"], "period": "SIX_HOURS", "topic": topic, "retention": "600s"}
	if diff := cmp.Diff(want, outputs); diff != "" {
		t.Errorf("outputs (-want +got):\n%s", diff)
	}
	policy := fmt.Sprint(server.Policy(topic))
	if !strings.Contains(policy, "members:[user:ada@example.com] role:roles/pubsub.publisher") {
		t.Errorf("the policy of %s is %s", topic, policy)
	}
	if left := server.Unawaited(); len(left) > 0 {
		t.Errorf("not awaited: %v", left)
	}
	destroy(t, stack, server)
}

func TestImportCommandTakesAShortID(t *testing.T) {
	stack, server := start(t, "redis:v1")
	createByHand(t, server, "POST", "v1/projects/demo/locations/us-central1/instances?instanceId=cache",
		`{"tier":"BASIC","memorySizeGb":1}`)
	stack.Import("gcp:redis/instance:Instance", "cache", "us-central1/cache")
	stack.Preview(declare(redisInstance()), nil)
	destroy(t, stack, server)
}

func redisInstance() declaration {
	return declaration{
		"redis/instance:Instance", "cache",
		map[string]any{"instanceId": "cache", "location": "us-central1", "tier": "BASIC", "memorySizeGb": 1},
	}
}
