package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/discogen/discogen/gen/internal/run/project"
	"github.com/discogen/discogen/internal/inputflags"
)

const usage = `The discogen plugin makes a package of the sources that you name:

  pulumi package add discogen redis pubsub
  pulumi package add discogen ./openapi.yaml -- --overrides ./overrides --package acme
  pulumi package add discogen -- --config discogen.yaml

A source is API, API:VERSION, API:VERSION@RELEASE, a path or a URL. The flags go after --:

`

func flagsOf(options *project.Options) *pflag.FlagSet {
	flags := pflag.NewFlagSet(Name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	inputflags.Add(flags, inputflags.Values{
		Config: &options.Config, Package: &options.Package, Overrides: &options.Overrides,
		NoBuiltinOverrides: &options.NoBuiltinOverrides, AllowOutsideRefs: &options.AllowOutsideRefs,
	})
	return flags
}

// Usage says what the plugin takes.
func Usage() string { return usage + flagsOf(&project.Options{}).FlagUsages() }

var errNoSource = errors.New("no source is named")

func withUsage(err error) error { return fmt.Errorf("%w\n\n%s", err, Usage()) }

func parse(args []string) (options project.Options, err error) {
	flags := flagsOf(&options)
	err = flags.Parse(args)
	options.Sources = flags.Args()
	if errors.Is(err, pflag.ErrHelp) || err == nil && len(options.Sources) == 0 && options.Config == "" {
		err = errNoSource
	}
	if err != nil {
		return options, withUsage(err)
	}
	return options, nil
}

// googlePackage is the default name for Google's APIs however many there are, so that adding one changes no URN.
const googlePackage = "google"

// infer makes the package that the arguments of `pulumi package add` describe.
func infer(ctx context.Context, args []string) (*project.Inferred, error) {
	options, err := parse(args)
	if err != nil {
		return nil, err
	}
	p, err := project.Open(options)
	if err != nil {
		return nil, err
	}
	p.DiscoveryPackage = googlePackage
	inferred, err := p.Model(ctx, nil)
	if err != nil {
		return nil, err
	}
	header := &inferred.Package.Header
	if header.Name == Name {
		return nil, errors.New("the package cannot have the plugin's own name: give it another with --package")
	}
	if p.Config.Package.Name == "" {
		// The CLI shows a warning on its standard error, and drops what a plugin writes to its own.
		inferred.Warnings = append(inferred.Warnings,
			"the package is named "+header.Name+", which is part of every URN; `-- --package NAME` sets the name")
	}
	// Pulumi would look there for this plugin, and a config gives the place of the built one.
	header.PluginDownloadURL = ""
	// Pulumi makes the Go SDK a module of its own, and not a part of the one around the output folder.
	header.GoImportPath = cmp.Or(p.Config.Package.GoImportPath, "example.com/pulumi-"+header.Name+"/go")
	return inferred, inferred.Unmatched.Err()
}
