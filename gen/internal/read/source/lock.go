package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/gen/internal/read/web"
)

const (
	// CacheFolder is where the lock and the documents are kept, beside the config.
	CacheFolder = "discovery-cache"
	// LockFile is the lock's name in that folder.
	LockFile   = "lock.json"
	lockFormat = 1
	// maxLockBytes has room for a pin of every Google document many times over.
	maxLockBytes = 16 << 20
)

// Lock pins the documents of every source that is not a file.
type Lock struct {
	Format int `json:"format"`
	// Release is where a source that has no pin yet is looked for.
	Release string `json:"release"`
	Pins    []Pin  `json:"pins"`
}

// Pin identifies one document. It came from a Release or from a URL. It holds no login.
type Pin struct {
	Source  string `json:"source"` // Cloud has a pin for each of its APIs
	API     string `json:"api,omitempty"`
	Version string `json:"version,omitempty"`
	// Further says that Cloud has this version beside the API's main one.
	Further  bool   `json:"further,omitempty"`
	Release  string `json:"release,omitempty"`
	URL      string `json:"url,omitempty"`
	Revision string `json:"revision,omitempty"`
	SHA256   string `json:"sha256"`
}

// Name is how messages speak of the document.
func (p Pin) Name() string {
	if p.API == "" {
		return web.Redact(p.Source)
	}
	return p.API + ":" + p.Version
}

var unsafeInName = regexp.MustCompile(`[^\w-]+`)

// cacheName holds the hash, so that a branch with other pins finds its own documents or none.
func (p Pin) cacheName() string {
	stem := unsafeInName.ReplaceAllString(cmp.Or(p.API, "document")+"-"+p.Version, "_")
	return fmt.Sprintf("%.80s.%.12s.json", stem, p.SHA256)
}

var sha256Form = regexp.MustCompile(`^[0-9a-f]{64}$`)

// ReadLock reads the lock in a cache folder. It returns nil if there is none.
func ReadLock(dir string) (*Lock, error) {
	path := filepath.Join(dir, LockFile)
	data, err := text.ReadFile(path, maxLockBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var lock Lock
	err = text.DecodeJSON(path, text.Decode(data), &lock)
	if lock.Format > lockFormat {
		return nil, fmt.Errorf("%s has format %d, and this discogen reads up to %d: upgrade discogen", path,
			lock.Format, lockFormat)
	}
	if invalid := lock.Validate(); err == nil && invalid != nil {
		err = fmt.Errorf("%s: %w", path, invalid)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; the lock is damaged: restore it, or delete it and run `discogen fetch`", err)
	}
	return &lock, nil
}

// Validate checks a lock that was read from a file.
func (l *Lock) Validate() error {
	if l.Format < 1 {
		return errors.New("it has no format")
	}
	if _, err := ParseRelease(l.Release); err != nil {
		return err
	}
	for _, pin := range l.Pins {
		if _, err := ParseRelease(pin.Release); err != nil && pin.URL == "" {
			return fmt.Errorf("the pin of %s has neither a release nor a URL", pin.Name())
		}
		if !sha256Form.MatchString(pin.SHA256) {
			return fmt.Errorf("the pin of %s has no valid sha256", pin.Name())
		}
	}
	return nil
}

// NewLock pins the documents, except those that are files.
func NewLock(release string, docs []*Document) *Lock {
	lock := &Lock{Format: lockFormat, Release: release, Pins: []Pin{}}
	for _, doc := range docs {
		if doc.Source != "" {
			lock.Pins = append(lock.Pins, doc.Pin)
		}
	}
	slices.SortFunc(lock.Pins, func(a, b Pin) int {
		return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.API, b.API), cmp.Compare(a.Version, b.Version))
	})
	lock.Pins = slices.Compact(lock.Pins)
	return lock
}

func (l *Lock) save(dir string) error {
	data, err := json.MarshalIndent(l, "", "  ")
	if err != nil {
		return err
	}
	return disk.Write(filepath.Join(dir, LockFile), append(data, '\n'))
}

// pins returns a copy of the pins, without the logins that an older lock may hold. The lock may be nil.
func (l *Lock) pins() []Pin {
	if l == nil {
		return nil
	}
	pins := slices.Clone(l.Pins)
	for i, pin := range pins {
		pins[i].Source, pins[i].URL = web.WithoutLogin(pin.Source), web.WithoutLogin(pin.URL)
	}
	return pins
}

// pinsOf returns the pins of one source.
func (l *Lock) pinsOf(spec Spec) []Pin {
	source := spec.key()
	return slices.DeleteFunc(l.pins(), func(p Pin) bool { return p.Source != source })
}
