package pipeline

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/discogen/discogen/gen/internal/config"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/targets"
	"github.com/discogen/discogen/gen/internal/yamlfile"
	"github.com/discogen/discogen/templates"
)

// prepare makes the targets, and describes all that their output depends on besides the modules.
func (r *run) prepare() error {
	c := r.Project.Config
	options := emit.Options{Package: r.Work.Header, Exports: map[string][]string{}}
	for module, files := range c.Exports {
		for _, file := range files {
			clean := path.Clean(filepath.ToSlash(file.Text))
			if !fs.ValidPath(clean) {
				return config.At(file.Pos, "%s is not a path in the output folder", file.Text)
			}
			options.Exports[module] = append(options.Exports[module], clean)
		}
	}
	setting := []string{generator(), fmt.Sprintf("%q %q", options.Package, options.Exports)}
	if c.Templates.Text != "" {
		dir := r.Project.Path(c.Templates.Text)
		options.Templates = os.DirFS(dir)
		contents, err := readTemplates(options.Templates)
		if err != nil {
			return config.At(c.Templates.Pos, "templates in %s: %w", dir, err)
		}
		setting = append(setting, contents...)
	}
	if targets.Has(r.Targets, "site") {
		history, hashes, err := r.readHistory()
		if err != nil {
			return err
		}
		options.History, setting = history, append(setting, hashes...)
	}
	for _, kind := range r.Targets {
		target, err := kind.New(options)
		if err != nil {
			return err
		}
		r.targets = append(r.targets, target)
		setting = append(setting, kind.Name)
	}
	r.setting = digest(setting...)
	return nil
}

// readTemplates returns the name and content of each of the user's files. It refuses a template
// that replaces none, which would otherwise do nothing in silence.
func readTemplates(files fs.FS) (contents []string, err error) {
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			return cause.Err
		}
		if err != nil || entry.IsDir() {
			return err
		}
		if _, err := fs.Stat(templates.Files, name); err != nil {
			if !strings.HasSuffix(name, ".tmpl") {
				return nil
			}
			builtin, _ := fs.Glob(templates.Files, "*/*") // the pattern is sound
			return fmt.Errorf("%s replaces no built-in template%s", name, yamlfile.Suggest(name, builtin))
		}
		content, err := fs.ReadFile(files, name)
		contents = append(contents, name, string(content))
		return err
	})
	return contents, err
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
				faults = append(faults, config.At(file.Pos, "there is no module %q to export from%s", module, yamlfile.Suggest(module, modules)))
				break
			}
			if _, err := os.Stat(filepath.Join(r.Project.Out, file.Text)); err != nil {
				outcome.Warnings = append(outcome.Warnings, fmt.Sprintf("%s: %s is exported, but is not in the output folder", file.Pos, file.Text))
			}
		}
	}
	return errors.Join(faults...)
}

// generator identifies the running program by its bytes: a version would not tell two builds of a
// checkout apart. A program that cannot read itself is like no other.
var generator = sync.OnceValue(func() string {
	path, err := os.Executable()
	if err != nil {
		return rand.Text()
	}
	f, err := os.Open(path)
	if err != nil {
		return rand.Text()
	}
	defer f.Close()
	sum := xxhash.New()
	if _, err := io.Copy(sum, f); err != nil {
		return rand.Text()
	}
	return hex.EncodeToString(sum.Sum(nil))
})

func digest(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}
