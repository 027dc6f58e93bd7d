// Package typescript writes the TypeScript SDK.
//
// The templates hold the frame of each file. What repeats for every field is spelt here first, by
// plain writes, since that is most of the bytes and a template is several times slower.
package typescript

import (
	"bytes"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/quick"
	"github.com/discogen/discogen/gen/internal/model"
)

const (
	root   = "typescript/"
	notice = "// " + emit.Notice + "\n"
)

type target struct {
	emit.Options
	templates *quick.Set
}

// New returns the typescript target.
func New(options emit.Options) (emit.Target, error) {
	templates, err := options.ParseTemplates("typescript")
	if err != nil {
		return nil, err
	}
	return &target{options, quick.New(templates)}, nil
}

// renderer runs templates into a sink, and stops at the first error.
type renderer struct {
	templates *quick.Set
	out       emit.Sink
	buffer    bytes.Buffer
	err       error
}

func (r *renderer) render(path, name string, data any) {
	if r.err != nil {
		return
	}
	r.buffer.Reset()
	if r.err = r.templates.Execute(&r.buffer, name, data); r.err == nil {
		r.err = r.out.Add(root+path, r.buffer.Bytes())
	}
}

// fileStem names the file of a resource or function.
func fileStem(name string) string {
	if strings.EqualFold(name, "index") {
		return model.FileStem(name) + "_"
	}
	return model.FileStem(name)
}
