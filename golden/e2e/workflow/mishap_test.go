//go:build unix

package workflow

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Between these two packages some files come, some go and some change.
var (
	oldPackage = []string{"pubsub", "tpu", "--package", "acme"}
	newPackage = []string{"pubsub:v1beta2", "redis", "--package", "acme"}
)

// tree returns the content of the generated files in dir.
func tree(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if path == ".discogen" {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() {
			files[path] = harness.Read(t, filepath.Join(dir, path))
		}
		return err
	}))
	return files
}

func generating(t *testing.T, out string, args ...string) *exec.Cmd {
	return exec.Command(harness.Discogen(t), append([]string{"generate", "--out", out}, args...)...)
}

func TestKilledOrRunTwiceAtOnce(t *testing.T) {
	out := harness.Generate(t, oldPackage...)
	before, after := tree(t, out), tree(t, harness.Generate(t, newPackage...))
	// Each run is killed as soon as it has reached a step.
	manifest := harness.Read(t, filepath.Join(out, ".discogen", "manifest"))
	exists := func(path string) bool {
		_, err := os.Stat(filepath.Join(out, path))
		return err == nil
	}
	for step, reached := range map[string]func() bool{
		"staging":  func() bool { return exists(".discogen/stage/python") },
		"claiming": func() bool { return harness.Read(t, filepath.Join(out, ".discogen", "manifest")) != manifest },
		"removing": func() bool { return !exists("go/tpu") },
		"moving":   func() bool { return exists("go/redis") },
	} {
		run := generating(t, out, newPackage...)
		check(t, run.Start())
		for deadline := time.Now().Add(time.Minute); !reached() && time.Now().Before(deadline); {
			time.Sleep(100 * time.Microsecond)
		}
		_ = run.Process.Kill() // it may have finished
		_ = run.Wait()
		for path, content := range tree(t, out) {
			if content != before[path] && content != after[path] {
				t.Errorf("killed while %s, it left %s half written", step, path)
			}
		}
		check(t, generating(t, out, oldPackage...).Run())
		if !maps.Equal(tree(t, out), before) {
			t.Errorf("the run after one killed while %s did not mend the tree", step)
		}
	}

	runs := []*exec.Cmd{
		generating(t, out, newPackage...), generating(t, out, oldPackage...), generating(t, out, newPackage...),
	}
	for _, run := range runs {
		check(t, run.Start())
	}
	for _, run := range runs {
		check(t, run.Wait())
	}
	if got := tree(t, out); !maps.Equal(got, before) && !maps.Equal(got, after) {
		t.Error("runs at once left a mix of their output")
	}
}

// A limit on the size of files makes a write fail part of the way, as a full disk does.
func TestFullDisk(t *testing.T) {
	out := harness.Generate(t, oldPackage...)
	limited := exec.Command("sh",
		append([]string{"-c", `ulimit -f 40 && exec "$@"`, "sh"}, generating(t, out, newPackage...).Args...)...)
	wantRefusal(t, limited, out, "cannot write to "+out, "file too large")
}

func TestReadOnlyFolder(t *testing.T) {
	// Root may write anywhere, so then another user makes the runs, in a folder that it can reach.
	dir, err := os.MkdirTemp("", "read-only")
	check(t, err)
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	check(t, os.Chmod(dir, 0o777))
	check(t, os.WriteFile(filepath.Join(dir, "discogen"), []byte(harness.Read(t, harness.Discogen(t))), 0o755))
	harness.Write(t, filepath.Join(dir, "shop.json"), harness.Read(t, harness.Repo("gen", "testdata", "shop.json")))
	command := func(name string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(dir, "discogen"), "generate", "shop.json", "--package", name)
		cmd.Dir = dir
		if os.Getuid() == 0 {
			const nobody = 65534
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		return cmd
	}
	check(t, command("old").Run())
	for _, folder := range []string{"out/typescript/shop", "out/.discogen", "out"} {
		check(t, os.Chmod(filepath.Join(dir, folder), 0o555))
		wantRefusal(t, command("new"), filepath.Join(dir, "out"), "cannot write to out", "permission denied")
		check(t, os.Chmod(filepath.Join(dir, folder), 0o755))
	}
}

// wantRefusal runs a command that has to fail with one line, and leave the folder as it was.
func wantRefusal(t *testing.T, cmd *exec.Cmd, out string, parts ...string) {
	t.Helper()
	before := tree(t, out)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 2 || strings.Count(string(output), "\n") != 1 {
		t.Errorf("got %v with:\n%s", err, output)
	}
	wantText(t, "the message", string(output), parts...)
	if !maps.Equal(tree(t, out), before) {
		t.Error("the output folder has changed")
	}
	if _, err := os.Stat(filepath.Join(out, ".discogen", "stage")); err == nil {
		t.Error("the staged files are left")
	}
}
