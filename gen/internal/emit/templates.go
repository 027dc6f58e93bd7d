package emit

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"text/template"

	"github.com/discogen/discogen/gen/internal/emit/precompile"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/templates"
)

// Templates is one target's text templates. Several goroutines can use it at once.
type Templates struct{ set *precompile.Set }

// Execute appends the output of the named template to out.
func (t *Templates) Execute(out *bytes.Buffer, name string, data any) error {
	return t.set.ExecuteTemplate(out, name, data)
}

// ParseTemplates parses the *.tmpl files of one target's folder, the user's on top of the built-in
// ones. Each is named for its file: "resource.py.tmpl".
func (o Options) ParseTemplates(folder string) (*Templates, error) {
	set := template.New(folder)
	for _, files := range []fs.FS{templates.Files, o.Templates} {
		if files == nil {
			continue
		}
		names, err := fs.Glob(files, folder+"/*.tmpl")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			raw, err := fs.ReadFile(files, name)
			if err != nil {
				return nil, err
			}
			source := strings.ReplaceAll(string(text.Decode(raw)), "\r\n", "\n")
			if _, err := set.New(path.Base(name)).Parse(source); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return &Templates{precompile.New(set)}, nil
}
