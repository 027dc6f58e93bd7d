// Package project gathers what a run starts from: the config or the SOURCE arguments, the
// overrides, the baseline and the documents.
// It yields a Unit for each module to infer, or the whole model.
package project

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"github.com/discogen/discogen/gen/internal/compare/baseline"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// Options is what the command line says. Its paths are relative to the working directory.
type Options struct {
	// Config is the config file. It is not read if there are Sources.
	Config             string
	Sources            []string
	Package            string
	Overrides          []string
	NoBuiltinOverrides bool
	AllowOutsideRefs   bool
	Out                string
}

// Project is a checked config with its overrides, its lock and its baseline.
type Project struct {
	// Config is made up from the Options when there is no file.
	Config *config.Config
	// Dir is the folder that the config's paths start from.
	Dir       string
	Out       string
	Overrides *override.Set
	// Store has the lock. Before the first call of Units or Model, its Lock may be replaced to read
	// the sources with other pins, or with no pins and another Release.
	Store *source.Store
	// Baseline is the last release. It is nil if there is none, or no config.
	Baseline *baseline.Baseline
	// Released, if set, returns the names that keep their owners in a clash, for the module of an API
	// version. They are the Baseline's unless the caller sets others.
	Released func(api, version string) map[string]string
	// TrySuggestions says to keep only those overrides for unused methods that work. Trying them takes time.
	TrySuggestions bool
	// DiscoveryPackage, if set, is the default name of a package of one Discovery document, in place of the API's.
	DiscoveryPackage string

	entries []entry
	lock    *source.Lock // the config's own, which may be nil
	// ruleFaults wait until the sound rules have been tried, so that one run reports them all.
	ruleFaults error
}

// Open reads the config, the overrides and the lock, and reports all their faults at once. If they
// are sound, it opens the baseline.
func Open(options Options) (*Project, error) {
	p := &Project{Config: &config.Config{}, Dir: ".", Store: &source.Store{}}
	var faults []error
	for _, text := range options.Sources {
		p.Config.Sources = append(p.Config.Sources, config.Source{Source: text})
	}
	if len(options.Sources) > 0 && options.Config != "" {
		return nil, errors.New("name either sources or a config, not both")
	}
	if len(options.Sources) == 0 {
		path := cmp.Or(options.Config, config.File)
		c, problems, err := config.Read(path)
		if err != nil {
			return nil, err
		}
		p.Config, p.Dir = c, filepath.Dir(path)
		p.Store.Cache = p.Path(source.CacheFolder)
		p.lock, err = source.ReadLock(p.Store.Cache)
		p.Store.Lock = p.lock
		faults = append(faults, problems.Err(), err)
	}
	if options.Package != "" {
		faults = append(faults, config.Package{Name: options.Package}.Check())
		p.Config.Package.Name = ""
	}
	faults = append(faults, p.Config.Package.Check())
	p.Config.Package.Name = cmp.Or(options.Package, p.Config.Package.Name)
	for i := range p.Config.Sources {
		p.Config.Sources[i].AllowOutsideRefs = p.Config.Sources[i].AllowOutsideRefs || options.AllowOutsideRefs
	}
	p.Out = cmp.Or(options.Out, p.Path(cmp.Or(p.Config.Out, "out")))
	faults = slices.Concat(faults, p.checkConfig(), p.parseEntries(), p.loadOverrides(options))
	if err := errors.Join(faults...); err != nil {
		return nil, errors.Join(err, p.ruleFaults)
	}
	p.Store.DefaultVersion, p.Store.Selection = p.Overrides.DefaultVersion, p.Overrides
	if err := p.openBaseline(); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Project) openBaseline() (err error) {
	if !p.Configured() {
		return nil
	}
	p.Baseline, err = baseline.Open(p.BaselineFolder())
	if p.Baseline != nil {
		p.Released = p.Baseline.Names
	}
	return err
}

// BaselineFolder is where the baseline and the accepted changes are kept.
func (p *Project) BaselineFolder() string { return p.Path(cmp.Or(p.Config.Baseline, baseline.Folder)) }

// Configured says whether the project has a config file.
func (p *Project) Configured() bool { return p.Config.Pos.File != "" }

// Path turns a path in the config into one from the working directory.
func (p *Project) Path(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(p.Dir, filepath.FromSlash(path))
}

func (p *Project) checkConfig() (faults []error) {
	c := p.Config
	if p.Configured() && c.Package.Name == "" {
		faults = append(faults,
			config.At(cmp.Or(c.Package.Pos, c.Pos), "the package has no name: write `package: {name: acme}`"))
	}
	if len(c.Sources) == 0 {
		faults = append(faults, config.At(c.Pos, "there are no sources: write `sources: [redis]`"))
	}
	for _, name := range c.Emit {
		if _, err := config.ParseTarget(name.Text); err != nil {
			faults = append(faults, config.At(name.Pos, "%w", err))
		}
	}
	return faults
}
