package openapi_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
)

func testdata(name string) string {
	return harness.Repo("golden", "e2e", "engine", "openapi", "testdata", name)
}

var town = &engine.Package{Folder: "openapi-town", Name: "town", Args: []string{
	harness.Repo("golden", "cases", "action-taken-for-create", "openapi.yaml"),
	harness.Repo("golden", "cases", "gone-after-first-page", "openapi.yaml"),
	testdata("depot.yaml"), "--overrides", testdata("depot-overrides.yaml"),
	"--emit", "provider,python,typescript,go",
}}

const (
	// firstID is the least integer that a float64 cannot hold. The one before it is another item's.
	firstID  = 1<<53 + 1
	pageSize = 30
)

// store plays any API of collections and items, and keeps each number as it was written.
type store struct {
	t     *testing.T
	url   string
	mutex sync.Mutex
	items map[string]object // by path
	// nextID goes up by two, so that each id is one that rounds.
	nextID int64
	// links says that lists have Link headers, and assigned holds what a new item gets unasked.
	links    bool
	assigned object
	writes   []string
}

func newStore(t *testing.T) (*store, *engine.Stack) {
	s := &store{t: t, items: map[string]object{}, nextID: firstID}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s, engine.NewStack(t, town, "endpoint="+s.url)
}

func (s *store) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var body object
	decoder := json.NewDecoder(r.Body)
	decoder.UseNumber()
	_ = decoder.Decode(&body) // a GET or DELETE has none
	at := strings.Trim(r.URL.Path, "/")
	if r.Method != http.MethodGet {
		sent, _ := json.Marshal(body)
		s.writes = append(s.writes, strings.TrimSuffix(fmt.Sprintf("%s %s %s", r.Method, at, sent), " null"))
	}
	isCollection := strings.Count(at, "/")%2 == 0
	var answer any = s.items[at]
	switch {
	case isCollection && r.Method == http.MethodGet:
		answer = s.list(at, r, w.Header())
	case isCollection:
		answer = s.add(at, body)
	case s.items[at] == nil:
		w.WriteHeader(http.StatusNotFound)
		answer = object{"message": "no such item"}
	case r.Method == http.MethodDelete:
		delete(s.items, at)
	default:
		maps.Copy(s.items[at], body)
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func (s *store) add(collection string, body object) object {
	item := object{"id": s.nextID}
	maps.Copy(item, s.assigned)
	maps.Copy(item, body)
	s.items[fmt.Sprint(collection, "/", s.nextID)] = item
	s.nextID += 2
	return item
}

func (s *store) list(collection string, r *http.Request, header http.Header) []object {
	items := []object{}
	for _, at := range slices.Sorted(maps.Keys(s.items)) {
		serial := r.FormValue("serial")
		if path.Dir(at) == collection && (serial == "" || serial == fmt.Sprint(s.items[at]["serial"])) {
			items = append(items, s.items[at])
		}
	}
	page, _ := strconv.Atoi(cmp.Or(r.FormValue("page"), "1"))
	if s.links && page*pageSize < len(items) {
		header.Set("Link", fmt.Sprintf(`<https://elsewhere.invalid/%s?page=%d>; rel="next"`, collection, page+1))
	}
	return items[min((page-1)*pageSize, len(items)):min(page*pageSize, len(items))]
}

func (s *store) edit(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change()
}

// expectWrites checks the requests, other than reads, since it was last called. Their order is free.
func (s *store) expectWrites(want ...string) {
	s.t.Helper()
	s.edit(func() {
		slices.Sort(s.writes)
		slices.Sort(want)
		if !slices.Equal(s.writes, want) {
			s.t.Errorf("the server got\n%s\nwant\n%s", strings.Join(s.writes, "\n"), strings.Join(want, "\n"))
		}
		s.writes = nil
	})
}

// declaring is a program of one resource. It reads inputs on each run.
func declaring(token string, inputs object) engine.Inline {
	return func(ctx *pulumi.Context) error {
		return ctx.RegisterResource(token, "it", pulumi.ToMap(inputs), &resource{})
	}
}

// listing is a program that exports the items that a function gives.
func listing(token string, args object) engine.Inline {
	return func(ctx *pulumi.Context) error {
		var listed struct {
			Items []object `pulumi:"items"`
		}
		err := ctx.Invoke(token, args, &listed)
		ctx.Export("items", pulumi.Any(listed.Items))
		return err
	}
}
