package gen

import (
	"context"

	"github.com/discogen/discogen/gen/internal/run/dist"
)

// DistOptions is what Dist takes.
type DistOptions struct {
	Input
	// Out is the output folder. The default is the config's, or else out.
	Out string
	// Platforms limits this run to some of the Platforms.
	Platforms []string
}

// DistReport says what Dist built.
type DistReport struct {
	Package string `json:"package"`
	Version string `json:"version"`
	Out     string `json:"out"`
	// Files are the paths of the archives, and last of their checksums.
	Files []string `json:"files"`
	// GoTag is the Git tag that releases the Go SDK, if there is one. If Go would refuse that release,
	// GoFault says why instead.
	GoTag    string   `json:"goTag,omitempty"`
	GoFault  string   `json:"goFault,omitempty"`
	Warnings []string `json:"-"`
}

// Platforms returns those that Dist builds for, such as "linux-amd64".
func Platforms() []string { return dist.Platforms() }

// Dist generates the provider, and builds its archives into dist in the output folder. It runs the go command.
func Dist(ctx context.Context, options DistOptions) (*DistReport, error) {
	platforms, err := dist.Select(options.Platforms)
	if err != nil {
		return nil, err
	}
	p, err := options.open(options.Out)
	if err != nil {
		return nil, err
	}
	input := options.Input
	input.Progress = nil // the builds take nearly all of the time
	generated, err := Generate(ctx, GenerateOptions{Input: input, Out: options.Out, Emit: []string{"provider"}})
	if err != nil {
		return nil, err
	}
	report := &DistReport{
		Package: generated.Package, Version: generated.Version, Out: generated.Out, Warnings: generated.Warnings,
	}
	if p.Config.Package.PluginDownloadURL == "" {
		report.Warnings = append(report.Warnings, "the package has no pluginDownloadUrl, so Pulumi would not find "+
			"these archives: set it in the config, and generate again")
	}
	report.GoTag, err = dist.GoTag(report.Out, report.Version)
	if err != nil {
		report.GoFault = err.Error()
		report.Warnings = append(report.Warnings, "Go would refuse a release of the Go SDK: "+report.GoFault)
	}
	plugin := dist.Plugin{Name: report.Package, Version: report.Version, Out: report.Out}
	report.Files, err = plugin.Build(ctx, platforms, options.Progress)
	if err != nil {
		return nil, err
	}
	return report, nil
}
