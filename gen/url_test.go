package gen_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen"
)

// notes is an OpenAPI document with one resource, whose schema is given. Its first line ends as on Windows.
func notes(schema string) string {
	return "openapi: 3.0.0\r\n" + strings.ReplaceAll(`info: {title: Notes, version: "1"}
paths:
  /notes:
    post:
      requestBody: {content: {application/json: {schema: SCHEMA}}}
      responses: {"200": {description: Made., content: {application/json: {schema: SCHEMA}}}}
  /notes/{id}:
    get:
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses: {"200": {description: Found., content: {application/json: {schema: SCHEMA}}}}
`, "SCHEMA", schema)
}

func noteWith(field string) string {
	return "{type: object, properties: {id: {type: string}, " + field + ": {type: string}}}"
}

// behindLogin returns the URL, with its login, of a server that lets only that login through to the service.
func (s *service) behindLogin(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "S3CRET-user" || password != "S3CRET" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		s.Config.Handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "//", "//S3CRET-user:S3CRET@", 1)
}

func wantNoSecret(t *testing.T, shown ...any) {
	t.Helper()
	if text := fmt.Sprintf("%+v", shown); strings.Contains(text, "S3CRET") {
		t.Errorf("a secret is in %.1000s", text)
	}
}

func emptyCache(t *testing.T) {
	cached, err := filepath.Glob("discovery-cache/*.*.json")
	check(t, err)
	for _, file := range cached {
		check(t, os.Remove(file))
	}
}

func TestErrorsShowNoSecretOfAURL(t *testing.T) {
	s := startService(t)
	root := s.behindLogin(t)
	s.documents.Store("/page", "<html>Sign in</html>")
	s.documents.Store("/broken", "openapi: 3.0.0\npaths: [")
	s.documents.Store("/dangling", notes(`{$ref: "#/nowhere"}`))
	s.documents.Store("/outside", notes(`{$ref: "`+root+`/broken?key=S3CRET#/Note"}`))
	s.documents.Store("/notes", notes(noteWith("title")))
	for source, fault := range map[string]string{
		"ROOT/missing?key=S3CRET":              "/missing?key=xxxxx: the server answers 404",
		"ROOT/page?key=S3CRET":                 "/page?key=xxxxx",
		"ROOT/broken?key=S3CRET":               "/broken?key=xxxxx:",
		"ROOT/dangling?key=S3CRET":             "/dangling?key=xxxxx:",
		"ROOT/outside":                         "cannot follow the reference",
		"ROOT/notes?S3CRET ROOT/notes?S3CRET":  "is listed twice",
		"ROOT/notes?S3CRET ROOT/notes?S3CRET2": "would both be the module",
		"http://me:S3CRET/1@127.0.0.1/":        "not a URL",
		"ftp://S3CRET@127.0.0.1/":              "only http and https",
	} {
		input := gen.Input{Sources: strings.Fields(strings.ReplaceAll(source, "ROOT", root)), AllowOutsideRefs: true}
		_, err := gen.Generate(t.Context(), gen.GenerateOptions{Input: input, Out: t.TempDir(), Emit: modelOnly.Emit})
		wantError(t, err, fault)
		wantNoSecret(t, err)
	}
}

func TestAConfigWithALoginWorksAndKeepsItToItself(t *testing.T) {
	s := startService(t)
	address := s.behindLogin(t) + "/notes?key=S3CRET-key"
	s.documents.Store("/notes", notes(`{$ref: "note.yaml"}`))
	s.documents.Store("/note.yaml", noteWith("title"))
	inProject(t, fmt.Sprintf("sources: [{source: %q, allowOutsideRefs: true}]", address))
	wantNoSecret(t, fetch(t, gen.FetchOptions{}), generate(t, modelOnly))
	emptyCache(t)
	wantNoSecret(t, generate(t, modelOnly), tree(t, "out"))

	emptyCache(t)
	s.documents.Store("/notes", notes(noteWith("body")))
	_, err := gen.Generate(t.Context(), modelOnly)
	wantError(t, err, "it has changed since")
	changes := fetch(t, gen.FetchOptions{Live: true})
	wantEqual(t, "changes", 1, len(changes))
	result, diffErr := gen.Diff(t.Context(), gen.DiffOptions{Old: address, Format: "json"})
	check(t, diffErr)
	wantNoSecret(t, err, changes, string(result.Report), strings.ReplaceAll(get(t, lockFile), "S3CRET-key", ""))

	t.Chdir(t.TempDir())
	_, err = gen.Init(t.Context(), gen.Input{Sources: []string{address}})
	wantError(t, err, "put the login in .netrc")
	wantNoSecret(t, err)
	wantEqual(t, "what init wrote", map[string]string{}, tree(t, "."))
}

