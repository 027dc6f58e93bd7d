// Package disk writes single files, whole or not at all.
package disk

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
	"syscall"
)

// Write gives a file new content in one step, making its folder if need be. A file that has that
// content already is left untouched.
func Write(path string, content []byte) error {
	return WriteVia(path, path+"."+rand.Text()[:8]+".tmp", content)
}

// WriteVia is Write by way of a temporary file that the caller names, on the same file system.
func WriteVia(path, temporary string, content []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, content) {
		return nil
	}
	defer os.Remove(temporary)
	if err := Create(temporary, content); err != nil {
		return Cannot("write", path, err)
	}
	if err := os.Rename(temporary, path); err != nil {
		return Cannot("write", path, err)
	}
	return nil
}

// WriteNew is Write for a file that must not exist yet.
func WriteNew(path string, content []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return Cannot("write", path, fs.ErrExist)
	}
	return Write(path, content)
}

// O_NONBLOCK means nothing to a regular file. Without it, package os spends four system calls to set and clear it.
const createFlags = os.O_WRONLY | os.O_CREATE | os.O_TRUNC | syscall.O_NONBLOCK

// Create writes a file in place, and the folders above it if they are missing.
func Create(path string, content ...[]byte) error {
	f, err := os.OpenFile(path, createFlags, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		f, err = os.OpenFile(path, createFlags, 0o666)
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

// Cannot words an error for the path that the user knows, not the temporary one that failed.
func Cannot(verb, path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
