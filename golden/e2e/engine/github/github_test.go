package github_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// awkward is a config's path that YAML, GitHub and a shell would each act on.
const awkward = `a: #${{ secrets.X }} $(exit 1)/'b"${{ x }}; exit 1.yaml`

func (h *hub) discogen(config string, args ...string) {
	h.t.Helper()
	h.run(h.clone, harness.Discogen(h.t), append(args, "--config", config)...)
}

func (h *hub) edit(file, old, with string) {
	h.t.Helper()
	path := filepath.Join(h.clone, file)
	harness.Write(h.t, path, strings.Replace(harness.Read(h.t, path), old, with, 1))
}

func expectText(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%.2000s", what, part, text)
		}
	}
}

func TestActionlintFindsNothing(t *testing.T) {
	t.Parallel()
	harness.Run(t, "", nil, "shellcheck", "--version") // or actionlint would pass over the scripts
	for _, config := range []string{"discogen.yaml", awkward} {
		h := newHub(t)
		h.discogen(config, "init", "pubsub", "--package", "acme")
		expectText(t, "actionlint", h.run(h.clone, harness.Tool(t, "bin/actionlint"), "-verbose"),
			"Found 0 errors in 3 files")
	}
}

func TestTheWeeklyUpdate(t *testing.T) {
	t.Parallel()
	h := newHub(t)
	h.discogen(awkward, "init", "redis", "--package", "acme")
	h.edit(awkward, "# emit: [", "emit: [schema] # ")
	h.discogen(awkward, "generate")
	h.push()
	update := func() (*run, string) {
		r := h.start("update")
		return r, r.succeeds("update", r.work)
	}
	_, output := update()
	expectText(t, "a quiet week", output, "has not changed")

	h.discogen(awkward, "fetch", "--release", "v0.249.0")
	h.discogen(awkward, "generate")
	h.push()
	r, _ := update()
	expectText(t, "gh's log", h.ghLog(), "pr create --head discogen-update --base main")
	expectText(t, "the notes", harness.Read(t, filepath.Join(r.temp, "notes.md")), "redis.Cluster")
	expectText(t, "the branch", h.git("diff", "--name-only", "main", "discogen-update"), "lock.json", "schema.json")

	branch := h.git("rev-parse", "discogen-update")
	_, output = update()
	expectText(t, "the next week", output, "still open")
	if h.git("rev-parse", "discogen-update") != branch {
		t.Error("the branch of an open pull request was replaced")
	}
}

func TestCheckAndRelease(t *testing.T) {
	t.Parallel()
	const config = "discogen.yaml"
	h := newHub(t)
	h.discogen(config, "init", "pubsub", "--package", "acme")
	h.edit(config, "# publisher:", "publisher:")
	h.discogen(config, "generate")
	h.run(filepath.Join(h.clone, "out", "go"), "go", "mod", "init", repositoryPath+"/out/go")
	h.push()
	r := h.start("check")
	r.succeeds("check", r.work)

	r = h.start("release")
	r.succeeds("tag", r.work)
	r.succeeds("plugin", filepath.Join(r.temp, "release"))
	expectText(t, "gh's log", h.ghLog(), "release create v0.1.0 ", "plugin/pulumi-resource-acme-v0.1.0-checksums.txt",
		"plugin/pulumi-resource-acme-v0.1.0-"+runtime.GOOS+"-"+runtime.GOARCH+".tar.gz", "--prerelease=false")
	files := h.git("ls-tree", "-r", "--name-only", "v0.1.0")
	expectText(t, "the release", files, "\ndocs/_index.md\n", "\ngolden/baseline/model.txt\n")
	if strings.Contains(files, "out/dist") {
		t.Error("the archives are committed")
	}
	expectGoDownloadsTheSDK(t, h)

	released := h.git("show-ref")
	h.start("release").fails("tag", "already exists")
	if h.git("show-ref") != released {
		t.Error("a second release of the version moved a branch or a tag")
	}

	h.run(h.clone, "git", "pull", "--quiet", "origin", "main")
	harness.Write(t, filepath.Join(h.clone, "overrides", "less.yaml"), "resources: {Snapshot: {exclude: true}}\n")
	h.push()
	h.start("check").fails("check", "is out of date")
	h.discogen(config, "generate")
	h.push()
	h.start("check").fails("check", "pubsub.Snapshot")
	h.start("release").fails("tag", "pubsub.Snapshot")
}

func expectGoDownloadsTheSDK(t *testing.T, h *hub) {
	t.Helper()
	cache := t.TempDir()
	env := append([]string{"GOPRIVATE=" + repositoryPath, "GOMODCACHE=" + cache, "GOFLAGS=-modcacherw"}, h.env...)
	harness.Run(t, os.TempDir(), env, "go", "mod", "download", repositoryPath+"/out/go@v0.1.0")
	harness.Read(t, filepath.Join(cache, repositoryPath, "out", "go@v0.1.0", "pubsub", "topic.go"))
}
