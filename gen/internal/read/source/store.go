package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
	"github.com/discogen/discogen/gen/internal/read/web"
)

// Store turns sources into documents. It follows the lock, and never changes it.
type Store struct {
	// Lock may be nil. A source that it does not pin is read from its release, or the default one.
	Lock *Lock
	// Cache is the folder of pinned documents. It may be empty.
	Cache string
	// Spare is another such folder, for what the Cache lacks. It is only read, and may be empty.
	Spare string
	// ReadOnly keeps the store from adding to the cache.
	ReadOnly bool
	// DefaultVersion returns the version that an override prefers for an API, or "".
	DefaultVersion func(api string) string
	// Selection may be nil.
	Selection Selection

	archives sync.Map // from a release to a func() (*archive, error)
}

// Release is where a source with no pin and no release of its own is looked for.
func (s *Store) Release() string {
	if s.Lock == nil {
		return DefaultRelease
	}
	return s.Lock.Release
}

// Pinned says whether the source gives the same documents until the lock changes.
func (s *Store) Pinned(spec Spec) bool { return spec.File != "" || len(s.Lock.pinsOf(spec)) > 0 }

// Open returns the documents of a source: one, or for Cloud many, sorted by API.
func (s *Store) Open(ctx context.Context, spec Spec) (docs []*Document, err error) {
	if pins := s.Lock.pinsOf(spec); len(pins) > 0 {
		docs, err = each(pins, func(pin Pin) (*Document, error) { return s.pinned(ctx, spec, pin) })
	} else {
		docs, err = s.unpinned(ctx, spec, s.Release())
	}
	if err != nil {
		return nil, err
	}
	spec.permit(ctx, docs...)
	return docs, nil
}

func (s *Store) unpinned(ctx context.Context, spec Spec, release string) ([]*Document, error) {
	if spec.File != "" {
		data, err := readFile(spec.File)
		if err != nil {
			return nil, err
		}
		return []*Document{newDocument(spec.File, data)}, nil
	}
	if spec.URL != "" {
		doc, err := download(ctx, spec.URL)
		if err != nil {
			return nil, err
		}
		doc.Source = spec.key()
		return []*Document{doc}, nil
	}
	a, err := s.archive(ctx, cmp.Or(spec.Release, release))
	if err != nil {
		return nil, err
	}
	var docs []*Document
	if spec.API == Cloud {
		var byAPI [][]*Document
		byAPI, err = each(a.apis(), func(api string) ([]*Document, error) { return s.cloudDocuments(a, api) })
		docs = slices.Concat(byAPI...)
	} else {
		docs = make([]*Document, 1)
		docs[0], err = a.document(spec.API, cmp.Or(spec.Version, a.choose(spec.API, s.DefaultVersion(spec.API))))
	}
	if err != nil {
		return nil, err
	}
	return each(docs, func(doc *Document) (*Document, error) {
		doc.Source = spec.key()
		if s.Cache != "" { // with no cache the pin is never stored, and is not worth a pass over the document
			doc.identify()
		}
		return doc, nil
	})
}

// pinned reads a document from the cache, or else from where the pin says that it came.
func (s *Store) pinned(ctx context.Context, spec Spec, pin Pin) (*Document, error) {
	doc, err := s.cached(pin)
	if doc != nil || err != nil {
		return doc, err
	}
	doc, err = s.restore(ctx, spec, pin)
	if err != nil {
		return nil, err
	}
	return doc, s.keep(doc)
}

// cached returns nil if the cache does not have the document.
func (s *Store) cached(pin Pin) (*Document, error) {
	doc, err := readCached(s.Cache, pin)
	if doc != nil || err != nil {
		return doc, err
	}
	return readCached(s.Spare, pin)
}

func readCached(dir string, pin Pin) (*Document, error) {
	if dir == "" {
		return nil, nil
	}
	path := filepath.Join(dir, pin.cacheName())
	data, err := readFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case hash(data) != pin.SHA256:
		return nil, fmt.Errorf("%s does not have the sha256 that the lock pins: run `discogen fetch` to restore it",
			path)
	}
	return &Document{Pin: pin, Path: path, Data: data}, nil
}

func (s *Store) restore(ctx context.Context, spec Spec, pin Pin) (doc *Document, err error) {
	remedy := "restore the lock, or run `discogen fetch --release " + pin.Release + "`"
	if pin.URL != "" {
		remedy = "it has changed since; run `discogen fetch --latest` to move the pin, and commit " + CacheFolder
		doc, err = download(ctx, web.WithLoginOf(spec.URL, pin.URL))
	} else {
		var a *archive
		a, err = s.archive(ctx, pin.Release)
		if err == nil {
			doc, err = a.document(pin.API, pin.Version)
		}
	}
	if err != nil {
		return nil, err
	}
	if doc.SHA256 != pin.SHA256 {
		return nil, fmt.Errorf("%s from %s does not have the sha256 that the lock pins: %s",
			pin.Name(), cmp.Or(web.Redact(pin.URL), Module+"@"+pin.Release), remedy)
	}
	doc.Pin = pin
	return doc, nil
}

func (s *Store) keep(doc *Document) error {
	if s.Cache == "" || s.ReadOnly {
		return nil
	}
	return disk.Write(filepath.Join(s.Cache, doc.cacheName()), doc.Data)
}

func (s *Store) archive(ctx context.Context, release string) (*archive, error) {
	open, _ := s.archives.LoadOrStore(release,
		sync.OnceValues(func() (*archive, error) { return openArchive(ctx, release) }))
	return open.(func() (*archive, error))()
}

// each maps a list in parallel. Of several errors it returns the first in the list's order.
func each[T, R any](items []T, do func(T) (R, error)) ([]R, error) {
	results, errs := make([]R, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(max(runtime.GOMAXPROCS(0), 4))
	for i, item := range items {
		group.Go(func() error {
			results[i], errs[i] = do(item)
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs
	return results, cmp.Or(errs...)
}
