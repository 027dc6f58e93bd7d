// Package workflow uses discogen as a provider's maintainer does, from outside the checkout.
package workflow

import (
	"bytes"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/discogen/discogen/golden/e2e/harness"
)

const (
	modulePath = "github.com/discogen/discogen"
	toolPath   = modulePath + "/cmd/discogen"
)

// repo is a new provider repository, with the environment that its maintainer works in.
type repo struct {
	t   *testing.T
	dir string
	env []string
}

func newRepo(t *testing.T, env ...string) repo {
	r := repo{t, t.TempDir(), append(env, "GOWORK=off")}
	r.run("go", "mod", "init", "example.com/acme")
	return r
}

func (r repo) run(command ...string) string {
	r.t.Helper()
	return harness.Run(r.t, r.dir, r.env, command[0], command[1:]...)
}

// mainJob sets the repository up for redis and generates its package.
func (r repo) mainJob(discogen ...string) {
	r.t.Helper()
	r.run(append(discogen, "init", "redis", "--package", "acme")...)
	if output := r.run("go", "generate", "./..."); strings.Count(output, "\n") != 1 {
		r.t.Errorf("success is not one line:\n%s", output)
	}
	for _, file := range []string{
		"schema.json", "python/pulumi_acme/redis/cluster.py", "typescript/redis/cluster.ts", "go/redis/cluster.go",
	} {
		harness.Read(r.t, filepath.Join(r.dir, "out", file))
	}
}

func TestBuiltBinary(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "discogen")
	check(t, os.WriteFile(binary, []byte(harness.Read(t, harness.Discogen(t))), 0o755))
	r := newRepo(t, "PATH="+filepath.Dir(binary)+string(os.PathListSeparator)+os.Getenv("PATH"))
	r.mainJob(binary)

	// go generate has listed the Go files that this run removes.
	config := filepath.Join(r.dir, "discogen.yaml")
	harness.Write(t, config, strings.Replace(harness.Read(t, config), "- redis", "- tpu", 1))
	r.run(binary, "fetch")
	r.run("go", "generate", "./...")
	if _, err := os.Stat(filepath.Join(r.dir, "out", "go", "redis")); err == nil {
		t.Error("the removed source's Go package is left")
	}
}

func TestModuleZip(t *testing.T) {
	version, proxy := privateVersion(t), t.TempDir()
	source := snapshot(t)
	var archive bytes.Buffer
	check(t, zip.CreateFromDir(&archive, module.Version{Path: modulePath, Version: version}, source))
	stem := filepath.Join(proxy, modulePath, "@v", version)
	harness.Write(t, stem+".zip", archive.String())
	harness.Write(t, stem+".mod", harness.Read(t, filepath.Join(source, "go.mod")))
	harness.Write(t, stem+".info", `{"Version": "`+version+`"}`)
	harness.Write(t, filepath.Join(filepath.Dir(stem), "list"), version)

	r := newRepo(t, "GOPROXY=file://"+proxy+","+cacheFirst(t), "GOSUMDB=off")
	r.run("go", "get", modulePath+"@"+version)
	r.run("go", "get", "-tool", toolPath+"@"+version)
	r.mainJob("go", "tool", "discogen")
	if got := r.run("go", "tool", "discogen", "--version"); !strings.Contains(got, version) {
		t.Errorf("--version prints %q, want %s", got, version)
	}
	r.run("go", "mod", "tidy")
	r.run("go", "vet", "./...")
	r.run("go", "tool", "discogen", "generate", "--check")
}

func TestGitURL(t *testing.T) {
	version, source := privateVersion(t), snapshot(t)
	git := []string{"GIT_CONFIG_GLOBAL=" + filepath.Join(t.TempDir(), "gitconfig"), "GIT_ALLOW_PROTOCOL=file"}
	for _, args := range [][]string{
		{"config", "--global", "user.name", "test"},
		{"config", "--global", "user.email", "test@example.com"},
		{"config", "--global", "url.file://" + source + ".insteadOf", "https://" + modulePath},
		{"init", "--quiet"}, {"add", "--all", "--force"}, {"commit", "--quiet", "--message", "Snapshot"},
		{"tag", version},
	} {
		harness.Run(t, source, git, "git", args...)
	}
	r := newRepo(t, append(git, "GOPRIVATE="+modulePath, "GOPROXY="+cacheFirst(t), "GOSUMDB=off")...)
	r.run("go", "get", "-tool", toolPath+"@"+version)
	r.mainJob("go", "tool", "discogen")
}

func TestThisRepository(t *testing.T) {
	r := repo{t, harness.Repo(), nil}
	lock := harness.Read(t, harness.Repo("discovery-cache", "lock.json"))
	output := r.run("go", "generate", "./...")
	if !strings.Contains(output, "gcp ") || strings.Contains(output, "not in the lock") {
		t.Errorf("go generate prints:\n%s", output)
	}
	harness.Read(t, harness.Repo("out", "python", "pulumi_gcp", "compute", "reservation.py"))
	if harness.Read(t, harness.Repo("discovery-cache", "lock.json")) != lock {
		t.Error("generate changed the lock")
	}
}

// snapshot copies the files of the checkout that a commit would hold.
func snapshot(t *testing.T) string {
	dir := t.TempDir()
	list := harness.Run(t, harness.Repo(), nil, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for file := range strings.SplitSeq(list, "\x00") {
		if info, err := os.Lstat(harness.Repo(file)); err == nil && info.Mode().IsRegular() {
			harness.Write(t, filepath.Join(dir, file), harness.Read(t, harness.Repo(file)))
		}
	}
	return dir
}

func goEnv(t *testing.T, name string) string {
	return strings.TrimSpace(harness.Run(t, "", nil, "go", "env", name))
}

// cacheFirst is a GOPROXY that asks the usual one only for what is not in the module cache.
func cacheFirst(t *testing.T) string {
	return "file://" + filepath.Join(goEnv(t, "GOMODCACHE"), "cache", "download") + "," + goEnv(t, "GOPROXY")
}

// privateVersion returns a version of discogen that is this test's alone, since Go remembers what a
// version held, and takes it out of the module cache afterwards. A cache of the test's own would
// have every dependency compiled again.
func privateVersion(t *testing.T) string {
	version := "v0.0.1-test" + strings.ToLower(rand.Text()[:12])
	cache := goEnv(t, "GOMODCACHE")
	forget := func() {
		paths, _ := filepath.Glob(filepath.Join(cache, "cache", "download", modulePath, "@v", version+".*"))
		paths = append(paths, filepath.Join(cache, modulePath+"@"+version))
		clones, _ := filepath.Glob(filepath.Join(cache, "cache", "vcs", "*.info"))
		for _, info := range clones {
			if strings.HasSuffix(strings.TrimSpace(harness.Read(t, info)), modulePath) {
				paths = append(paths, info, strings.TrimSuffix(info, ".info"))
			}
		}
		for _, path := range paths {
			_ = filepath.WalkDir(path, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o755) })
			check(t, os.RemoveAll(path))
		}
	}
	forget()
	t.Cleanup(forget)
	return version
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
