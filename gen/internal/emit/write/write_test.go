package write

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

type files = map[string]string

func spareNone(string) bool { return false }

// stage opens dir and plans one batch of files, or reuses the last of that key.
func stage(t *testing.T, dir, key string, content files) (*Plan, error) {
	t.Helper()
	f, err := Open(t.Context(), dir, nil)
	if err != nil {
		return nil, err
	}
	if key == "" || !f.Reuse(key, new(any)) {
		batch := f.Batch(key)
		for _, path := range slices.Sorted(maps.Keys(content)) {
			if err := batch.Add(path, []byte(content[path])); err != nil {
				f.Close()
				return nil, err
			}
		}
	}
	plan, err := f.Plan(spareNone)
	if err != nil {
		f.Close()
	}
	return plan, err
}

func try(t *testing.T, dir, key string, content files) error {
	t.Helper()
	plan, err := stage(t, dir, key, content)
	if err != nil {
		return err
	}
	defer plan.folder.Close()
	return plan.Commit()
}

func commit(t *testing.T, dir string, content files) {
	t.Helper()
	check(t, try(t, dir, "", content))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

func put(t *testing.T, dir, path, content string) {
	t.Helper()
	check(t, disk.Create(filepath.Join(dir, path), []byte(content)))
}

func wantTree(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if path == stateFolder {
			return fs.SkipDir
		}
		if err == nil && entry.Type().IsRegular() {
			var content []byte
			content, err = os.ReadFile(filepath.Join(dir, path))
			got[path] = string(content)
		}
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the folder (-want +got):\n%s", diff)
	}
}

func TestTouchesOnlyItsOwnChangedFiles(t *testing.T) {
	dir := t.TempDir()
	commit(t, dir, files{"same": "1", "changed": "1", "a/stale": "1", "a/edited": "1", "b/c/stale": "1", "Case": "1",
		"grows": "1"})
	put(t, dir, "a/mine", "mine")
	put(t, dir, "a/edited", "by hand")
	put(t, dir, "changed", "by hand")
	before, err := os.Stat(filepath.Join(dir, "same"))
	check(t, err)

	commit(t, dir, files{"same": "1", "changed": "2", "new/file": "2", "case": "1", "grows/up": "2"})
	wantTree(t, dir, files{"same": "1", "changed": "2", "new/file": "2", "case": "1", "grows/up": "2",
		"a/mine": "mine"})
	after, _ := os.Stat(filepath.Join(dir, "same"))
	if !os.SameFile(before, after) || !before.ModTime().Equal(after.ModTime()) {
		t.Error("an unchanged file was written")
	}
	if _, err := os.Stat(filepath.Join(dir, "b")); err == nil {
		t.Error("an emptied folder is left")
	}

	// Once removed, a path is no longer its own.
	put(t, dir, "a/stale", "mine now")
	wantError(t, try(t, dir, "", files{"a/stale": "3"}), "refusing to overwrite")
}

func TestRefusesToOverwriteOthers(t *testing.T) {
	dir := t.TempDir()
	existing := files{"mine": "mine", "identical": "1", "marked": "# " + emit.Notice}
	for path, content := range existing {
		put(t, dir, path, content)
	}
	wantError(t, try(t, dir, "", files{"mine": "1", "other": "1"}), filepath.Join(dir, "mine"))
	wantError(t, try(t, dir, "", files{"mine/below": "1"}), "mine")
	wantTree(t, dir, existing)
	if _, err := os.Stat(filepath.Join(dir, stateFolder)); err == nil {
		t.Error("a failed run left its state")
	}
	commit(t, dir, files{"identical": "1", "marked": "2"})
	wantTree(t, dir, files{"mine": "mine", "identical": "1", "marked": "2"})
}

func TestRefusesUnsafePaths(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "deep", "out")
	for _, path := range []string{
		"../up", "a/../../up", "/root", "", ".", "a//b", `a\b`, "C:x", "a\nb", "a\x00", "dot.", ".discogen/manifest",
		"a/.GIT/config",
		strings.Repeat("x", 256), "nul", "a/CON.py", "com1.ts/b",
	} {
		if try(t, dir, "", files{path: "x"}) == nil {
			t.Errorf("%q was written", path)
		}
	}
	wantError(t, try(t, dir, "", files{"a/File": "1", "a/file": "2"}), "a/File and a/file differ only in letter case")
	wantError(t, try(t, dir, "", files{"A/one": "1", "a/two": "2"}), "A and a differ only in letter case")
	if entries, _ := os.ReadDir(parent); len(entries) > 0 {
		t.Errorf("the failed runs left %s", entries[0].Name())
	}
}

