// Package python writes the Python SDK.
//
// Everything that a template shows is spelled and escaped here first, so the templates only lay it
// out, and stay plain enough for package quick.
package python

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/quick"
	"github.com/discogen/discogen/gen/internal/model"
)

type target struct {
	header    model.Header
	exports   map[string][]string
	templates *quick.Set
}

// New returns the python target.
func New(options emit.Options) (emit.Target, error) {
	templates, err := options.ParseTemplates("python")
	if err != nil {
		return nil, err
	}
	return &target{options.Package, options.Exports, quick.New(templates)}, nil
}

// packageDir is the folder that Python imports.
func (t *target) packageDir() string { return "python/" + t.header.PythonName + "/" }

// folder renders files until one fails.
type folder struct {
	templates *quick.Set
	out       emit.Sink
	path      string
	err       error
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (f *folder) render(file, templateName string, data any) {
	if f.err != nil {
		return
	}
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := f.templates.Execute(buffer, templateName, data); err != nil {
		f.err = fmt.Errorf("%s: %w", f.path+file, err)
		return
	}
	f.err = f.out.Add(f.path+file, buffer.Bytes())
}

// preamble is the start of a file that declares classes.
type preamble struct {
	Notice  string
	Imports []string
	Exports []string
}
