package write

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"

	"github.com/discogen/discogen/gen/internal/plumbing/unified"
)

// Plan is how the folder differs from what was generated. Each list is sorted.
type Plan struct {
	Missing, Changed, Stale []string
	Unchanged               int

	folder *Folder
	owned  []string // the manifest to be
}

// Plan compares the folder with the batches. A file that an earlier run wrote and this one did not
// is stale, unless spare says that this run is not about it.
func (f *Folder) Plan(spare func(path string) bool) (*Plan, error) {
	slices.SortFunc(f.files, func(a, b file) int { return cmp.Compare(a.path, b.path) })
	folders, err := checkDistinct(f.files)
	if err != nil {
		return nil, err
	}
	p := &Plan{folder: f}
	for _, file := range f.files {
		if isAside(file.path) {
			continue
		}
		p.owned = append(p.owned, file.path)
		switch {
		case !file.staged:
			p.Unchanged++
		case file.existed:
			p.Changed = append(p.Changed, file.path)
		default:
			p.Missing = append(p.Missing, file.path)
		}
	}
	for _, old := range f.owned.paths {
		if f.generated(old) {
			continue
		}
		if spare(old) {
			p.owned = append(p.owned, old)
		} else if info, err := os.Lstat(f.onDisk(old)); err == nil && !info.IsDir() {
			p.Stale = append(p.Stale, old)
			for dir := path.Dir(old); dir != "."; dir = path.Dir(dir) {
				folders = append(folders, dir)
			}
		}
	}
	slices.Sort(p.Stale)
	p.Stale = slices.Compact(p.Stale)
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		if err := checkFolder(f.onDisk(folder)); err != nil && !slices.Contains(p.Stale, folder) {
			return nil, err
		}
	}
	return p, nil
}

func (f *Folder) generated(path string) bool {
	_, found := slices.BinarySearchFunc(f.files, path, func(f file, path string) int {
		return cmp.Compare(f.path, path)
	})
	return found
}

// checkFolder refuses to go through a file, or a link, which could lead out of the output folder.
func checkFolder(path string) error {
	if info, err := os.Lstat(path); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file or a link, where discogen needs a folder: move it away", path)
	}
	return nil
}

// Diffs returns the start of a unified diff for the first of the Changed files: enough to see what
// kind of change it is.
func (p *Plan) Diffs() (map[string]string, error) {
	const files, lines = 20, 40
	diffs := map[string]string{}
	for _, path := range p.Changed[:min(files, len(p.Changed))] {
		should, err := os.ReadFile(p.folder.onStage(path))
		if err != nil {
			return nil, err
		}
		is, _ := os.ReadFile(p.folder.onDisk(path)) // what cannot be read shows as empty
		diffs[path] = unified.Diff(string(is), string(should), lines)
	}
	return diffs, nil
}
