package source

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// Change is a document that came, went or now says something else. Old or New may be zero.
type Change struct{ Old, New Pin }

// Save fills the cache, writes the lock, and drops the documents that it no longer pins.
func (f *Fetch) Save(ctx context.Context) (*Lock, []Change, error) {
	release := f.Store.Release()
	if target := cmp.Or(f.Release, f.movedTo); target != "" {
		a, err := f.Store.archive(ctx, target)
		if err != nil {
			return nil, nil, err
		}
		release = a.release
	}
	lock := NewLock(release, f.opened)
	changes := f.changes(ctx, lock)
	for _, doc := range f.opened {
		if doc.Source == "" {
			continue
		}
		if err := f.Store.keep(doc); err != nil {
			return nil, nil, err
		}
	}
	if err := lock.save(f.Store.Cache); err != nil {
		return nil, nil, err
	}
	return lock, changes, errors.Join(lock.KeepInGit(f.Store.Cache), prune(f.Store.Cache, lock))
}

func (f *Fetch) changes(ctx context.Context, lock *Lock) []Change {
	gone := f.Store.Lock.pins()
	var changes []Change
	for _, pin := range lock.Pins {
		change := Change{New: pin}
		if i := slices.IndexFunc(gone, func(old Pin) bool {
			return old.Source == pin.Source && old.API == pin.API && old.Further == pin.Further &&
				(!pin.Further || old.Version == pin.Version)
		}); i >= 0 {
			change.Old = gone[i]
			gone = slices.Delete(gone, i, i+1)
		}
		changes = append(changes, change)
	}
	changes, _ = each(changes, func(c Change) (Change, error) {
		if c.Old != (Pin{}) && f.saysTheSame(ctx, c) {
			return Change{}, nil
		}
		return c, nil
	})
	for _, old := range gone {
		changes = append(changes, Change{Old: old})
	}
	return slices.DeleteFunc(changes, func(c Change) bool { return c == Change{} })
}

// saysTheSame is false, too, if the old document can no longer be had.
func (f *Fetch) saysTheSame(ctx context.Context, c Change) bool {
	if c.Old.SHA256 == c.New.SHA256 || c.Old.URL != "" && c.New.URL != "" {
		return c.Old.SHA256 == c.New.SHA256
	}
	old, err := f.held(ctx, Spec{}, c.Old)
	current := f.opened[slices.IndexFunc(f.opened, func(d *Document) bool { return d.Pin == c.New })]
	return err == nil && sameContent(old, current)
}

var cacheNameForm = regexp.MustCompile(`^[\w-]+\.[0-9a-f]{12}\.json$`)

func prune(dir string, lock *Lock) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	pinned := map[string]bool{}
	for _, pin := range lock.Pins {
		pinned[pin.cacheName()] = true
	}
	for _, entry := range entries {
		if cacheNameForm.MatchString(entry.Name()) && !pinned[entry.Name()] {
			if err := os.Remove(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}
