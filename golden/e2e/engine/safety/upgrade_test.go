package safety_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
)

var recordWith = flag.String("record-with", "", "write testdata/first-release afresh, with the provider in this folder")

// What the provider of commit 61f3c3d left: a stack's state, and the requests that made the server what it then was.
var (
	firstState    = filepath.Join("testdata", "first-release", "state.json")
	firstRequests = filepath.Join("testdata", "first-release", "requests.txt")
)

func TestAStackOfTheFirstReleaseComesUpWithNoWrite(t *testing.T) {
	s := start(t, "compute:v1", "container:v1", "pubsub:v1", "redis:v1", "serviceusage:v1", "sqladmin:v1")
	s.Pulumi("config", "set", "gcp:defaultLabels", `{"team":"red"}`)
	resources := []declaration{
		database.with(`{`, `{"rootPassword":"made-up-password",`), disk, redis, cluster,
		group.with(`"targetSize":12,`, ""),
		declare("pubsub.Topic", `{"labels":{"a":"1"}}`), topic.named("imported"),
		declare("pubsub.TopicIamMember", `{"topic":"events","role":"roles/viewer","member":"user:ada@example.com"}`),
		declare("serviceusage.Service", `{"service":"redis.googleapis.com"}`),
	}
	if *recordWith != "" {
		s.record(resources)
		return
	}
	for line := range strings.Lines(harness.Read(t, firstRequests)) {
		parts := strings.SplitN(strings.TrimSuffix(line, "\n"), " ", 3)
		s.byHand(parts[0], parts[1], parts[2])
	}
	state := filepath.Join(t.TempDir(), "state.json")
	harness.Write(t, state,
		regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).ReplaceAllString(harness.Read(t, firstState), s.server.URL))
	s.Pulumi("stack", "import", "--file", state)

	s.Up(program(resources...), nil)
	s.Refresh()
	s.Up(program(resources...), nil)
	s.expectWrites()

	// The state says DELETE, which was only the default of its day.
	s.UpFails(program(resources[1:]...), "protected by default")
	s.expectWrites()
}

func (s *site) record(resources []declaration) {
	s.Plugins = *recordWith
	s.makeByHand("PUT", "v1/projects/demo/topics/events", `{"labels":{"team":"red"}}`)
	s.Import(topic.token, "imported", "projects/demo/topics/events")
	s.Up(program(resources...), engine.Changes{"create": len(resources) - 1})
	harness.Write(s.t, firstState, s.Pulumi("stack", "export", "--show-secrets"))
	var log strings.Builder
	for _, r := range s.server.Requests("") {
		var body []byte
		if r.Verb != http.MethodGet && r.Body != nil {
			body, _ = json.Marshal(r.Body) // it came from JSON
		}
		fmt.Fprintf(&log, "%s %s?%s %s\n", r.Verb, r.Path[1:], r.Query.Encode(), body)
	}
	harness.Write(s.t, firstRequests, log.String())
}
