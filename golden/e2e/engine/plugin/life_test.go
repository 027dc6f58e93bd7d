package plugin_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/standin"
)

func topic(name, more string) string {
	return fmt.Sprintf(`%s: {type: "google:pubsub:Topic", properties: {name: %[1]s}%s}`, name, more)
}

func cache(size int) string {
	return fmt.Sprintf(`cache: {type: "google:redis:Instance", properties: `+
		`{instanceId: cache, tier: BASIC, memorySizeGb: %d, deletionPolicy: DELETE}}`, size)
}

func lamp(properties, more string) string {
	return `lamp: {type: "lighthouse:lighthouse:Lamp", properties: {name: north, ` + properties + `}` + more + `}`
}

func TestTwoPackagesLiveWithoutTheirSources(t *testing.T) {
	p, api := start(t), startLighthouse(t)
	if err := os.CopyFS(filepath.Join(p.Dir(), "sources"), os.DirFS(documents)); err != nil {
		t.Fatal(err)
	}
	// The plugin downloads Google's documents itself. The proxy is a folder.
	p.Env = append(p.Env, "GOMODCACHE="+filepath.Join(p.Dir(), "modules"), "GOSUMDB=off",
		"GOPROXY=file://"+filepath.ToSlash(moduleCache(t))+"/cache/download")
	p.Pulumi("package", "add", "discogen", "redis", "pubsub")
	p.Pulumi("package", "add", "discogen", "./sources/lighthouse.yaml", "--", "--overrides", "./sources/overrides.yaml")
	p.Pulumi("config", "set", "lighthouse:endpoint", api.url)
	p.remove("sources", "modules")
	p.Env = append(p.Env, "GOPROXY=off")

	p.Up(p.with(topic("events", ""), cache(1), lamp("coast: east, watts: 40", "")), engine.Changes{"create": 4})
	api.want(t, "map[1:map[coast:east id:1 name:north watts:40]]")

	// The override says that a lamp cannot move.
	p.Up(p.with(topic("events", ""), cache(2), lamp("coast: west, watts: 40", "")),
		engine.Changes{"update": 1, "replace": 1})
	api.want(t, "map[2:map[coast:west id:2 name:north watts:40]]")

	const path = "projects/demo/locations/r1/instances/cache"
	p.google.Edit(path, func(instance standin.Object) { instance["memorySizeGb"] = 5 })
	p.Refresh()
	p.Up(p.with(topic("events", ""), cache(2), lamp("coast: west, watts: 60", "")), engine.Changes{"update": 2})
	api.want(t, "map[2:map[coast:west id:2 name:north watts:60]]")
	if size := fmt.Sprint(p.google.Resources()[path]["memorySizeGb"]); size != "2" {
		t.Errorf("the cache has %s GB", size)
	}

	p.remove("sdks") // the state has the parameters too
	p.Destroy()
	api.want(t, "map[]")
	if left := p.google.Resources(); len(left) > 0 {
		t.Errorf("destroy left %v", left)
	}
}

func TestAStackMovesBetweenThePluginAndABuiltProvider(t *testing.T) {
	p := start(t)
	resources := []string{
		topic("events", ""), cache(1), topic("audit", `, options: {provider: "${own}"}`),
		`own: {type: "pulumi:providers:google", properties: {project: other, accessToken: any, endpoint: "` +
			p.google.URL + `"}}`,
	}
	if said := p.Pulumi("package", "add", "discogen", "pubsub"); !strings.Contains(said, "is named google") {
		t.Errorf("the plugin does not say which name it chose:\n%s", said)
	}
	p.Up(p.with(resources[0]), engine.Changes{"create": 2})

	// The package gains an API under the same version, and the refresh starts a provider that lacks it.
	p.Pulumi("package", "add", "discogen", "pubsub", "redis")
	p.Up("options: {refresh: always}\n"+p.with(resources...), engine.Changes{"create": 3})
	writes := p.writes()

	p.remove("sdks")
	p.Write("Pulumi.yaml", emptyProject)
	p.Pulumi("plugin", "install", "resource", "google", "0.1.0", "--file", built.Provider(t))
	p.Pulumi("package", "add", "google")
	p.Up(p.with(resources...), engine.Changes{"update": 1}) // the provider called own
	if state := p.Pulumi("stack", "export"); strings.Contains(state, "parameterization") {
		t.Error("the state still has the parameter")
	}

	p.Write("Pulumi.yaml", emptyProject)
	p.Pulumi("package", "add", "discogen", "pubsub", "redis")
	p.Up(p.with(resources...), engine.Changes{"update": 1})
	if p.writes() != writes {
		t.Errorf("the moves wrote to the server: %v", p.google.Requests(""))
	}
}

