// Package typescript writes the TypeScript SDK.
//
// The templates hold the frame of each file. What repeats for every field is written here first, by
// plain writes, since that is most of the bytes and a template is several times slower.
package typescript

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

const (
	root   = "typescript/"
	notice = "// " + emit.Notice + "\n"
)

type target struct {
	emit.Options
	templates *emit.Templates
}

// New returns the typescript target.
func New(options emit.Options) (emit.Target, error) {
	templates, err := options.ParseTemplates("typescript")
	if err != nil {
		return nil, err
	}
	return &target{options, templates}, nil
}

// fileStem names the file of a resource or function, which lies beside the module's index.ts.
func fileStem(name string) string {
	if strings.EqualFold(name, "index") {
		return model.FileStem(name) + "_"
	}
	return model.FileStem(name)
}
