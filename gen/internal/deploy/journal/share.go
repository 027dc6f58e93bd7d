package journal

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// sharedFile is where a process writes its entries for the run's other providers. A run has several
// when the package's version changes, and the old one then deletes what the new one replaces.
//
// A file counts while its writer holds the lock beside it. Whoever finds one that is free removes it.
type sharedFile struct {
	file *os.File
	lock *flock.Flock
	run  string // how the names of this run's files start
}

const (
	lockEnding = ".lock"
	// format is that of a file's lines. Providers of different releases read each other's.
	format = 1
)

type line struct {
	Format int
	Entry
}

// Share makes the journal one with those of the other processes that name the same folder and run.
func (j *Journal) Share(folder, run string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	shared := &sharedFile{run: fmt.Sprintf("%.8x-", sha256.Sum256([]byte(run)))}
	path := filepath.Join(folder, shared.run+rand.Text())
	shared.lock = flock.New(path + lockEnding)
	err := shared.lock.Lock()
	if err == nil {
		shared.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	}
	if err != nil {
		return err
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.shared = shared
	_, err = shared.otherPaths()
	return err
}

func (s *sharedFile) append(e Entry) error {
	if s == nil || e.Stage == Read || e.Stage == Checked {
		return nil // neither bears on a deletion
	}
	return json.NewEncoder(s.file).Encode(line{format, e})
}

// otherPaths lists the files of the run's other processes, and removes those of processes that have ended.
func (s *sharedFile) otherPaths() (paths []string, err error) {
	folder := filepath.Dir(s.file.Name())
	files, err := os.ReadDir(folder)
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if strings.HasSuffix(path, lockEnding) || path == s.file.Name() {
			continue
		}
		lock := flock.New(path + lockEnding)
		if free, _ := lock.TryRLock(); free {
			// Another process may be removing them too.
			_, _, _ = os.Remove(path), lock.Unlock(), os.Remove(lock.Path())
		} else if strings.HasPrefix(file.Name(), s.run) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

func (s *sharedFile) ofOtherProcesses() ([]Entry, error) {
	if s == nil {
		return nil, nil
	}
	paths, err := s.otherPaths()
	var entries []Entry
	for _, path := range paths {
		content, readErr := os.ReadFile(path)
		err = errors.Join(err, readErr)
		latest := map[string]Entry{}
		for text := range bytes.Lines(content) {
			if !bytes.HasSuffix(text, []byte("\n")) {
				break // it is still being written
			}
			var l line
			if json.Unmarshal(text, &l) != nil || l.Format != format {
				return nil, fmt.Errorf("%s is not a journal of format %d: upgrade the provider in a run of its own",
					path, format)
			}
			l.Inputs = l.Public
			latest[l.URN] = l.Entry
		}
		entries = slices.AppendSeq(entries, maps.Values(latest))
	}
	return entries, err
}
