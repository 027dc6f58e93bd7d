package write

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

const ignoreState = "# Commit the manifest: it tells discogen which files are its own.\n*\n!/.gitignore\n!/manifest\n"

// Commit carries out the plan. Every step is a rename or a removal, and the manifest names a file
// before that file exists. So a run that is killed leaves no half-written file and no orphan.
func (p *Plan) Commit() error {
	f := p.folder
	if err := p.checkOwnership(); err != nil {
		return err
	}
	if err := p.checkWritable(); err != nil {
		return err
	}
	if err := f.writeState(stateFolder+"/.gitignore", []byte(ignoreState)); err != nil {
		return err
	}
	if err := f.writeManifest(slices.Concat(p.owned, p.Stale)); err != nil {
		return err
	}
	for _, stale := range p.Stale {
		if err := f.remove(stale); err != nil {
			return err
		}
	}
	if err := merge(f.stage, f.dir); err != nil {
		return err
	}
	if len(p.Stale) > 0 {
		if err := f.writeManifest(p.owned); err != nil {
			return err
		}
	}
	_ = f.saveCache() // the output is whole, and without the cache the next run is only slower
	return nil
}

// writeState goes by way of the stage, where the next run clears away what a killed one left.
func (f *Folder) writeState(path string, content []byte) error {
	return disk.WriteVia(f.onDisk(path), f.onStage(path), content)
}

// checkWritable tries each folder that is to change, so that a read-only one stops the run before
// any has changed.
func (p *Plan) checkWritable() error {
	folders := map[string]bool{}
	for _, file := range slices.Concat(p.Missing, p.Changed, p.Stale) {
		folders[path.Dir(file)] = true
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		dir := p.folder.onDisk(folder)
		if missing := missingFolders(dir); len(missing) > 0 {
			dir = filepath.Dir(missing[len(missing)-1])
		}
		if err := writable(dir); err != nil {
			return disk.Cannot("write to", dir, err)
		}
	}
	return nil
}

// remove deletes a file, and the folders that this leaves empty.
func (f *Folder) remove(file string) error {
	if err := os.Remove(f.onDisk(file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return disk.Cannot("remove", f.onDisk(file), err)
	}
	for dir := path.Dir(file); dir != "." && os.Remove(f.onDisk(dir)) == nil; {
		dir = path.Dir(dir)
	}
	return nil
}

// merge moves what is in one folder into another. A folder that is new there moves whole. The renames go
// side by side, since one that replaces a file waits for the system to free it.
func merge(from, to string) error {
	entries, err := os.ReadDir(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(renamesAtOnce)
	for _, entry := range entries {
		source, target := filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())
		group.Go(func() error {
			if _, err := os.Lstat(target); err == nil && entry.IsDir() {
				return merge(source, target)
			}
			if err := os.Rename(source, target); err != nil {
				return disk.Cannot("write", target, err)
			}
			return nil
		})
	}
	return group.Wait()
}

// renamesAtOnce is the limit in each folder.
const renamesAtOnce = 4

// saveCache records this run for the next, unless it only confirmed the last.
func (f *Folder) saveCache() error {
	if maps.Equal(f.batches, f.last.Batches) && !f.last.outdated.Load() {
		return nil
	}
	err := fs.WalkDir(os.DirFS(f.dir), cacheFolder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path == cacheIndex || f.generated(path) {
			return err
		}
		return f.remove(path)
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return writeCache(f.dir, f.stage, f.batches)
}
