package scaffold

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"text/template"

	"golang.org/x/mod/modfile"

	"github.com/discogen/discogen/gen/internal/run/config"
)

var workflowTemplates = template.Must(template.New("").Delims("<%", "%>").
	Funcs(template.FuncMap{"literal": literal}).ParseFS(files, "workflows/*.tmpl"))

// workflow is what the GitHub workflows are told. No script holds text of the user's: that goes in values.
type workflow struct {
	Dir, Module string // the folders of the config and of go.mod, from the repository's root
	Config      string // its name
	Flags       string // which name the config, if its name is not the usual one
}

// workflows returns the GitHub workflows, and a warning if they are not yet where GitHub looks.
func (p Project) workflows() (list []File, warning string, err error) {
	dir := filepath.Dir(p.Config)
	root := config.RepositoryRoot(dir)
	module, _ := config.NearestGoMod(dir)
	data := workflow{
		Dir: config.Relative(root, dir), Module: config.Relative(root, cmp.Or(module, dir)),
		Config: filepath.Base(p.Config),
	}
	if data.Config != config.File {
		data.Flags = ` --config "$CONFIG"`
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

// outsideReplacements warns of each folder that go.mod needs, and that a clone of the repository would lack.
func outsideReplacements(dir string) (warnings []string) {
	module, content := config.NearestGoMod(dir)
	goMod, err := modfile.Parse("go.mod", content, nil)
	if err != nil {
		return nil // the go command will say what is wrong
	}
	root := config.RepositoryRoot(module)
	for _, r := range goMod.Replace {
		inside := config.Relative(root, filepath.Join(module, r.New.Path))
		if modfile.IsDirectoryPath(r.New.Path) && (filepath.IsAbs(r.New.Path) || !filepath.IsLocal(inside)) {
			warnings = append(warnings, fmt.Sprintf("go.mod replaces %s with %s, which a clone of this repository "+
				"lacks, so the GitHub workflows cannot run: make it a Git submodule, and point the replace at that",
				r.Old.Path, r.New.Path))
		}
	}
	return warnings
}

// literal writes a value in which GitHub finds no expression of the user's.
func literal(text string) (string, error) {
	return scalar(strings.ReplaceAll(text, "${{", "${{ '$' }}{{"))
}
