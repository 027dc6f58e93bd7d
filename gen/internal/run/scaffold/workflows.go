package scaffold

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/run/config"
)

var workflowTemplates = template.Must(template.New("").Delims("<%", "%>").
	Funcs(template.FuncMap{"literal": literal}).ParseFS(files, "workflows/*.tmpl"))

// workflow is what the GitHub workflows are told. No script holds text of the user's: that goes in values.
type workflow struct {
	Dir, Module string // the folders of the config and of go.mod, from the repository's root
	Config      string // its name
	Flags       string // which name the config, if its name is not the usual one
	Fetch       string // the flag that moves the pins
}

// workflows returns the GitHub workflows, and a warning if they are not yet where GitHub looks.
func (p Project) workflows() (list []File, warning string, err error) {
	dir := filepath.Dir(p.Config)
	root := config.RepositoryRoot(dir)
	module, _ := config.NearestGoMod(dir)
	data := workflow{
		Dir: config.Relative(root, dir), Module: config.Relative(root, cmp.Or(module, dir)),
		Config: filepath.Base(p.Config), Fetch: "--release latest",
	}
	if data.Config != config.File {
		data.Flags = ` --config "$CONFIG"`
	}
	if slices.ContainsFunc(p.Sources, isURL) {
		data.Fetch = "--live"
	}

	// Nobody expects a command to write above the folder that it runs in.
	folder := filepath.Join(config.Relative(".", root), ".github", "workflows")
	if !filepath.IsLocal(folder) {
		beside := filepath.Join(dir, ".github", "workflows")
		if data.Dir != "." {
			warning = "GitHub runs only the workflows at a repository's root: move those in " + beside + " to " + folder
		}
		folder = beside
	}
	for _, name := range []string{"check", "update", "release"} {
		content, err := render(workflowTemplates, name+".tmpl", data)
		if err != nil {
			return nil, "", err
		}
		list = append(list, File{filepath.Join(folder, "discogen-"+name+".yaml"), content})
	}
	return list, warning, nil
}

func isURL(text string) bool {
	spec, err := source.Parse(text)
	return err == nil && spec.URL != ""
}

// literal writes a value in which GitHub finds no expression of the user's.
func literal(text string) (string, error) {
	return scalar(strings.ReplaceAll(text, "${{", "${{ '$' }}{{"))
}
