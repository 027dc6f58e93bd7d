// Package python writes the Python SDK.
//
// Everything that a template shows is worded and escaped here first, so the templates only lay it out.
package python

import (
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

type target struct {
	header    model.Header
	exports   map[string][]string
	templates *emit.Templates
	shared    *emit.Shared
}

// New returns the python target.
func New(options emit.Options) (emit.Target, error) {
	templates, err := options.ParseTemplates("python")
	if err != nil {
		return nil, err
	}
	return &target{options.Package, options.Exports, templates, options.Shared}, nil
}

// packageDir is the folder that Python imports.
func (t *target) packageDir() string { return "python/" + t.header.PythonName + "/" }

// preamble is the start of a file that declares classes.
type preamble struct {
	Notice  string
	Imports []string
	Exports []string
}