func TestTwoLoginsForOneURLNeverShareAPin(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tenant, _, _ := r.BasicAuth()
		fmt.Fprint(w, notes(noteWith(tenant+"Title")))
	}))
	t.Cleanup(server.Close)
	as := func(user string) string { return strings.Replace(server.URL+"/notes", "//", "//"+user+":S3CRET@", 1) }
	const two = "sources: [{source: %q, module: north}, {source: %q, module: south}]"
	for _, config := range []string{two, "sources: [{source: %q, stable: %q}]"} {
		inProject(t, fmt.Sprintf(config, as("north"), as("south")))
		_, err := gen.Fetch(t.Context(), gen.FetchOptions{})
		wantError(t, err, "/notes is also listed with another login")
		wantNoSecret(t, err)
	}

	configure(t, fmt.Sprintf(two, as("north"), as("south")+"#second"))
	wantEqual(t, "pins", 2, len(fetch(t, gen.FetchOptions{})))
	emptyCache(t)
	wantEqual(t, "modules", 2, generate(t, modelOnly).Modules)
	for _, field := range []string{"northTitle", "southTitle"} {
		wantEqual(t, "the model has "+field, true, strings.Contains(get(t, "out/model.json"), field))
	}
}

func TestALockThatHoldsALoginOpens(t *testing.T) {
	written := tree(t, "testdata/login") // by 61f3c3d
	t.Chdir(t.TempDir())
	for path, content := range written {
		put(t, path, content)
	}
	configure(t, `sources: ["http://me:S3CRET@127.0.0.1:42153/shop.json?key=S3CRET"]`)
	report := generate(t, modelOnly)
	if strings.Contains(fmt.Sprint(report.Warnings), "not in the lock") {
		t.Errorf("the pin was not found: %q", report.Warnings)
	}
	wantEqual(t, "changes", nil, fetch(t, gen.FetchOptions{}))
	wantEqual(t, "the lock", strings.ReplaceAll(written[lockFile], "me:S3CRET@", ""), get(t, lockFile))
}

func git(t *testing.T, args ...string) string {
	t.Helper()
	identity := []string{"-c", "user.name=test", "-c", "user.email=test@example.com"}
	output, err := exec.Command("git", append(identity, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %s: %v\n%s", args, err, output)
	}
	return string(output)
}

// commitAndClone moves to a fresh clone, in which Git changes line endings wherever it may.
func commitAndClone(t *testing.T) {
	git(t, "add", "--all")
	git(t, "commit", "--quiet", "--message", "Change")
	clone := t.TempDir()
	git(t, "clone", "--quiet", "--config", "core.autocrlf=true", ".", clone)
	t.Chdir(clone)
}

func TestTheUpdateInAFreshCloneAfterAURLHasChanged(t *testing.T) {
	useArchive(t)
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	s := startService(t)
	s.documents.Store("/notes", notes(noteWith("title")))
	t.Chdir(t.TempDir())
	git(t, "init", "--quiet")
	put(t, ".gitattributes", "* text=auto\n")
	_, err := gen.Init(t.Context(), gen.Input{Sources: []string{"shop", s.URL + "/notes"}, Package: "acme"})
	check(t, err)
	fetch(t, gen.FetchOptions{Release: "v0.300.0"})
	generate(t, modelOnly)
	_, err = gen.Diff(t.Context(), gen.DiffOptions{Update: true})
	check(t, err)
	commitAndClone(t)

	s.documents.Store("/notes", notes(noteWith("body")))
	checking := gen.GenerateOptions{Emit: modelOnly.Emit, Check: true}
	wantEqual(t, "drift before the update", false, generate(t, checking).Drifted())
	changes := fetch(t, gen.FetchOptions{Latest: true, DiscoveryURL: s.URL})
	if len(changes) != 2 || changes[1].New != "v0.317.0, revision 20260601" {
		t.Fatalf("changes: %v", changes)
	}
	generate(t, modelOnly)
	result, err := gen.Diff(t.Context(), gen.DiffOptions{Old: "git:HEAD", Format: "markdown"})
	check(t, err)
	if strings.Contains(string(result.Report), "could not be read again") {
		t.Errorf("the commit's document was not used:\n%s", result.Report)
	}
	for _, field := range []string{"title", "body", "size"} {
		if !strings.Contains(string(result.Report), field) {
			t.Errorf("the notes lack %s:\n%s", field, result.Report)
		}
	}
	commitAndClone(t)

	result, err = gen.Diff(t.Context(), gen.DiffOptions{}) // the pull request's check
	check(t, err)
	wantEqual(t, "the check finds the breaking change", true, result.Blocking > 0)
	s.Close()
	wantEqual(t, "drift after the update", false, generate(t, checking).Drifted())
	wantEqual(t, "committed documents", 1, strings.Count(git(t, "ls-files", "discovery-cache/*.*.json"), "\n"))
	wantEqual(t, "exceptions for documents", 1, strings.Count(get(t, "discovery-cache/.gitignore"), "!/document"))
}

func TestLatestKeepsEachSourceWhereItIs(t *testing.T) {
	useArchive(t)
	s := startService(t)
	s.documents.Store("/shop", document("shop", "v1", "20260801", "weight"))
	s.documents.Store("/notes", notes(noteWith("title")))
	inProject(t, "sources: [shop, "+s.URL+"/notes]")
	fetch(t, gen.FetchOptions{Live: true, DiscoveryURL: s.URL})

	t.Setenv("GOPROXY", "off") // neither source needs a release
	s.documents.Store("/shop", document("shop", "v1", "20260901", "height"))
	changes := fetch(t, gen.FetchOptions{Latest: true, DiscoveryURL: s.URL})
	if len(changes) != 1 || !strings.HasSuffix(changes[0].New, "revision 20260901") {
		t.Errorf("changes: %v", changes)
	}
}
