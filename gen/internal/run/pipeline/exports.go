package pipeline

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// exports returns the hand-written files that each module is to export, as clean paths.
func (r *run) exports() (map[string][]string, error) {
	exports := map[string][]string{}
	for _, module := range slices.Sorted(maps.Keys(r.Project.Config.Exports)) {
		for _, file := range r.Project.Config.Exports[module] {
			clean := path.Clean(filepath.ToSlash(file.Text))
			if !fs.ValidPath(clean) {
				return nil, config.At(file.Pos, "%s is not a path in the output folder", file.Text)
			}
			exports[module] = append(exports[module], clean)
		}
	}
	return exports, nil
}

// checkExports makes sure that each export belongs to a module, and warns of one that is not there.
func (r *run) checkExports(outcome *Outcome) error {
	var modules []string
	for _, m := range outcome.Index.Modules {
		modules = append(modules, m.Name)
	}
	var faults []error
	exports := r.Project.Config.Exports
	for _, module := range slices.Sorted(maps.Keys(exports)) {
		for _, file := range exports[module] {
			if !slices.Contains(modules, module) {
				hint := suggest.Nearest(module, modules)
				faults = append(faults, config.At(file.Pos, "there is no module %q to export from%s", module, hint))
				break
			}
			if _, err := os.Stat(filepath.Join(r.Project.Out, file.Text)); err != nil {
				warning := fmt.Sprintf("%s: %s is exported, but is not in the output folder", file.Pos, file.Text)
				outcome.Warnings = append(outcome.Warnings, warning)
			}
		}
	}
	return errors.Join(faults...)
}
