package safety_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/standin"
)

func TestANamesakeIsLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		source, verb, target, body string
		declared                   declaration
		fault                      standin.Fault
	}{
		"a create that answers 503": {"pubsub:v1", "PUT", "v1/projects/demo/topics/events", `{}`, topic,
			standin.Fault{Kind: standin.Unavailable, Method: "topics.create"}},
		"an operation that fails": {"sqladmin:v1", "POST", "v1/projects/demo/instances/db/databases",
			`{"name":"orders"}`,
			declare("sqladmin.Database", `{"instance":"db","name":"orders","deletionPolicy":"DELETE"}`),
			standin.Fault{Kind: standin.FailOperation, Method: "databases.insert"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, c.source)
			s.makeByHand(c.verb, c.target, c.body)
			s.server.Inject(c.fault)
			s.UpFails(program(c.declared), "exists already: import it")
			s.Destroy()
			s.expectWrites()
		})
	}
}

func TestAnAPIStaysEnabledUnlessTheProgramAsks(t *testing.T) {
	service := declare("serviceusage.Service", `{"service":"redis.googleapis.com"}`)
	s := start(t, "serviceusage:v1")
	s.create(service)
	s.Destroy()
	s.expectWrites()
	s.create(service.withPolicy("DELETE"))
	s.Destroy()
	s.expectWrites("disable")
}

func TestTheTopmostPoliciesAreNeverEmptied(t *testing.T) {
	const data = `"policyData":"{\"bindings\":[{\"role\":\"roles/owner\",\"members\":[\"user:ada@example.com\"]}]}"}`
	s := start(t, "cloudresourcemanager:v3", "cloudbilling:v1")
	s.makeByHand("POST", "v3/projects", `{"projectId":"demo"}`)
	s.makeByHand("POST", "v3/folders", `{"parent":"organizations/1","displayName":"f"}`)
	s.makeByHand("POST", "v1/billingAccounts", `{"displayName":"b"}`)
	owners := []declaration{declare("cloudresourcemanager.OrganizationIamPolicy", `{"organizationId":"1",`+data)}
	for path := range s.server.Resources() {
		kind, id, _ := strings.Cut(path, "s/")
		module := map[bool]string{false: "cloudresourcemanager.", true: "cloudbilling."}[kind == "billingAccount"]
		owners = append(owners,
			declare(module+strings.ToUpper(kind[:1])+kind[1:]+"IamPolicy", `{"`+kind+`Id":"`+id+`",`+data))
	}
	s.Up(program(owners...), engine.Changes{"create": 5})
	s.expectWrites("setIamPolicy", "setIamPolicy", "setIamPolicy", "setIamPolicy")
	s.Up(program(), engine.Changes{"delete": 4})
	s.expectWrites()
}

func TestAGrantSurvivesItsReplacementAndANewName(t *testing.T) {
	for kind, grant := range map[string]string{
		"Member":  `"role":"roles/viewer","member":"user:ada@example.com"`,
		"Binding": `"role":"roles/viewer","members":["user:ada@example.com"]`,
		"Policy":  `"policyData":"{\"bindings\":[{\"role\":\"roles/viewer\",\"members\":[\"user:ada@example.com\"]}]}"`,
	} {
		t.Run(kind, func(t *testing.T) {
			s := start(t, "pubsub:v1")
			s.makeByHand("PUT", "v1/projects/demo/topics/events", `{}`)
			granted := declare("pubsub.TopicIam"+kind, `{"topic":"events",`+grant+`}`)
			s.create(granted)
			s.Up(engine.Replacing{
				Program: program(granted), URNs: []string{"urn:pulumi:test::test::" + granted.token + "::it"},
			}, engine.Changes{"replace": 1})
			s.Up(program(granted.named("renamed")), engine.Changes{"create": 1, "delete": 1})
			s.expectWrites()
			s.Destroy()
			s.expectWrites("setIamPolicy")
			if policy := fmt.Sprint(s.server.Policy("projects/demo/topics/events")); strings.Contains(policy, "ada") {
				t.Errorf("the policy is still %s", policy)
			}
		})
	}
}
