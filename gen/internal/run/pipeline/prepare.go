package pipeline

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/run/config"
	"github.com/discogen/discogen/gen/internal/run/targets"
)

// prepare makes the targets, and describes all that their output depends on besides the modules.
func (r *run) prepare() error {
	c := r.Project.Config
	exports, err := r.exports()
	if err != nil {
		return err
	}
	options := emit.Options{Package: r.Work.Header, Exports: exports, Shared: &r.shared}
	keyParts := []string{generator(), fmt.Sprintf("%q %q", options.Package, options.Exports)}
	if targets.Has(r.Targets, "docs") || targets.Has(r.Targets, "site") {
		options.APIs = r.referableAPIs()
		keyParts = append(keyParts, options.APIs...)
	}
	if c.Templates.Text != "" {
		dir := r.Project.Path(c.Templates.Text)
		options.Templates = os.DirFS(dir)
		contents, err := readTemplates(dir)
		if err != nil {
			return config.At(c.Templates.Pos, "templates in %s: %w", dir, err)
		}
		keyParts = append(keyParts, contents...)
	}
	if targets.Has(r.Targets, "site") {
		history, hashes, err := r.readHistory()
		if err != nil {
			return err
		}
		options.History, keyParts = history, append(keyParts, hashes...)
	}
	for _, kind := range r.Targets {
		target, err := kind.New(options)
		if err != nil {
			return err
		}
		r.targets = append(r.targets, target)
		keyParts = append(keyParts, kind.Name)
	}
	r.sharedKey = digest(keyParts...)
	return nil
}

// referableAPIs names those of the package's APIs whose resources the fields of others can name. The rest are
// left out, so that adding one does not render every module again.
func (r *run) referableAPIs() (apis []string) {
	referable := r.Project.Overrides.ReferableModules()
	for _, u := range r.Work.Units {
		if api, _, _ := strings.Cut(u.Name(), ":"); referable[api] {
			apis = append(apis, api)
		}
	}
	slices.Sort(apis)
	return slices.Compact(apis)
}
