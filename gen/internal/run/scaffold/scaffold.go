// Package scaffold makes the files that a new project starts with.
package scaffold

import (
	"bytes"
	"embed"
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"go.yaml.in/yaml/v4"
	"golang.org/x/mod/modfile"

	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/run/config"
)

//go:embed *.tmpl workflows
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{"yaml": scalar}).ParseFS(files, "*.tmpl"))

// Project is what the new files say. Its paths start from the working directory.
type Project struct {
	Config             string // the other files go beside it
	Package            string
	Sources, Overrides []string
	NoBuiltinOverrides bool
	AllowOutsideRefs   bool
}

// File is a file to write.
type File struct {
	Path    string
	Content []byte
}

// Files returns the new project's files, the config last, and what the user should know of them.
func (p Project) Files() (list []File, warnings []string, err error) {
	dir, name := filepath.Dir(p.Config), filepath.Base(p.Config)
	if p.Package == "gcp" {
		warnings = append(warnings, "the name gcp is that of Pulumi's official provider, and a program cannot use "+
			"both: choose another before you publish")
	}
	command, warning := command(dir)
	if warning != "" {
		warnings = append(warnings, warning)
	}
	list, warning, err = p.workflows()
	if err != nil {
		return nil, nil, err
	} else if warning != "" {
		warnings = append(warnings, warning)
	}
	warnings = append(warnings, outsideReplacements(dir)...)
	argument := "../" + name
	if strings.ContainsAny(name, " \t\r\n\"") {
		argument = strconv.Quote(argument)
	}
	attributes := attributesPath(dir)
	data := struct {
		Project
		GoPackage, Command string
		IsBesideConfig     bool // of the attributes
	}{
		p.seenFrom(dir), goPackage(filepath.Join(dir, directiveFolder)), command + " generate --config " + argument,
		attributes == attributesFile,
	}
	for _, kind := range SchemaKinds {
		schema, err := Schema(kind)
		if err != nil {
			return nil, nil, err
		}
		list = append(list, File{filepath.Join(dir, ".discogen", kind+".schema.json"), schema})
	}
	for _, file := range []struct{ path, template string }{
		{attributes, "gitattributes.tmpl"},
		{source.CacheFolder + "/.gitignore", "gitignore.tmpl"},
		{overridesFolder + "/package.yaml", "overrides.yaml.tmpl"},
		{directiveFolder + "/discogen.go", "discogen.go.tmpl"},
		{name, "discogen.yaml.tmpl"},
	} {
		content, err := render(templates, file.template, data)
		if err != nil {
			return nil, nil, err
		}
		list = append(list, File{filepath.Join(dir, file.path), content})
	}
	return list, warnings, nil
}

func render(set *template.Template, name string, data any) ([]byte, error) {
	var content bytes.Buffer
	err := set.ExecuteTemplate(&content, name, data)
	return content.Bytes(), err
}

// attributesPath is in the output folder if dir has attributes of its own, over which those there win.
func attributesPath(dir string) string {
	if _, err := os.Lstat(filepath.Join(dir, attributesFile)); err == nil {
		return "out/" + attributesFile
	}
	return attributesFile
}

const (
	attributesFile  = ".gitattributes"
	overridesFolder = "overrides"
	// directiveFolder sorts after the output folder. discogen.go.tmpl says why it must.
	directiveFolder = "update"
)

// seenFrom respells the paths as a config in dir has them, and adds the new overrides folder.
func (p Project) seenFrom(dir string) Project {
	p.Sources = slices.Clone(p.Sources)
	for i, text := range p.Sources {
		if spec, err := source.Parse(text); err == nil && spec.File != "" {
			p.Sources[i] = config.Relative(dir, spec.File)
			if !strings.Contains(p.Sources[i], "/") {
				p.Sources[i] = "./" + p.Sources[i]
			}
		}
	}
	overrides := []string{overridesFolder}
	for _, path := range p.Overrides {
		path = config.Relative(dir, path)
		if !slices.Contains(overrides, path) {
			overrides = append(overrides, path)
		}
	}
	p.Overrides = overrides
	return p
}

const toolPath = "github.com/discogen/discogen/cmd/discogen"

// command returns how go generate is to start discogen in dir: as the module's tool, unless only
// an installed one can work today.
func command(dir string) (command, warning string) {
	const pin = "run `go get -tool " + toolPath + "`"
	_, data := config.NearestGoMod(dir)
	if module, err := modfile.Parse("go.mod", data, nil); err == nil {
		if slices.ContainsFunc(module.Tool, func(tool *modfile.Tool) bool { return tool.Path == toolPath }) {
			return "go tool discogen", ""
		}
	}
	if _, err := exec.LookPath("discogen"); err == nil {
		return "discogen", "go generate will run whichever discogen is on PATH: to pin one, " + pin +
			" and write `go tool discogen` in " + directiveFolder + "/discogen.go"
	}
	return "go tool discogen", "go generate needs discogen as a tool of a Go module: " + pin
}

// goPackage returns the name of the Go package that is in dir already, if there is one.
func goPackage(dir string) string {
	if pkg, _ := build.ImportDir(dir, 0); pkg != nil && pkg.Name != "" {
		return pkg.Name
	}
	return directiveFolder
}

func scalar(text string) (string, error) {
	if strings.Contains(text, "\n") { // the library would write a block, and not know how far to indent it
		return strconv.Quote(text), nil
	}
	quoted, err := yaml.Marshal(text)
	return strings.TrimSpace(string(quoted)), err
}
