package engine_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/standin"
)

func inject(server *standin.Server, kinds []standin.FaultKind, methods ...string) {
	for _, method := range methods {
		for _, kind := range kinds {
			server.Inject(standin.Fault{Kind: kind, Method: method})
		}
	}
}

func expectAllStruck(t *testing.T, server *standin.Server) {
	t.Helper()
	if unspent := server.Unspent(); len(unspent) > 0 {
		t.Errorf("these faults never struck: %v", unspent)
	}
}

// The address takes a request id; the instance and the topic have only their fixed names to go by.
func TestPassingFaultsAreRiddenOut(t *testing.T) {
	stack, server := start(t, "compute:v1", "pubsub:v1", "redis:v1")
	program := func(team string) engine.Inline {
		labels := map[string]any{"team": team}
		instance := redisInstance()
		instance.inputs["labels"] = labels
		return declare(instance,
			declaration{"pubsub/topic:Topic", "events", map[string]any{"labels": labels}},
			declaration{"compute/address:Address", "front", map[string]any{"labels": labels}})
	}
	all := []standin.FaultKind{standin.Throttle, standin.Unavailable, standin.DropBefore, standin.DropAfter}
	inject(server, all, "instances.create", "topics.create", "addresses.insert")
	inject(server, []standin.FaultKind{standin.Unavailable, standin.DropAfter}, "locations.operations.get",
		"regionOperations.get",
		"instances.patch", "topics.patch", "addresses.setLabels", "instances.delete", "topics.delete",
		"addresses.delete")

	stack.Up(program("red"), engine.Changes{"create": 4})
	stack.Up(program("blue"), engine.Changes{"update": 3})
	expectResources(t, server, cache, events+"-*", "projects/demo/regions/us-central1/addresses/front-*")
	for path, resource := range server.Resources() {
		if labels := fmt.Sprint(resource["labels"]); !strings.Contains(labels, "team:blue") {
			t.Errorf("%s has the labels %s", path, labels)
		}
	}
	destroy(t, stack, server)
	expectAllStruck(t, server)
}

func TestAFailedOperationLosesNothing(t *testing.T) {
	stack, server := start(t, "redis:v1")
	program := declare(redisInstance())
	inject(server, []standin.FaultKind{standin.FailOperation, standin.FailOperationLate}, "instances.create")

	stack.UpFails(program, standin.FailureMessage)
	expectResources(t, server)
	stack.UpFails(program, standin.FailureMessage)
	expectResources(t, server, cache)
	// The engine updates a resource whose create failed late.
	stack.Up(program, engine.Changes{"update": 1})
	if creates := len(server.Requests("instances.create")); creates != 2 {
		t.Errorf("%d creates, want 2", creates)
	}

	inject(server, []standin.FaultKind{standin.FailOperation}, "instances.delete")
	output, err := stack.TryPulumi("destroy", "--yes", "--skip-preview")
	if err == nil || !strings.Contains(output, standin.FailureMessage) {
		t.Errorf("destroy: %v\n%s", err, output)
	}
	destroy(t, stack, server)
}

// The server names a key and takes no request id, so a second create would make a second key.
func TestACreateThatMayHaveWorkedIsNotRepeated(t *testing.T) {
	stack, server := start(t, keycutter)
	inject(server, []standin.FaultKind{standin.DropAfter}, "keys.create")
	stack.UpFails(declare(declaration{"keycutter/key:Key", "key", map[string]any{"location": "l"}}), "may have")
	expectResources(t, server, "projects/demo/locations/l/keys/*")
}

func TestTenIAMMembersAtOnce(t *testing.T) {
	stack, server := start(t, "pubsub:v1")
	createByHand(t, server, "PUT", "v1/"+events, "{}")
	createByHand(t, server, "POST", "v1/"+events+":setIamPolicy",
		`{"policy":{"bindings":[{"role":"roles/owner","members":["user:owner@example.com"]}]}}`)
	var members []string
	var resources []declaration
	for i := range 10 {
		members = append(members, fmt.Sprintf("user:u%d@example.com", i))
		resources = append(resources, declaration{"pubsub/topicIamMember:TopicIamMember", fmt.Sprint("member", i),
			map[string]any{"topic": "events", "role": "roles/viewer", "member": members[i]}})
	}
	expectBindings := func(want string) {
		t.Helper()
		got := fmt.Sprint(server.Policy(events)["bindings"])
		if got != "[map[members:[user:owner@example.com] role:roles/owner]"+want+"]" {
			t.Errorf("the bindings are %s", got)
		}
	}
	inject(server, []standin.FaultKind{standin.Race, standin.DropAfter, standin.Race, standin.Unavailable},
		"topics.setIamPolicy")

	stack.Up(declare(resources...), engine.Changes{"create": 11})
	expectBindings(fmt.Sprintf(" map[members:%v role:roles/viewer]", members))
	expectAllStruck(t, server)
	conflicted := func(r standin.Request) bool { return r.Status == http.StatusConflict }
	if !slices.ContainsFunc(server.Requests("setIamPolicy"), conflicted) {
		t.Error("no write met a conflict")
	}
	stack.Destroy()
	expectBindings("")
}
