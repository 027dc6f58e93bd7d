// Package write brings an output folder into line with what was generated.
//
// Files arrive in batches. Those that differ from what is on disk are staged, and nothing else is
// touched until Commit moves them into place. The folder's own state is in .discogen:
//
//	manifest   the files that discogen wrote, and so may replace or remove; meant to be committed
//	cache/     what each batch gave last time, so that a rerun can skip it; may be deleted at any time
//	stage/     the files of a run in progress
//	lock       held by that run
package write

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"sync"
)

const (
	stateFolder = ".discogen"
	cacheFolder = stateFolder + "/cache"
)

// Folder is an output folder during one run. Its batches may be filled concurrently.
type Folder struct {
	dir, stage string
	stagedIn   string // for messages: the folder that has the stage
	release    func()
	owned      *manifest
	last       *cache

	mu      sync.Mutex
	batches map[string]*record
	files   []file
}

// file is one file of this run.
type file struct {
	path    string
	staged  bool
	existed bool
}

// Open takes the folder for writing. If another run has it, Open calls waiting and then waits.
func Open(ctx context.Context, dir string, waiting func()) (*Folder, error) {
	state := filepath.Join(dir, stateFolder)
	if err := cmp.Or(checkFolder(state), checkFolder(filepath.Join(dir, cacheFolder))); err != nil {
		return nil, err
	}
	release, err := lock(ctx, state, waiting)
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, stage: filepath.Join(state, "stage"), stagedIn: dir, release: release, last: readCache(dir)}
	return f.start()
}

// Inspect opens the folder only to compare it. It relies on no earlier run, and stages elsewhere.
func Inspect(dir string) (*Folder, error) {
	stage, err := os.MkdirTemp("", "discogen-")
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, stage: stage, stagedIn: os.TempDir(), release: func() {}, last: &cache{}}
	return f.start()
}

func (f *Folder) start() (_ *Folder, err error) {
	f.batches = map[string]*record{}
	f.owned, err = readManifest(f.dir)
	if err == nil {
		err = os.RemoveAll(f.stage) // a killed run leaves one
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Close drops whatever was not committed, and lets the next run in.
func (f *Folder) Close() {
	_ = os.RemoveAll(f.stage) // the next run tries again
	f.release()
}

func (f *Folder) onDisk(path string) string  { return filepath.Join(f.dir, filepath.FromSlash(path)) }
func (f *Folder) onStage(path string) string { return filepath.Join(f.stage, filepath.FromSlash(path)) }
