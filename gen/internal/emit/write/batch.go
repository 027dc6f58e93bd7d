package write

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-json"
	"github.com/klauspost/compress/s2"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

// Batch is the files that follow from one input. It may be filled concurrently.
type Batch struct {
	folder *Folder
	record *record
}

// Batch starts a batch. Its key must change whenever its files could, and be unique in the run.
func (f *Folder) Batch(key string) *Batch {
	b := &Batch{f, &record{Files: map[string]sum{}, Memo: json.RawMessage("null")}}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.batches[key] = b.record
	return b
}

// Reuse takes over the last run's batch of that key, if all its files are still as they were, and
// fills memo with what that batch remembered.
func (f *Folder) Reuse(key string, memo any) bool {
	last := f.last.Batches[key]
	if last == nil {
		return false
	}
	files := make([]file, 0, len(last.Files))
	for path, want := range last.Files {
		if !isAside(path) && f.owned.spelling(path) != path {
			return false
		}
		if _, same := f.holds(path, want, want); !same {
			return false
		}
		files = append(files, file{path: path, existed: true})
	}
	if json.Unmarshal(last.Memo, memo) != nil {
		return false
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.batches[key] = last
	f.files = append(f.files, files...)
	return true
}

// Add takes a file of the output. It implements emit.Sink.
func (b *Batch) Add(path string, content ...[]byte) error {
	if err := checkPath(path); err != nil {
		return err
	}
	return b.add(path, content)
}

// SetAside keeps data that is no part of the output, for Folder.Aside in this run or a later one.
// It is compressed: whole, it would add a sixth to all that a run writes.
func (b *Batch) SetAside(name string, content []byte) error {
	if err := checkPath(name); err != nil {
		return err
	}
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = slices.Grow(*buffer, s2.MaxEncodedLen(len(content)))
	return b.add(cacheFolder+"/"+name, [][]byte{s2.Encode(*buffer, content)})
}

// buffers are empty, with room to compress into.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Remember stores a value, as JSON, for the run that reuses the batch.
func (b *Batch) Remember(memo any) (err error) {
	b.record.Memo, err = json.Marshal(memo)
	return err
}

func (b *Batch) add(path string, content [][]byte) error {
	f, want := b.folder, sumOf(content)
	exists, same := f.holds(path, want, f.last.sum(path))
	// Where case is ignored, removing the former spelling would take this file with it.
	if former := f.owned.spelling(path); former != "" && former != path {
		same = false
	}
	if !same {
		if err := disk.Create(f.onStage(path), content...); err != nil {
			return disk.Cannot("write to", f.stagedIn, err)
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	b.record.Files[path] = want
	f.files = append(f.files, file{path: path, staged: !same, existed: exists})
	return nil
}

// Aside returns what a batch of this run, new or reused, has set aside under that name.
func (f *Folder) Aside(name string) ([]byte, error) {
	path := cacheFolder + "/" + name
	packed, err := os.ReadFile(f.onStage(path))
	if errors.Is(err, fs.ErrNotExist) {
		packed, err = os.ReadFile(f.onDisk(path))
	}
	if err != nil {
		return nil, err
	}
	return s2.Decode(nil, packed)
}

func isAside(path string) bool { return strings.HasPrefix(path, cacheFolder+"/") }
