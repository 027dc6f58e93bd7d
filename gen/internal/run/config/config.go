// Package config reads discogen.yaml.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

const (
	// File is the name under which the config is looked for.
	File = "discogen.yaml"
	// Format is the version of the config that this discogen reads.
	Format = 1
)

// Config is discogen.yaml. Its paths are relative to its own folder.
type Config struct {
	Pos              yamlfile.Pos      `json:"-"`
	Version          int               `json:"version" jsonschema:"required,enum=1" jsonschema_description:"The format of this file."`
	Package          Package           `json:"package" jsonschema:"required" jsonschema_description:"The Pulumi package: its name, or a block of what is stamped into the schema and every SDK."`
	Sources          []Source          `json:"sources" jsonschema:"required,minItems=1" jsonschema_description:"The APIs, a module for each."`
	Out              string            `json:"out" jsonschema_description:"The output folder. The default is out."`
	Emit             []Word            `json:"emit" jsonschema_description:"The targets to write. The default is all of them."`
	Overrides        []Word            `json:"overrides" jsonschema_description:"Override files, or folders of them. Later ones win."`
	BuiltinOverrides *bool             `json:"builtinOverrides" jsonschema_description:"False leaves out the overrides that come with discogen."`
	Templates        Word              `json:"templates" jsonschema_description:"A folder whose files replace the built-in templates of the same path."`
	History          []Word            `json:"history" jsonschema_description:"The model.json of each earlier release, from which the site takes its changelog and its added-in marks."`
	Baseline         string            `json:"baseline" jsonschema_description:"The folder that holds the last release and the accepted changes. The default is golden/baseline."`
	Exports          map[string][]Word `json:"exports" jsonschema_description:"For each module, hand-written files that it also exports, as paths in the output folder."`
}

// Package is what the config says of the package as a whole.
type Package struct {
	Pos               yamlfile.Pos `json:"-"`
	Name              string       `json:"name" jsonschema:"required" jsonschema_description:"The first part of every token, and the end of the provider's name."`
	Version           string       `json:"version" jsonschema_description:"A semantic version. The default is 0.1.0."`
	NpmName           string       `json:"npmName" jsonschema_description:"The default is @pulumi/NAME."`
	PythonName        string       `json:"pythonName" jsonschema_description:"The name that Python programs import. The default is pulumi_NAME."`
	GoImportPath      string       `json:"goImportPath" jsonschema_description:"The import path of the go folder, with any major suffix. The default follows from the nearest go.mod."`
	License           string       `json:"license" jsonschema_description:"An SPDX licence expression."`
	Repository        string       `json:"repository" jsonschema_description:"The URL of the package's source."`
	PluginDownloadURL string       `json:"pluginDownloadUrl" jsonschema_description:"Where Pulumi downloads the provider from."`

	JavaBasePackage     string `json:"javaBasePackage" jsonschema_description:"What goes before NAME in the Java SDK's package, and its Maven group. The default is com.pulumi."`
	DotnetRootNamespace string `json:"dotnetRootNamespace" jsonschema_description:"What goes before NAME in the .NET SDK's namespace and NuGet id. The default is Pulumi."`

	DisplayName string `json:"displayName" jsonschema_description:"The package's title. The default is NAME."`
	Publisher   string `json:"publisher" jsonschema_description:"Who publishes the package. The Pulumi Registry requires it."`
	Description string `json:"description" jsonschema_description:"A sentence on what the package does."`
	Keywords    []Word `json:"keywords" jsonschema_description:"Words to find the package by, and a category of the Pulumi Registry, such as category/cloud."`
	LogoURL     string `json:"logoUrl" jsonschema_description:"The URL of a logo, best an SVG."`
	Homepage    string `json:"homepage" jsonschema_description:"The URL of the package's home page."`
}

// SetScalar lets a name stand for the whole block.
func (p *Package) SetScalar(name string) { p.Name = name }

// Source is one entry of the list of sources.
type Source struct {
	Pos    yamlfile.Pos `json:"-"`
	Source string       `json:"source" jsonschema:"required" jsonschema_description:"API, API:VERSION, API:VERSION@RELEASE, google-cloud, a path or a URL."`
	Module string       `json:"module" jsonschema_description:"The module's name. A second version of one API needs one."`
	Stable string       `json:"stable" jsonschema_description:"The stable version beside a preview, such as v1, or its path or URL. What it lacks is marked Beta."`
	Borrow string       `json:"borrow" jsonschema_description:"An earlier release, such as v0.249.0, or a path or URL, whose prose and marks fill in for stripped ones."`

	AllowOutsideRefs bool `json:"allowOutsideRefs" jsonschema_description:"Let an OpenAPI document refer to URLs, and to files outside its folder."`
}

// SetScalar lets a SOURCE stand for the whole entry.
func (s *Source) SetScalar(source string) { s.Source = source }

// Word is a string that knows its place in the file.
type Word = yamlfile.Word

// Texts returns the words without their places.
func Texts(words []Word) []string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return texts
}

// Read parses a config file and checks its form. If only keys or values are at fault, it returns
// the config too, so that the caller can report its own findings in the same run.
func Read(path string) (*Config, yamlfile.Problems, error) {
	data, err := yamlfile.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if other := strings.TrimSuffix(path, ".yaml") + ".yml"; exists(other) {
			return nil, nil, fmt.Errorf("there is no %s: rename %s, or name it with --config", path, other)
		}
		return nil, nil,
			fmt.Errorf("there is no %s: name a source, as in `discogen generate redis`, or run `discogen init`", path)
	} else if err != nil {
		return nil, nil, err
	}
	c := &Config{Pos: yamlfile.Pos{File: path, Line: 1, Column: 1}}
	problems := yamlfile.Decode(path, data, c)
	switch {
	case c.Version > Format:
		// What seems wrong with the rest may be right in that format.
		return nil, nil, At(c.Pos, "this file has version %d, and this discogen reads up to %d: upgrade discogen",
			c.Version, Format)
	case len(problems) > 0 && (c.Package.Name == "" || len(c.Sources) == 0):
		return nil, nil, problems
	case len(problems) == 0 && c.Version < 1:
		problems = append(problems,
			yamlfile.Problem{Pos: c.Pos, Message: fmt.Sprintf("the file needs the line `version: %d`", Format)})
	}
	return c, problems, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// At makes an error at a place in the config. What came from the command line has no place.
func At(pos yamlfile.Pos, format string, args ...any) error {
	if pos.File == "" {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("%s: %w", pos, fmt.Errorf(format, args...))
}
