// Package safety_test holds the provider's defaults to their promise, on the real engine: it destroys,
// takes over and misreports nothing that a program did not ask for.
package safety_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/standin"
)

var cloud = &engine.Package{Folder: "safety", Name: "gcp", Args: []string{
	"bigtableadmin", "cloudbilling", "cloudresourcemanager", "compute", "container", "orgpolicy", "pubsub", "redis",
	"run", "serviceusage", "sqladmin",
	"--emit", "provider",
}}

// site is a stack with the stand-in that it deploys to.
type site struct {
	*engine.Stack
	server *standin.Server
	t      *testing.T
	seen   int // requests
}

func start(t *testing.T, sources ...string) *site {
	t.Helper()
	t.Parallel()
	server := standin.Start(t, sources...)
	stack := engine.NewStack(t, cloud, "endpoint="+server.URL, "accessToken=stand-in", "project=demo",
		"region=us-central1", "zone=us-central1-a")
	return &site{Stack: stack, server: server, t: t}
}

// declaration is a resource with its inputs as JSON.
type declaration struct {
	token, name, inputs string
	options             []pulumi.ResourceOption
}

func declare(token, inputs string) declaration {
	module, name, _ := strings.Cut(token, ".")
	return declaration{
		token: "gcp:" + module + "/" + strings.ToLower(name[:1]) + name[1:] + ":" + name, name: "it", inputs: inputs,
	}
}

// with returns the declaration after an edit to its text.
func (d declaration) with(old, replacement string) declaration {
	if !strings.Contains(d.inputs, old) {
		panic(d.inputs + " has no " + old)
	}
	d.inputs = strings.Replace(d.inputs, old, replacement, 1)
	return d
}

func (d declaration) withPolicy(policy string) declaration {
	return d.with(`{`, `{"deletionPolicy":"`+policy+`",`)
}

func (d declaration) named(name string) declaration {
	d.name = name
	return d
}

func (d declaration) under(option pulumi.ResourceOption) declaration {
	d.options = append(slices.Clip(d.options), option)
	return d
}

type resource struct {
	pulumi.CustomResourceState
	Outputs  pulumi.MapOutput `pulumi:""`
	Name     pulumi.AnyOutput `pulumi:"name"`
	Revision pulumi.AnyOutput `pulumi:"latestCreatedRevision"`
}

// register declares the resource with more inputs, which may be another's outputs.
func (d declaration) register(ctx *pulumi.Context, more pulumi.Map) (*resource, error) {
	var given map[string]any
	if err := json.Unmarshal([]byte(d.inputs), &given); err != nil {
		return nil, err
	}
	inputs, r := pulumi.ToMap(given), &resource{}
	maps.Copy(inputs, more)
	return r, ctx.RegisterResource(d.token, d.name, inputs, r, d.options...)
}

func program(resources ...declaration) engine.Inline {
	return func(ctx *pulumi.Context) error {
		for _, d := range resources {
			if _, err := d.register(ctx, nil); err != nil {
				return err
			}
		}
		return nil
	}
}

// create brings up the first program of a stack, and takes its writes as seen.
func (s *site) create(resources ...declaration) {
	s.t.Helper()
	s.Up(program(resources...), engine.Changes{"create": 1 + len(resources)})
	s.writes()
}

// writes returns the methods that have asked for a change since the last call.
func (s *site) writes() (methods []string) {
	requests := s.server.Requests("")
	for _, r := range requests[s.seen:] {
		method := r.Method[strings.LastIndexByte(r.Method, '.')+1:]
		if r.Verb != http.MethodGet && method != "getIamPolicy" {
			methods = append(methods, method)
		}
	}
	s.seen = len(requests)
	return methods
}

func (s *site) expectWrites(want ...string) {
	s.t.Helper()
	if got := s.writes(); !slices.Equal(got, want) {
		s.t.Fatalf("the writes are %q, want %q", got, want)
	}
}

// expect checks a field of a resource on the server, written as fmt.Sprint does.
func (s *site) expect(path, field, want string) {
	s.t.Helper()
	if got := fmt.Sprint(s.server.Resources()[path][field]); got != want {
		s.t.Fatalf("%s has the %s %s, want %s", path, field, got, want)
	}
}

// byHand sends a request that Pulumi knows nothing of, and returns its status.
func (s *site) byHand(verb, target, body string) int {
	s.t.Helper()
	request, err := http.NewRequest(verb, s.server.URL+target, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer stand-in")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	response.Body.Close()
	s.writes()
	return response.StatusCode
}

func (s *site) makeByHand(verb, target, body string) {
	s.t.Helper()
	if status := s.byHand(verb, target, body); status != http.StatusOK {
		s.t.Fatalf("%s %s: %d %s", verb, target, status, s.server.Requests("")[s.seen-1].Message)
	}
}

func (s *site) spoil(method string, kind standin.FaultKind) {
	s.server.Inject(standin.Fault{Method: method, Kind: kind, Lasting: true})
}

const (
	zone  = "projects/demo/zones/us-central1-a/"
	place = "projects/demo/locations/us-central1/"
	cache = place + "instances/cache"
)

var (
	database = declare("sqladmin.Instance", `{"name":"db","region":"us-central1","settings":{"tier":"db-f1-micro"}}`)
	disk     = declare("compute.Disk", `{"name":"data","sizeGb":10,"type":"pd-standard"}`)
	redis    = declare("redis.Instance",
		`{"instanceId":"cache","tier":"BASIC","memorySizeGb":1,"connectMode":"DIRECT_PEERING"}`)
	topic   = declare("pubsub.Topic", `{"name":"events"}`)
	cluster = declare("container.Cluster", `{"name":"k","ipAllocationPolicy":{"clusterIpv4CidrBlock":"/20"},`+
		`"nodePools":[{"name":"p","autoscaling":{"enabled":true,"maxNodeCount":3}}]}`)
	group = declare("compute.InstanceGroupManager", `{"name":"web","targetSize":12,"instanceTemplate":"t"}`)
)
