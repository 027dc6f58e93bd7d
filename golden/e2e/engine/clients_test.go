package engine_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"path"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/oauth2"
	"google.golang.org/api/compute/v1"
	"google.golang.org/api/option"
	"google.golang.org/api/pubsub/v1"
	"google.golang.org/api/redis/v1"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/standin"
)

// Each test here takes a resource through its life twice, against two stand-ins: with the provider,
// and with Google's own Go client. The two have to send the same requests.

// must ends a test by panicking, which lets it wrap a call that returns two values.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func clientOptions(t *testing.T, endpoint string) []option.ClientOption {
	token := oauth2.StaticTokenSource(&oauth2.Token{AccessToken: "stand-in"})
	return []option.ClientOption{
		option.WithEndpoint(endpoint), option.WithHTTPClient(oauth2.NewClient(t.Context(), token)),
	}
}

const requestID = "0b5e6e62-7a3c-4f0e-9d51-2c1f3a4b5c6d"

// sent lists every write in order, and then each distinct read, since how often to read is a
// client's own affair. It leaves out alt and prettyPrint, which ask for what is the default or only
// whitespace, and the value of a request id. Paths are compared decoded: the provider escapes a plus
// sign, as google/api/http.proto says to, and the Go client does not.
func sent(server *standin.Server) []string {
	var writes, reads []string
	for _, r := range server.Requests("") {
		r.Query.Del("alt")
		r.Query.Del("prettyPrint")
		if r.Query.Has("requestId") {
			r.Query.Set("requestId", "any")
		}
		line := fmt.Sprintf("%s %s?%s %s", r.Verb, must(url.PathUnescape(r.Path)), r.Query.Encode(),
			must(json.Marshal(r.Body)))
		if r.Verb == "GET" {
			reads = append(reads, line)
		} else {
			writes = append(writes, line)
		}
	}
	slices.Sort(reads)
	return append(writes, slices.Compact(reads)...)
}

func compareWithGoogle(t *testing.T, source string, first, changed []declaration, google func(endpoint string)) {
	stack, ours := start(t, source)
	stack.Up(declare(first...), engine.Changes{"create": len(first) + 1})
	stack.Up(declare(changed...), engine.Changes{"update": 1})
	destroy(t, stack, ours)

	theirs := standin.Start(t, source)
	google(theirs.URL)
	if diff := cmp.Diff(sent(theirs), sent(ours)); diff != "" {
		t.Errorf("requests (-Google's client +the provider):\n%s", diff)
	}
}

func TestRequestsEqualThoseOfTheRedisClient(t *testing.T) {
	first, changed := redisInstance(), redisInstance()
	first.inputs["authEnabled"], first.inputs["displayName"] = true, "a/b & ü"
	changed.inputs["authEnabled"], changed.inputs["memorySizeGb"] = false, 2
	compareWithGoogle(t, "redis:v1", []declaration{first}, []declaration{changed}, func(endpoint string) {
		locations := must(redis.NewService(t.Context(), clientOptions(t, endpoint)...)).Projects.Locations
		await := func(operation *redis.Operation, err error) {
			must(locations.Operations.Get(must(operation, err).Name).Do())
		}
		instance := &redis.Instance{Tier: "BASIC", MemorySizeGb: 1, AuthEnabled: true, DisplayName: "a/b & ü"}
		await(locations.Instances.Create("projects/demo/locations/us-central1", instance).InstanceId("cache").Do())
		must(locations.Instances.Get(cache).Do())
		must(locations.Instances.GetAuthString(cache).Do())
		instance = &redis.Instance{MemorySizeGb: 2, ForceSendFields: []string{"AuthEnabled"}}
		await(locations.Instances.Patch(cache, instance).UpdateMask("authEnabled,displayName,memorySizeGb").Do())
		await(locations.Instances.Delete(cache).Do())
	})
}

func TestRequestsEqualThoseOfThePubSubClient(t *testing.T) {
	program := func(retention string) []declaration {
		return []declaration{{
			"pubsub/topic:Topic", "events", map[string]any{"name": "a%b+c~", "messageRetentionDuration": retention},
		}}
	}
	compareWithGoogle(t, "pubsub:v1", program("600s"), program("900s"), func(endpoint string) {
		const name = "projects/demo/topics/a%b+c~"
		topics := must(pubsub.NewService(t.Context(), clientOptions(t, endpoint)...)).Projects.Topics
		must(topics.Create(name, &pubsub.Topic{Name: name, MessageRetentionDuration: "600s"}).Do())
		must(topics.Get(name).Do())
		change := &pubsub.UpdateTopicRequest{
			Topic: &pubsub.Topic{MessageRetentionDuration: "900s"}, UpdateMask: "messageRetentionDuration",
		}
		must(topics.Patch(name, change).Do())
		must(topics.Delete(name).Do())
	})
}

func TestRequestsEqualThoseOfTheComputeClient(t *testing.T) {
	program := func(team string) []declaration {
		return []declaration{{"compute/disk:Disk", "data", map[string]any{
			"name": "data", "zone": "us-central1-a", "sizeGb": 10, "labels": map[string]any{"team": team},
		}}}
	}
	compareWithGoogle(t, "compute:v1", program("red"), program("blue"), func(endpoint string) {
		const project, zone = "demo", "us-central1-a"
		service := must(compute.NewService(t.Context(), clientOptions(t, endpoint+"compute/v1/")...))
		await := func(operation *compute.Operation, err error) {
			must(service.ZoneOperations.Get(project, zone, path.Base(must(operation, err).Name)).Do())
		}
		disk := &compute.Disk{Name: "data", SizeGb: 10, Labels: map[string]string{"team": "red"}}
		await(service.Disks.Insert(project, zone, disk).RequestId(requestID).Do())
		disk = must(service.Disks.Get(project, zone, "data").Do())
		labels := &compute.ZoneSetLabelsRequest{
			Labels: map[string]string{"team": "blue"}, LabelFingerprint: disk.LabelFingerprint,
		}
		await(service.Disks.SetLabels(project, zone, "data", labels).RequestId(requestID).Do())
		await(service.Disks.Delete(project, zone, "data").RequestId(requestID).Do())
	})
}
