package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

const (
	attributesFile = ".gitattributes"
	attributes     = "# The lock holds these documents' hashes, so Git must leave their line endings alone.\n" +
		"*.*.json -text\n"
)

// KeepInGit has Git take the documents that came from a URL, since those cannot be had again once they change.
// It keeps an exception for each in the cache's .gitignore, if there is one, and leaves the other lines alone.
func (l *Lock) KeepInGit(dir string) error {
	var kept []string
	for _, pin := range l.Pins {
		if pin.URL != "" {
			kept = append(kept, pin.cacheName())
		}
	}
	if len(kept) > 0 {
		err := disk.WriteNew(filepath.Join(dir, attributesFile), []byte(attributes))
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
		kept = append(kept, attributesFile)
	}
	path := filepath.Join(dir, ".gitignore")
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return disk.Write(path, []byte(withExceptions(string(old), kept)))
}

// withExceptions returns a .gitignore that excepts the given files, and no other document.
func withExceptions(ignore string, names []string) string {
	missing := slices.Compact(slices.Sorted(slices.Values(names)))
	var lines strings.Builder
	for line := range strings.Lines(ignore) {
		name, isException := strings.CutPrefix(strings.TrimSpace(line), "!/")
		if i := slices.Index(missing, name); isException && i >= 0 {
			missing = slices.Delete(missing, i, i+1)
		} else if isException && cacheNameForm.MatchString(name) {
			continue
		}
		lines.WriteString(strings.TrimSuffix(line, "\n") + "\n")
	}
	for _, name := range missing {
		lines.WriteString("!/" + name + "\n")
	}
	return lines.String()
}
