// Package plugin_test runs the parameterized provider on the real CLI, with no go command within its reach.
package plugin_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/standin"
)

var (
	documents = harness.Repo("gen", "internal", "plugin", "testdata")
	built     = &engine.Package{Folder: "plugin", Name: "google", Args: strings.Fields("pubsub redis --emit provider")}
)

const emptyProject = "name: test\nruntime: yaml\n"

// project is a Pulumi YAML project on a machine that has Pulumi and the plugin, and nothing else.
type project struct {
	*engine.Stack
	t      *testing.T
	google *standin.Server
}

func start(t *testing.T) *project {
	t.Helper()
	t.Parallel()
	p := &project{t: t, google: standin.Start(t, "pubsub:v1", "redis:v1")}
	p.Stack = engine.NewStack(t, built, "endpoint="+p.google.URL, "accessToken=any", "project=demo", "region=r1")
	p.Shell(t.TempDir(), harness.Plugin(t)+" install")
	p.Env = []string{"PATH=" + harness.Tool(t, "bin"), "GOMODCACHE=" + moduleCache(t)}
	p.Write("Pulumi.yaml", emptyProject)
	return p
}

func moduleCache(t *testing.T) string {
	return strings.TrimSpace(harness.Run(t, harness.Repo(), nil, "go", "env", "GOMODCACHE"))
}

// with returns the project, as `pulumi package add` has left it, with other resources.
func (p *project) with(resources ...string) engine.Hosted {
	p.t.Helper()
	head, _, _ := strings.Cut(harness.Read(p.t, filepath.Join(p.Dir(), "Pulumi.yaml")), "resources:")
	return engine.Hosted(head + "resources: {" + strings.Join(resources, ", ") + "}\n")
}

// decode runs a command that prints JSON, perhaps after warnings.
func (p *project) decode(into any, args ...string) {
	p.t.Helper()
	output := "\n" + p.Pulumi(args...)
	start := max(strings.Index(output, "\n{"), strings.Index(output, "\n["), 0)
	if err := json.NewDecoder(strings.NewReader(output[start:])).Decode(into); err != nil {
		p.t.Fatalf("%v in:\n%.2000s", err, output)
	}
}

// list returns the ids that `pulumi do` lists.
func (p *project) list(pkg, token string, flags ...string) (ids []string) {
	p.t.Helper()
	var listed []struct{ ID string }
	p.decode(&listed, append([]string{"do", "--package", pkg, token, "list"}, flags...)...)
	for _, each := range listed {
		ids = append(ids, each.ID)
	}
	return ids
}

func (p *project) remove(paths ...string) {
	p.t.Helper()
	for _, path := range paths {
		if err := os.RemoveAll(filepath.Join(p.Dir(), path)); err != nil {
			p.t.Fatal(err)
		}
	}
}

func (p *project) writes() int {
	isRead := func(r standin.Request) bool { return r.Verb == http.MethodGet }
	return len(slices.DeleteFunc(p.google.Requests(""), isRead))
}

// lighthouse plays the API of lighthouse.yaml.
type lighthouse struct {
	url    string
	mutex  sync.Mutex
	lamps  map[string]standin.Object
	lastID int
}

func startLighthouse(t *testing.T) *lighthouse {
	l := &lighthouse{lamps: map[string]standin.Object{}}
	server := httptest.NewServer(l)
	t.Cleanup(server.Close)
	l.url = server.URL
	return l
}

func (l *lighthouse) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	w.Header().Set("Content-Type", "application/json")
	id := strings.TrimPrefix(r.URL.Path, "/v1/lamps/")
	if r.Method == http.MethodPost {
		l.lastID++
		id = strconv.Itoa(l.lastID)
		l.lamps[id] = standin.Object{"id": id}
	}
	switch lamp := l.lamps[id]; {
	case r.Method == http.MethodGet && r.URL.Path == "/v1/lamps":
		_ = json.NewEncoder(w).Encode(slices.AppendSeq([]standin.Object{}, maps.Values(l.lamps)))
	case lamp == nil:
		w.WriteHeader(http.StatusNotFound)
		fmt.Fprint(w, `{"message": "no such lamp"}`)
	case r.Method == http.MethodDelete:
		delete(l.lamps, id)
		w.WriteHeader(http.StatusNoContent)
	default:
		_ = json.NewDecoder(r.Body).Decode(&lamp) // a GET has no body
		_ = json.NewEncoder(w).Encode(lamp)
	}
}

func (l *lighthouse) want(t *testing.T, lamps string) {
	t.Helper()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if got := fmt.Sprint(l.lamps); got != lamps {
		t.Fatalf("the lamps are %s, want %s", got, lamps)
	}
}
