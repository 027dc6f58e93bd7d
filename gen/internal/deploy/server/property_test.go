package server_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http/httptest"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

// lifeStory is a resource, with the programs of its life and what the server should hold after each.
type lifeStory struct {
	module     *model.Module
	name       string
	address    string // the inputs that name it
	bodies     []string
	operations bool
}

func stories() []lifeStory {
	path := casePath("put-create-overwrites", "openapi.yaml")
	signposts := inferred(must(openapi.Read(path, must(os.ReadFile(path)), openapi.Options{})))
	return []lifeStory{
		{golden("long-running"), "Dock", `"location":"l","dockId":"x"`, []string{`"berths":2`, `"berths":3`}, true},
		{golden("update-mask"), "Kiln", `"location":"l","kilnId":"x"`, []string{
			`"displayName":"a","labels":{"a":"1","b":"2"}`, `"displayName":"b","labels":{"a":"1"},"locked":true`,
			`"labels":{"a":"2"}`,
		}, false},
		{
			golden("field-behaviour"), "Tree", `"location":"l","treeId":"x"`,
			[]string{`"row":1,"variety":"fig"`, `"row":2,"variety":"fig"`}, false,
		},
		{signposts, "Sign", `"sign":"x"`, []string{`"text":"a"`, `"text":"b"`}, false},
	}
}

// ordeal takes one resource through its life. Each step is tried with faults and, if it fails, again without.
type ordeal struct {
	*deployed
	api *faultyAPI
}

func newOrdeal(s *stack, api *faultyAPI, name string, seed uint64) ordeal {
	api.locked(func() {
		api.random, api.log, api.stored, api.pending = rand.New(rand.NewPCG(seed, 13)),
			[]string{fmt.Sprint("seed ", seed)}, nil, nil
	})
	return ordeal{s.resource(name), api}
}

func serveFaults(t *testing.T, m *model.Module, operations bool) (*stack, *faultyAPI) {
	api := &faultyAPI{operations: operations, wrapsErrors: m.Errors.Key != "", struck: map[fault]int{}}
	listener := httptest.NewServer(api)
	t.Cleanup(listener.Close)
	t.Cleanup(func() {
		if len(api.struck) != len(faults) {
			t.Errorf("only these faults struck: %v", api.struck)
		}
	})
	s := newStack(t, m)
	s.url = listener.URL
	s.restart(nil, `{"project":"p"}`)
	s.provider.Pause = time.Microsecond
	return s, api
}

func (o ordeal) failf(format string, args ...any) {
	o.t.Helper()
	o.t.Fatalf("%s, after\n%s", fmt.Sprintf(format, args...), strings.Join(o.api.log, "\n"))
}

// withFaults makes one attempt at a step, and leaves the server sound.
func (o ordeal) withFaults(step func() error) error {
	o.api.locked(func() { o.api.share = 0.3 })
	defer o.api.locked(func() { o.api.share = 0 })
	return step()
}

func (o ordeal) insist(step func() error) {
	o.t.Helper()
	err := o.withFaults(step)
	if err == nil {
		return
	}
	o.api.locked(func() {
		o.api.catchUp()
		o.api.log = append(o.api.log, "rerun, after: "+err.Error())
	})
	if err := step(); err != nil {
		o.failf("the rerun fails: %v", err)
	}
}

func (o ordeal) wantStored(want value.Map) {
	o.t.Helper()
	o.api.locked(func() {
		if !reflect.DeepEqual(o.api.stored, want) {
			o.failf("the server holds %v, want %v", o.api.stored, want)
		}
	})
}

// wantSettled checks that no refresh, sound or not, drops the resource or finds a change.
func (o ordeal) wantSettled(program string) {
	o.t.Helper()
	o.insist(func() error { return o.tryRead() })
	if o.id == "" {
		o.failf("a refresh dropped it")
	}
	o.wantDiff(program, "")
	if o.t.Failed() {
		o.failf("the state differs")
	}
}

const seeds = 60

func asStored(body string) value.Map { return props(`{"name":"x",` + body + `}`).AsMap() }

func TestFaultsInEveryStepOfALife(t *testing.T) {
	for _, story := range stories() {
		t.Run(story.name, func(t *testing.T) {
			s, api := serveFaults(t, story.module, story.operations)
			for seed := range uint64(seeds) {
				o := newOrdeal(s, api, story.name, seed)
				for _, body := range story.bodies {
					program := `{` + story.address + `,` + body + `}`
					o.insist(func() error { return o.tryUp(program) })
					o.wantStored(asStored(body))
					o.wantSettled(program)
				}
				o.insist(func() error { return o.tryDestroy() })
				o.wantStored(nil)
			}
		})
	}
}

func TestNoFaultGetsANamesakeTakenOver(t *testing.T) {
	for _, story := range stories() {
		t.Run(story.name, func(t *testing.T) {
			s, api := serveFaults(t, story.module, story.operations)
			for seed := range uint64(8 * seeds) {
				o := newOrdeal(s, api, story.name, seed)
				// It may be just what the program declares.
				namesake := asStored(story.bodies[seed%2])
				api.locked(func() { api.stored = value.CloneMap(namesake) })
				err := o.withFaults(func() error { return o.tryUp(`{` + story.address + `,` + story.bodies[0] + `}`) })
				if err == nil || o.id != "" {
					o.failf("the create ends in %v, and records %q", err, o.id)
				}
				o.wantStored(namesake)
			}
		})
	}
}

func TestFaultsInEveryStepOfAGrant(t *testing.T) {
	const owners = `{"members":["user:owner"],"role":"roles/owner"}`
	const program = onLocker + `"role":"roles/r","member":"user:a"}`
	s, api := serveFaults(t, golden("iam"), false)
	for seed := range uint64(seeds) {
		o := newOrdeal(s, api, "LockerIamMember", seed)
		wantBindings := func(want string) {
			api.locked(func() {
				if got := string(must(json.Marshal(api.policy["bindings"]))); got != want {
					o.failf("the bindings are %s", got)
				}
			})
		}
		api.locked(func() { api.policy = props(policy("e", owners)).AsMap() })
		o.insist(func() error { return o.tryUp(program) })
		wantBindings(`[` + owners + `,{"members":["user:a"],"role":"roles/r"}]`)
		o.wantSettled(program)
		o.insist(func() error { return o.tryDestroy() })
		wantBindings(`[` + owners + `]`)
	}
}
