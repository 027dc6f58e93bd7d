package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// loadOverrides reads the config's override files, then those of the command line.
func (p *Project) loadOverrides(options Options) (faults []error) {
	var places []config.Word
	for _, place := range p.Config.Overrides {
		places = append(places, config.Word{Pos: place.Pos, Text: p.Path(place.Text)})
	}
	for _, path := range options.Overrides {
		places = append(places, config.Word{Text: path})
	}
	var sources []override.Source
	for _, place := range places {
		found, err := p.readOverrides(place.Text)
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			faults = append(faults, config.At(place.Pos, "cannot read overrides from %s: %w", cause.Path, cause.Err))
		}
		for _, s := range found {
			// A file that is named twice counts once, in its later place.
			sources = slices.DeleteFunc(sources, func(earlier override.Source) bool { return earlier.Path == s.Path })
			sources = append(sources, s)
		}
	}
	builtin := !options.NoBuiltinOverrides && (p.Config.BuiltinOverrides == nil || *p.Config.BuiltinOverrides)
	var err error
	p.Overrides, err = override.Load(builtin, sources)
	if p.Overrides == nil {
		return append(faults, err)
	}
	p.ruleFaults = err
	return faults
}

// readOverrides reads a file, or the YAML files in and below a folder in the order of their names.
func (p *Project) readOverrides(path string) ([]override.Source, error) {
	entries, err := os.ReadDir(path)
	if err != nil {
		data, err := yamlfile.ReadFile(path)
		if err != nil {
			return nil, err
		}
		// The model records the path, and must not depend on where discogen was started.
		return []override.Source{{Path: config.Relative(p.Dir, path), Data: data}}, nil
	}
	var sources []override.Source
	for _, entry := range entries {
		extension := strings.ToLower(filepath.Ext(entry.Name()))
		if strings.HasPrefix(entry.Name(), ".") || !entry.IsDir() && extension != ".yaml" && extension != ".yml" {
			continue
		}
		found, err := p.readOverrides(filepath.Join(path, entry.Name()))
		if err != nil {
			return nil, err
		}
		sources = append(sources, found...)
	}
	return sources, nil
}
