// Package gen is discogen as a library: it turns API descriptions into a Pulumi package. Each
// function does the job of the command of the same name.
package gen

import (
	"github.com/discogen/discogen/gen/internal/run/project"
)

// Input says what a package is made from. The zero value reads discogen.yaml in the working
// directory, which is also where the paths given here start from.
type Input struct {
	// Config is the path of the config file.
	Config string
	// Sources take the place of a config: "redis", "redis:v1@v0.249.0", "google-cloud", a path or a URL.
	Sources []string
	// Package names the package. The default is the config's name, or else the API's.
	Package string
	// Overrides are files, or folders of them, that apply after those of the config.
	Overrides          []string
	NoBuiltinOverrides bool
	// AllowOutsideRefs lets OpenAPI documents refer to URLs, and to files outside their folders.
	AllowOutsideRefs bool
	// Progress, if set, is told how much of the work is done. Calls come one at a time.
	Progress func(done, total int)
}

// open reads the project. If out is empty the config decides the output folder.
func (in Input) open(out string) (*project.Project, error) {
	return project.Open(in.project(out))
}

func (in Input) project(out string) project.Options {
	return project.Options{
		Config: in.Config, Sources: in.Sources, Package: in.Package,
		Overrides: in.Overrides, NoBuiltinOverrides: in.NoBuiltinOverrides,
		AllowOutsideRefs: in.AllowOutsideRefs, Out: out,
	}
}