func TestDoesNotFollowLinks(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	commit(t, dir, files{"a/file": "1", "link": "1"})
	put(t, outside, "file", "precious")
	check(t, os.Remove(filepath.Join(dir, "link")))
	check(t, os.Symlink(filepath.Join(outside, "file"), filepath.Join(dir, "link")))
	commit(t, dir, files{"a/file": "1", "link": "2"})

	check(t, os.RemoveAll(filepath.Join(dir, "a")))
	check(t, os.Symlink(outside, filepath.Join(dir, "a")))
	wantError(t, try(t, dir, "", files{"a/file": "2"}), "is a file or a link")
	wantError(t, try(t, dir, "", files{"other": "2"}), "is a file or a link")

	linked := t.TempDir()
	put(t, outside, "stage/file", "precious")
	check(t, os.Symlink(outside, filepath.Join(linked, stateFolder)))
	wantError(t, try(t, linked, "", files{"file": "1"}), "is a file or a link")
	wantTree(t, outside, files{"file": "precious", "stage/file": "precious"})
}

func TestManifest(t *testing.T) {
	dir := t.TempDir()
	for content, fault := range map[string]string{
		"discogen manifest 2\n":           "has format 2, and this discogen reads up to 1",
		"<<<<<<< HEAD\n":                  "manifest:1: this is not a manifest",
		"discogen manifest 1\na\n../up\n": `manifest:3: "../up" is not a plain path`,
	} {
		put(t, dir, manifestFile, content)
		wantError(t, try(t, dir, "", files{"a": "1"}), fault)
	}
	put(t, dir, manifestFile, "\ufeffdiscogen manifest 1\r\n\r\nstale\r\n")
	put(t, dir, "stale", "1")
	commit(t, dir, files{"a": "1"})
	wantTree(t, dir, files{"a": "1"})
}

// The second run of each pair gives other content under the same key, which shows whether it was skipped.
func TestReuse(t *testing.T) {
	sameSizeAndTime := func(dir string) {
		info, err := os.Stat(filepath.Join(dir, "a"))
		check(t, err)
		put(t, dir, "a", "X")
		check(t, os.Chtimes(filepath.Join(dir, "a"), time.Time{}, info.ModTime()))
	}
	for name, test := range map[string]struct {
		disturb func(dir string)
		want    string
	}{
		"untouched":       {func(string) {}, "1"},
		"saved unchanged": {func(dir string) { put(t, dir, "a", "1") }, "1"},
		"edited":          {sameSizeAndTime, "2"},
		"deleted":         {func(dir string) { check(t, os.Remove(filepath.Join(dir, "a"))) }, "2"},
		"with a damaged index": {
			func(dir string) { put(t, dir, cacheIndex, `{"format": 1, "batches": {"key": null}}`) }, "2",
		},
		"edited, then copied": {func(dir string) {
			sameSizeAndTime(dir)
			later := time.Now().Add(time.Second).Truncate(time.Millisecond).Add(time.Microsecond)
			check(t, os.Chtimes(filepath.Join(dir, cacheIndex), time.Time{}, later))
		}, "2"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			check(t, try(t, dir, "key", files{"a": "1"}))
			test.disturb(dir)
			check(t, try(t, dir, "key", files{"a": "2"}))
			wantTree(t, dir, files{"a": test.want})
		})
	}
}

func TestMendsAfterAnInterruptedCommit(t *testing.T) {
	dir := t.TempDir()
	check(t, try(t, dir, "old", files{"changed": "1", "stale": "1"}))
	plan, err := stage(t, dir, "new", files{"added": "2", "changed": "2", "late/file": "2"})
	check(t, err)
	put(t, dir, "late", "in the way") // stops the commit after it has moved the other two
	if plan.Commit() == nil {
		t.Fatal("the commit went through")
	}
	plan.folder.release() // as a killed run does, it leaves its stage
	check(t, os.Remove(filepath.Join(dir, "late")))

	check(t, try(t, dir, "old", files{"changed": "1", "stale": "1"}))
	wantTree(t, dir, files{"changed": "1", "stale": "1"})
}

func TestSecondRunWaits(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	first, err := Open(t.Context(), dir, nil)
	check(t, err)
	waited := false
	second, err := Open(t.Context(), dir, func() {
		waited = true
		first.Close() // removes the folder, lock and all
	})
	check(t, err)
	defer second.Close()
	if _, err := os.Stat(filepath.Join(dir, stateFolder, "lock")); err != nil || !waited {
		t.Errorf("waited: %v; the lock: %v", waited, err)
	}
}