func TestWhatIsListedCanBeImported(t *testing.T) {
	p, api := start(t), startLighthouse(t)
	document := filepath.Join(documents, "lighthouse.yaml")
	p.Pulumi("package", "add", "discogen", "redis", "pubsub")
	p.Pulumi("package", "add", "discogen", document)
	p.Pulumi("config", "set", "lighthouse:endpoint", api.url)
	const stays = ", options: {retainOnDelete: true}"
	p.Up(p.with(topic("aaa", stays), topic("bbb", stays), topic("ccc", stays), lamp("", stays)),
		engine.Changes{"create": 5})
	p.Destroy()

	// The stand-in has two topics on a page.
	flags := []string{"--project", "demo", "--google:endpoint", p.google.URL, "--google:access-token", "any"}
	topics := p.list("discogen redis pubsub", "google:pubsub:Topic", flags...)
	want := []string{"projects/demo/topics/aaa", "projects/demo/topics/bbb", "projects/demo/topics/ccc"}
	if !slices.Equal(topics, want) {
		t.Fatalf("the plugin lists %q", topics)
	}
	got := p.list(built.Provider(t), "google:pubsub:Topic", append(flags, "--count", "2")...)
	if !slices.Equal(got, want[:2]) {
		t.Errorf("the built provider lists %q", got)
	}
	lamps := p.list("discogen "+document, "lighthouse:lighthouse:Lamp", "--lighthouse:endpoint", api.url)
	if len(lamps) != 1 {
		t.Fatalf("the plugin lists %q", lamps)
	}

	importing := func(id string) string { return ", options: {import: " + id + "}" }
	p.Up(p.with(topic("aaa", importing(topics[0])), lamp("", importing(lamps[0]))),
		engine.Changes{"create": 1, "import": 2})

	// An import file can use a package that the stack has already.
	p.Write("import.json", `{"resources": [`+
		`{"type": "google:pubsub/topic:Topic", "version": "0.1.0", "name": "ccc", "id": "`+topics[2]+`"}]}`)
	code := p.Pulumi("import", "--file", "import.json", "--yes", "--skip-preview")
	if !strings.Contains(code, "name: ccc") {
		t.Errorf("import wrote no code for the topic:\n%s", code)
	}
}

func TestErrorsAreClear(t *testing.T) {
	p := start(t)
	p.PulumiFails(`has no API "redsi"; did you mean "redis"?`, "package", "add", "discogen", "redsi")
	p.Write("broken.yaml", "openapi: 3.0.3\npaths: [\n")
	p.PulumiFails("broken.yaml:", "package", "add", "discogen", "./broken.yaml")
	p.PulumiFails("The discogen plugin makes a package of the sources", "package", "add", "discogen")

	p.Write("sdks/google/google-0.1.0.yaml", "packageDeclarationVersion: 1\nname: discogen\nversion: 0.0.0\n"+
		"parameterization: {name: google, version: 0.1.0, value: "+
		base64.StdEncoding.EncodeToString([]byte("discogen 2\n"))+"}\n")
	p.PreviewFails(p.with(topic("events", "")), "a newer release made the package's parameter", "upgrade the discogen")
}

func TestTheTrial(t *testing.T) {
	t.Parallel()
	path := "PATH=" + harness.Tool(t, "bin") + string(os.PathListSeparator) + os.Getenv("PATH")
	output := harness.Run(t, harness.Repo("golden", "e2e"), []string{path}, "go", "run", "./try")
	for _, part := range []string{"+ 4 created", "200 PUT /v1/projects/demo/topics/events-", "- 4 deleted"} {
		if !strings.Contains(output, part) {
			t.Fatalf("the trial does not show %q:\n%s", part, output)
		}
	}
}
