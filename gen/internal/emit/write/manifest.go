package write

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

const (
	manifestFile   = stateFolder + "/manifest"
	manifestHeader = "discogen manifest %d\n"
	manifestFormat = 1
	// maxManifestBytes is room for millions of files.
	maxManifestBytes = 256 << 20
)

// manifest lists the files that discogen wrote. It holds no hashes, so that it changes only when
// a file comes or goes.
type manifest struct {
	paths    []string // sorted
	indexing sync.Once
	byFolded map[string]string
}

func readManifest(dir string) (*manifest, error) {
	m := &manifest{}
	path := filepath.Join(dir, manifestFile)
	data, err := text.ReadFile(path, maxManifestBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil
	} else if err != nil {
		return nil, disk.Cannot("read", path, err)
	}
	const remedy = "restore it, or delete the generated files with it"
	header, list, _ := strings.Cut(string(text.Decode(data)), "\n")
	var format int
	if _, err := fmt.Sscanf(header, manifestHeader, &format); err != nil {
		return nil, fmt.Errorf("%s:1: this is not a manifest: %s", path, remedy)
	}
	if format > manifestFormat {
		return nil, fmt.Errorf("%s has format %d, and this discogen reads up to %d: upgrade discogen",
			path, format, manifestFormat)
	}
	for i, line := range strings.Split(list, "\n") {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		if err := checkPath(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w: %s", path, i+2, err, remedy)
		}
		m.paths = append(m.paths, line)
	}
	slices.Sort(m.paths)
	return m, nil
}

// spelling returns the path as the manifest has it, whatever the letter case, or "".
func (m *manifest) spelling(path string) string {
	if _, found := slices.BinarySearch(m.paths, path); found {
		return path
	}
	m.indexing.Do(func() {
		m.byFolded = map[string]string{}
		for _, known := range m.paths {
			m.byFolded[fold(known)] = known
		}
	})
	return m.byFolded[fold(path)]
}

func (f *Folder) writeManifest(paths []string) error {
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	content := fmt.Appendf(nil, manifestHeader+"%s\n", manifestFormat, strings.Join(paths, "\n"))
	return f.writeState(manifestFile, content)
}
