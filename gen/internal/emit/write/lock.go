package write

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

// lock makes dir and takes a lock in it, which the system drops if the process dies. Releasing it
// removes the lock's file, and those folders made here that are still empty.
func lock(ctx context.Context, dir string, waiting func()) (release func(), err error) {
	path := filepath.Join(dir, "lock")
	made := missingFolders(dir)
	for ctx.Err() == nil {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return nil, disk.Cannot("write to", filepath.Dir(dir), err)
		}
		guard := flock.New(path, flock.SetPermissions(0o666))
		held, err := guard.TryLock()
		if err == nil && !held {
			if waiting != nil {
				waiting()
			}
			_, err = guard.TryLockContext(ctx, 20*time.Millisecond)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, disk.Cannot("write to", filepath.Dir(dir), err)
		}
		// The run before may have removed the file, and a lock on a removed file keeps nobody out.
		if err == nil && stillNamed(guard) {
			return func() {
				_ = os.Remove(path)
				_ = guard.Close()
				for _, folder := range made {
					_ = os.Remove(folder)
				}
			}, nil
		}
		_ = guard.Close()
	}
	return nil, ctx.Err()
}

func stillNamed(guard *flock.Flock) bool {
	held, err := guard.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(guard.Path())
	return err == nil && os.SameFile(held, named)
}

// missingFolders returns dir and its parents as far as they do not exist, innermost first.
func missingFolders(dir string) []string {
	if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return nil
	}
	return append([]string{dir}, missingFolders(filepath.Dir(dir))...)
}
