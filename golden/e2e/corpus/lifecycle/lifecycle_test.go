// Package lifecycle takes every resource of google-cloud through its life against the stand-in. It
// talks to the built provider over Pulumi's protocol, since the engine would take hours.
package lifecycle

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/standin"
)

var (
	sources = flag.String("sources", "google-cloud", "the APIs to try, joined by commas")
	only    = flag.String("resources", "", "a regular expression for the tokens to try")
	verbose = flag.Bool("requests", false, "log the requests of each resource that fails")
)

const (
	leastPassing  = 0.98
	batchSize     = 24 // resources for one provider and stand-in, taken in turn
	batchesAtOnce = 16 // they mostly wait between polls
)

var corpus = sync.OnceValue(func() *engine.Package {
	return &engine.Package{
		Folder: "corpus", Name: "gcp", Args: append(strings.Split(*sources, ","), "--emit", "provider"),
	}
})

func TestEveryResourceLives(t *testing.T) {
	cloud := corpus()
	binary, wanted := cloud.Provider(t), regexp.MustCompile(*only)
	var (
		mutex    sync.Mutex
		outcomes = map[string]error{}
		group    errgroup.Group
	)
	group.SetLimit(batchesAtOnce)
	for _, m := range readModules(t, cloud.Dir("out", "model.json")) {
		m.Resources = slices.DeleteFunc(m.Resources, func(r *resource) bool { return !wanted.MatchString(r.Token) })
		for batch := range slices.Chunk(m.Resources, batchSize) {
			group.Go(func() error {
				t.Run(m.Name, func(t *testing.T) {
					tried := try(t, binary, m, batch)
					mutex.Lock()
					defer mutex.Unlock()
					maps.Copy(outcomes, tried)
				})
				return nil
			})
		}
	}
	_ = group.Wait() // a batch reports through t
	judge(t, outcomes)
}

// try gives each resource two lives: with the fewest inputs, and with all inputs three levels deep.
func try(t *testing.T, binary string, m *module, batch []*resource) map[string]error {
	server := standin.Start(t, m.API+":"+m.APIVersion)
	provider := startPlugin(t, binary, server.URL)
	outcomes := map[string]error{}
	for i, r := range batch {
		for _, depth := range []int{0, 3} {
			first := len(server.Requests(""))
			l := &life{
				inventor: inventor{module: m, name: fmt.Sprintf("name%dx%d", i, depth), depth: depth}, resource: r,
				provider: provider, server: server,
			}
			outcomes[r.Token] = l.live(t.Context())
			if outcomes[r.Token] == nil && depth == 0 {
				l.judgeListing(t)
			}
			if outcomes[r.Token] != nil {
				if *verbose {
					t.Logf("%s%s", r.Token, describe(server.Requests("")[first:]))
				}
				break
			}
		}
	}
	return outcomes
}

func describe(requests []standin.Request) string {
	var lines strings.Builder
	for _, r := range requests {
		fmt.Fprintf(&lines, "\n%d %s %s %v %.300s", r.Status, r.Verb, r.Path, r.Query, fmt.Sprint(r.Body))
	}
	return lines.String()
}

// judge holds the failures to those of failures.txt, where each paragraph is a cause, in lines that
// start with #, and then the resources that fail for it.
func judge(t *testing.T, outcomes map[string]error) {
	listed := map[string]bool{}
	for line := range strings.Lines(harness.Read(t, "failures.txt")) {
		listed[strings.TrimSpace(line)] = true
	}
	failed, policies := 0, 0
	for _, token := range slices.Sorted(maps.Keys(outcomes)) {
		switch err := outcomes[token]; {
		case err != nil && !listed[token]:
			t.Errorf("%s: %v", token, err)
		case err != nil:
			t.Logf("as listed, %s: %v", token, err)
		case listed[token]:
			t.Errorf("%s passes: take it out of failures.txt", token)
		}
		if outcomes[token] != nil {
			failed++
		}
		if strings.HasSuffix(token, "IamPolicy") || strings.HasSuffix(token, "IamBinding") ||
			strings.HasSuffix(token, "IamMember") {
			policies++
		}
	}
	passing := 1 - float64(failed)/float64(len(outcomes))
	t.Logf("%d of %d resources pass (%.1f%%); %d of all are IAM resources", len(outcomes)-failed, len(outcomes),
		100*passing, policies)
	if len(outcomes) == 0 || passing < leastPassing && *sources == "google-cloud" && *only == "" {
		t.Errorf("fewer than %.0f%% pass", 100*leastPassing)
	}
}
