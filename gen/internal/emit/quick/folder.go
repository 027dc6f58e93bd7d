package quick

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/discogen/discogen/gen/internal/emit"
)

// Folder makes files of templates, until one fails. It is for one goroutine.
type Folder struct {
	set  *Set
	out  emit.Sink
	path string
	err  error
}

// Folder returns one whose files go to out. path ends in a slash.
func (s *Set) Folder(out emit.Sink, path string) *Folder {
	return &Folder{set: s, out: out, path: path}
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
	if err := f.set.Execute(buffer, name, data); err != nil {
		f.err = fmt.Errorf("%s: %w", f.path+file, err)
		return
	}
	f.err = f.out.Add(f.path+file, buffer.Bytes())
}

// Err returns the first failure.
func (f *Folder) Err() error { return f.err }
