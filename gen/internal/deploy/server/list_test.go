package server_test

import (
	"context"
	"os"
	"regexp"
	"strings"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

// listing is one call of List, with what it has sent.
type listing struct {
	rpc.ResourceProvider_ListServer
	*stack
	request *rpc.ListRequest
	sent    []string
}

func (l *listing) Context() context.Context { return l.t.Context() }

func (l *listing) Send(response *rpc.ListResponse) error {
	switch {
	case response.GetResult() != nil:
		l.sent = append(l.sent, response.GetResult().Id+" "+response.GetResult().Name)
	case response.GetComputed() != nil:
		l.sent = append(l.sent, "unknown")
	default:
		l.sent, l.request.ContinuationToken = append(l.sent, "more"), response.GetContinuation().ContinuationToken
	}
	return nil
}

func (s *stack) list(resource, query string) *listing {
	return &listing{stack: s, request: &rpc.ListRequest{
		Token: model.Token("test", s.module.Name, resource), Query: props(query),
	}}
}

func (l *listing) try(requests ...string) error {
	l.t.Helper()
	l.expect(requests...)
	defer l.expect()
	l.sent = nil
	return l.provider.List(l.request, l)
}

// want checks the next page, in which each resource is its id and its name.
func (l *listing) want(page string, requests ...string) {
	l.t.Helper()
	if err := l.try(requests...); err != nil || strings.Join(l.sent, ", ") != page {
		l.t.Errorf("the error is %v, and the page\n got %s\nwant %s", err, strings.Join(l.sent, ", "), page)
	}
}

// topics is a request for a page of Pub/Sub's topics, and its answer.
func topics(token, names, next string) string {
	var items []string
	for name := range strings.FieldsSeq(names) {
		items = append(items, `{"name":"projects/p/topics/`+name+`"}`)
	}
	return strings.TrimSuffix("GET v1/projects/p/topics?pageToken="+token, "?pageToken=") +
		` => {"topics":[` + strings.Join(items, ",") + `],"nextPageToken":"` + next + `"}`
}

// withIDs puts the id of a topic before each name.
var withIDs = regexp.MustCompile(`\b[a-z]\b`)

func topicPage(names string) string {
	return withIDs.ReplaceAllString(names, "projects/p/topics/$0 $0")
}

func TestListReadsEveryPage(t *testing.T) {
	s := onGoogle(t, "pubsub", "v1")
	s.list("Topic", `{}`).want(topicPage("a, b, c"), topics("", "a b", "2"), topics("2", "", "3"), topics("3", "c", ""))
	s.list("Topic", `{}`).want("", `GET v1/projects/p/topics => {}`)

	limited := s.list("Topic", `{}`)
	limited.request.Limit = 2
	limited.want(topicPage("a, b"), topics("", "a b", "2"))
}

func TestAnotherProviderGoesOnFromAToken(t *testing.T) {
	s := onGoogle(t, "pubsub", "v1")
	l := s.list("Topic", `{}`)
	l.request.PageSize, l.request.Limit = 2, 5
	l.want(topicPage("a, b, more"), topics("", "a b c", "2"))
	s.restart(nil, `{"project":"p"}`)
	l.want(topicPage("c, d, more"), topics("", "b c", "2"), topics("2", "d e f g", "3")) // a is gone
	l.want(topicPage("f"), topics("2", "d f g", "3"))                                    // and so is e

	l.request.ContinuationToken = "another's"
	wantError(t, l.try(), "not one that this provider gave")
}

func TestTheLastPageHasNoToken(t *testing.T) {
	l := onGoogle(t, "pubsub", "v1").list("Topic", `{}`)
	l.request.PageSize = 2
	l.want(topicPage("a, b"), topics("", "a b", "2"), topics("2", "", ""))
}

func TestAListAcrossLocations(t *testing.T) {
	s := onGoogle(t, "redis", "v1")
	s.list("Instance", `{"location":"-"}`).want("projects/p/locations/east/instances/a a",
		`GET v1/projects/p/locations/-/instances => {"instances":[{"name":"projects/123/locations/east/instances/a"}],`+
			`"unreachable":["west"]}`)
	s.wantWarning("could not reach west")
	s.list("Instance", `{"location":"l"}`).want("", `GET v1/projects/p/locations/l/instances => {"instances":[{}]}`)
	s.wantWarning("do not show all of the id")
}

func TestListTakesAParentsID(t *testing.T) {
	const ring = "projects/q/locations/l/keyRings/r"
	onGoogle(t, "cloudkms", "v1").list("CryptoKey", `{"keyRing":"`+ring+`"}`).want(ring+"/cryptoKeys/k k",
		`GET v1/`+ring+`/cryptoKeys => {"cryptoKeys":[{"name":"`+ring+`/cryptoKeys/k"}]}`)
}

func TestListLeavesOutWhatIsGone(t *testing.T) {
	onGoogle(t, "serviceusage", "v1").list("Service", `{}`).want("projects/p/services/on on",
		`GET v1/projects/p/services => {"services":[{"name":"projects/1/services/on","state":"ENABLED"},`+
			`{"name":"projects/1/services/off","state":"DISABLED"}]}`)
}

func TestListedIDsOfOtherShapes(t *testing.T) {
	onGoogle(t, "storage", "v1").list("BucketObject", `{"bucket":"b"}`).want("b/b/o/b/x/o/y b/x/o/y",
		`GET storage/v1/b/b/o => {"items":[{"name":"b/x/o/y"}]}`)
	onGoogle(t, "bigquery", "v2").list("Dataset", `{}`).want("projects/p/datasets/d d",
		`GET bigquery/v2/projects/p/datasets => {"datasets":[{"id":"p:d","datasetReference":{"datasetId":"d"}}]}`)
	onGoogle(t, "cloudresourcemanager", "v3").list("Folder", `{"parent":"organizations/1"}`).want("folders/7 Sales",
		`GET v3/folders?parent=organizations%2F1 => {"folders":[{"name":"folders/7","displayName":"Sales"}]}`)
	onGoogle(t, "storagetransfer", "v1").list("TransferJob", `{"filter":"f"}`).want("projects/p/transferJobs/j p-j",
		`GET v1/transferJobs?filter=f => {"transferJobs":[{"name":"transferJobs/j","projectId":"p"}]}`)
	onGoogle(t, "servicenetworking", "v1").list("Connection", `{"network":"n","service":"s"}`).
		want("projects/p/global/networks/n/services/s ", `GET v1/services/s/connections?network=`+
			`projects%2Fp%2Fglobal%2Fnetworks%2Fn => {"connections":[{"network":"projects/1/global/networks/n"}]}`)
	newStack(t, goldenWithOverrides("links")).list("HarbourBerth", `{"harbour":"h"}`).
		want("projects/p/harbours/h/berths/b b", harbourHas(`,"berths":[{"name":"b"}]`))
}

func TestAListedNameKeepsItsSlashes(t *testing.T) {
	const at = "projects/p/metrics/"
	onGoogle(t, "logging", "v2").list("Metric", `{}`).want(
		at+"nginx/requests nginx/requests, "+at+"a/metrics/requests a/metrics/requests, "+at+"requests requests",
		`GET v2/projects/p/metrics => {"metrics":[{"name":"nginx/requests"},{"name":"a/metrics/requests"},`+
			`{"name":"requests"}]}`)
	onGoogle(t, "container", "v1").list("Cluster", `{"location":"l"}`).want(
		"projects/p/locations/l/clusters/a/b a/b, projects/p/locations/l/clusters/c c",
		`GET v1/projects/p/locations/l/clusters => {"clusters":[{"name":"a/b"},`+
			`{"name":"projects/p/locations/l/clusters/c"}]}`)
}

func TestAnIDIsListedOnce(t *testing.T) {
	s := onGoogle(t, "pubsub", "v1")
	s.list("Topic", `{}`).want(topicPage("a, b, c"), topics("", "a b", "2"), topics("2", "b c", ""))
	s.list("Topic", `{}`).want(topicPage("a"), topics("", "a", "2"),
		`GET v1/projects/p/topics?pageToken=2 => {"topics":[{"name":"projects/p/topics/a","kmsKeyName":"k"}]}`)
	s.wantWarning("have the id projects/p/topics/a")
}

func TestAListedParentIsAsItWasGiven(t *testing.T) {
	s := onGoogle(t, "monitoring", "v3")
	for given, want := range map[string]string{
		"projects/demo":   "projects/demo",
		"projects/-":      "projects/123",
		"projects/456":    "projects/123",
		"workspaces/demo": "projects/123",
	} {
		s.list("Service", `{"parent":"`+given+`"}`).want(want+"/services/web web",
			`GET v3/`+given+`/services => {"services":[{"name":"projects/123/services/web"}]}`)
	}
}

func TestListByPageNumbers(t *testing.T) {
	const path = "testdata/orchard.yaml"
	s := newStack(t, inferred(must(openapi.Read(path, must(os.ReadFile(path)), openapi.Options{}))))
	l := s.list("Tree", `{"fieldId":"north"}`)
	l.request.PageSize = 2
	const get, first = "GET fields/north/trees", ` => [{"id":123456789,"name":"Oak"},{"id":2}]`
	l.want("fields/north/trees/123456789 Oak, fields/north/trees/2 2, more",
		get+first, get+"?page=1"+first, get+`?page=2 => [{"id":3}]`)
	l.want("fields/north/trees/3 3", get+`?page=2 => [{"id":3}]`, get+`?page=3 => []`)
}

func TestListRefuses(t *testing.T) {
	s := onGoogle(t, "redis", "v1")
	s.list("Instance", `{"location":"?"}`).want("unknown")
	wantError(t, s.list("Instance", `{"locaton":"l"}`).try(), `did you mean "location"?`, "location is required")
	wantError(t, s.list("Instance", `{"location":"l"}`).try(`GET `+v1+`instances => 403 {"error":{"message":"No."}}`),
		"No.")
	wantError(t, s.list("Instance", `{"location":"l"}`).try(`GET `+v1+`instances => {"instances":"a"}`),
		"is not what that method gives")
	wantError(t, onGoogle(t, "pubsub", "v1").list("TopicIamMember", `{}`).try(), "cannot be listed")
}
