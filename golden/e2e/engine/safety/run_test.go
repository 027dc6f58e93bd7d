package safety_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/discogen/discogen/golden/e2e/engine"
)

// These tests are about how the provider tells, from the order of the engine's requests, why it is asked to delete.

func TestAReplacementUnderAnAliasDeletesFirst(t *testing.T) {
	s := start(t, "compute:v1")
	network := declare("compute.Network", `{"name":"net","description":"old"}`)
	s.create(network)
	alias := pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("it")}})
	s.Up(program(network.with("old", "new").named("renamed").under(alias)), engine.Changes{"replace": 1})
	s.expectWrites("delete", "insert")
}

func TestIgnoreChangesHidesNoReplacement(t *testing.T) {
	s := start(t, "compute:v1")
	labelled := disk.with(`{`, `{"labels":{"a":"one"},`).
		under(pulumi.ReplaceOnChanges([]string{"sizeGb"})).under(pulumi.IgnoreChanges([]string{"labels"}))
	s.create(labelled)
	s.PreviewFails(program(labelled.with("10", "20").with("one", "two")), "changing sizeGb replaces")
}

// With a new version of the package, one process makes the new resources and another deletes the old ones.
func TestTheOldProviderKnowsWhatTheNewOneDeclares(t *testing.T) {
	s := start(t, "compute:v1", "pubsub:v1")
	s.makeByHand("PUT", "v1/projects/demo/topics/shared", `{}`)
	grant := declare("pubsub.TopicIamMember",
		`{"topic":"shared","role":"roles/viewer","member":"user:ada@example.com"}`)
	unnamed := disk.with(`"name":"data",`, "")
	first, second := pulumi.Version("0.1.0"), pulumi.Version("0.2.0")
	s.create(grant.under(first), topic.under(first), unnamed.under(first))

	imported := topic.named("renamed").under(pulumi.Import(pulumi.ID("projects/demo/topics/events")))
	s.Up(program(grant.named("renamed").under(second), imported.under(second), unnamed.under(first)),
		engine.Changes{"create": 1, "import": 1, "delete": 2})
	s.expectWrites()

	last := []declaration{grant.named("renamed").under(second), imported.under(second), unnamed.under(second)}
	s.UpFails(engine.Replacing{
		Program: program(last...), URNs: []string{"urn:pulumi:test::test::" + disk.token + "::it"},
	}, "would be lost")
	s.expectWrites("insert")
	last[2] = last[2].withPolicy("ABANDON")
	s.Up(program(last...), engine.Changes{"update": 1})
	s.expectWrites()
}
