package emit

import (
	"bytes"
	"fmt"
	"sync"
)

// Folder renders templates to files. It does nothing after its first failure, which Err returns.
// It is for one goroutine.
type Folder struct {
	templates *Templates
	out       Sink
	path      string
	err       error
}

// Folder returns a Folder whose files go to out. path ends in a slash.
func (t *Templates) Folder(out Sink, path string) *Folder {
	return &Folder{templates: t, out: out, path: path}
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Render adds a file that holds the output of the named template.
func (f *Folder) Render(file, name string, data any) {
	if f.err != nil {
		return
	}
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := f.templates.Execute(buffer, name, data); err != nil {
		f.err = fmt.Errorf("%s: %w", f.path+file, err)
		return
	}
	f.err = f.out.Add(f.path+file, buffer.Bytes())
}

// Err returns the first failure.
func (f *Folder) Err() error { return f.err }
