package write

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// File gives a file new content in one step, making its folder if need be. A file that has that
// content already is left untouched.
func File(path string, content []byte) error {
	return replace(path, path+"."+rand.Text()[:8]+".tmp", content)
}

func replace(path, temporary string, content []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, content) {
		return nil
	}
	defer os.Remove(temporary)
	if err := create(temporary, content); err != nil {
		return cannot("write", path, err)
	}
	return os.Rename(temporary, path)
}

// NewFile is File for a file that must not exist yet.
func NewFile(path string, content []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return cannot("write", path, fs.ErrExist)
	}
	return File(path, content)
}

// create writes a new file, and the folders above it if they are missing.
func create(path string, content ...[]byte) error {
	f, err := os.Create(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
			f, err = os.Create(path)
		}
	}
	if err != nil {
		return err
	}
	return cmp.Or(writePieces(f, content), f.Close())
}

// writePieces gathers small pieces, so that a file of many does not cost a system call for each.
func writePieces(f *os.File, pieces [][]byte) error {
	if len(pieces) == 1 {
		_, err := f.Write(pieces[0])
		return err
	}
	buffer := buffers.Get().(*bufio.Writer)
	defer buffers.Put(buffer)
	buffer.Reset(f)
	for _, piece := range pieces {
		_, _ = buffer.Write(piece) // Flush returns the first error
	}
	return buffer.Flush()
}

var buffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 64<<10) }}

// cannot words an error for the path that the user knows, not the temporary one that failed.
func cannot(verb, path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
