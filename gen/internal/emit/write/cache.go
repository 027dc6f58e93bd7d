package write

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cespare/xxhash/v2"
	"github.com/djherbis/times"
	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/plumbing/disk"
)

const (
	cacheIndex  = cacheFolder + "/index.json"
	cacheFormat = 1
)

// cache is what the last run left. Its index holds no times, so that the whole folder has the same
// bytes after any run. As with Git's index, the index's own time says when the files were last
// known to be right, and only a file that has changed since then is read.
type cache struct {
	Format  int                `json:"format"`
	Batches map[string]*record `json:"batches"`

	indexing sync.Once
	sums     map[string]sum
	verified time.Time
	outdated atomic.Bool // some file is newer than the index
}

// record is what one batch gave.
type record struct {
	Files map[string]sum  `json:"files"`
	Memo  json.RawMessage `json:"memo"`
}

// sum identifies a file's content.
type sum struct {
	Size int64  `json:"size"`
	Hash uint64 `json:"hash"`
}

func sumOf(content [][]byte) sum {
	digest := xxhash.New()
	var size int64
	for _, piece := range content {
		_, _ = digest.Write(piece) // it never fails
		size += int64(len(piece))
	}
	return sum{size, digest.Sum64()}
}

// readCache returns an empty cache in place of one that it cannot use.
func readCache(dir string) *cache {
	path := filepath.Join(dir, cacheIndex)
	c := &cache{}
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, c) != nil || c.Format != cacheFormat {
		return &cache{}
	}
	if slices.Contains(slices.Collect(maps.Values(c.Batches)), nil) {
		return &cache{}
	}
	if info, err := os.Stat(path); err == nil && info.ModTime().Equal(stampOf(info)) {
		c.verified = info.ModTime()
	}
	return c
}

// sum returns what the last run left at a path, in whichever batch, or zero.
func (c *cache) sum(path string) sum {
	c.indexing.Do(func() {
		c.sums = map[string]sum{}
		for _, batch := range c.Batches {
			maps.Copy(c.sums, batch.Files)
		}
	})
	return c.sums[path]
}

// stampOf is the time that writeCache gives the index: a whole millisecond. A copy of the index has
// some other time, and vouches for nothing.
func stampOf(info fs.FileInfo) time.Time { return info.ModTime().Truncate(time.Millisecond) }

func writeCache(dir, stage string, batches map[string]*record) error {
	data, err := json.Marshal(&cache{Format: cacheFormat, Batches: batches})
	if err != nil {
		return err
	}
	staged, path := filepath.Join(stage, "index.json"), filepath.Join(dir, cacheIndex)
	if err := disk.Create(staged, data); err != nil {
		return err
	}
	info, err := os.Stat(staged)
	if err != nil {
		return err
	}
	if err := os.Chtimes(staged, time.Time{}, stampOf(info)); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.Rename(staged, path)
}

// holds says whether there is anything at the path, and whether it is a file with the wanted
// content. Known is what the last run left there, or zero.
func (f *Folder) holds(path string, want, known sum) (exists, same bool) {
	info, err := os.Lstat(f.onDisk(path))
	if err != nil || !info.Mode().IsRegular() || info.Size() != want.Size {
		return err == nil, false
	}
	changed := lastChange(info)
	if known != (sum{}) && changed.Before(f.last.verified) {
		return true, known == want
	}
	if changed.Truncate(time.Millisecond).After(f.last.verified) {
		f.last.outdated.Store(true)
	}
	content, err := os.Open(f.onDisk(path))
	if err != nil {
		return true, false
	}
	defer content.Close()
	digest := xxhash.New()
	_, err = io.Copy(digest, content)
	return true, err == nil && digest.Sum64() == want.Hash
}

// lastChange prefers the time that no program can set back, where the system has one.
func lastChange(info fs.FileInfo) time.Time {
	if t := times.Get(info); t.HasChangeTime() {
		return t.ChangeTime()
	}
	return info.ModTime()
}
