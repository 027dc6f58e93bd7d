package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/standin"
)

func TestHooksChangeTheStepsOfOneResource(t *testing.T) {
	t.Parallel()
	server := standin.Start(t, "pubsub:v1")
	stack := stackAt(t, next, server.URL)
	program := func(filter string) engine.Inline {
		return declare(declaration{
			"messaging/subscription:Subscription", "jobs",
			map[string]any{"name": "jobs", "topic": events, "filter": filter},
		})
	}
	const jobs = "projects/demo/subscriptions/jobs"

	stack.Up(program("attributes:a"), engine.Changes{"create": 2})
	made := server.Resources()[jobs]
	if got := fmt.Sprint(made["ackDeadlineSeconds"], " ",
		made["pushConfig"]); got != "42 map[pushEndpoint:https://example.invalid/push]" {
		t.Errorf("the Check and Create hooks left %s", got)
	}
	stack.Preview(program("attributes:a\n"), nil)
	output, err := stack.TryPulumi("destroy", "--yes", "--skip-preview")
	if err == nil || !strings.Contains(output, "the hook keeps every subscription") {
		t.Errorf("destroy: %v\n%s", err, output)
	}
	expectResources(t, server, jobs)
}
