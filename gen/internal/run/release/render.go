package release

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/discogen/discogen/gen/internal/compare/report"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/run/targets"
)

// sdks are the targets whose files the page shows.
var sdks = []string{"python", "typescript", "go"}

// rendering is one side's SDKs, as they are made a module at a time.
type rendering struct {
	*model.Index
	// modules lies beside the index's, and loses each module once its files are compared.
	modules []*model.Module
	targets []emit.Target
	parts   [][][]byte // by target, then by module
}

func newRendering(pkg *model.Package, emitted []string) (*rendering, error) {
	kinds, err := targets.Select(emitted)
	if err != nil {
		return nil, err
	}
	r := &rendering{Index: pkg.Index(), modules: slices.Clone(pkg.Modules)}
	for _, kind := range kinds {
		if !slices.Contains(sdks, kind.Name) {
			continue
		}
		target, err := kind.New(emit.Options{Package: pkg.Header})
		if err != nil {
			return nil, err
		}
		r.targets, r.parts = append(r.targets, target), append(r.parts, make([][]byte, len(pkg.Modules)))
	}
	return r, nil
}

// texts receives files as strings, which is how they are compared.
type texts map[string]string

func (t texts) Add(path string, content ...[]byte) error {
	size := 0
	for _, piece := range content {
		size += len(piece)
	}
	var text strings.Builder
	text.Grow(size)
	for _, piece := range content {
		text.Write(piece)
	}
	t[path] = text.String()
	return nil
}

// place returns the index of the module of that name, or -1.
func (r *rendering) place(module string) int {
	return slices.IndexFunc(r.Modules, func(m model.Outline) bool { return m.Name == module })
}

// render makes one target's files of a module. For no name it makes those that span the modules, which
// have to be rendered first.
func (r *rendering) render(target int, module string) (files texts, err error) {
	// The targets trust a model to agree with itself, which a stored one that was edited need not.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the SDKs of %s %s cannot be rendered (%v): "+
				"if its model was edited, use a format other than html", cmp.Or(module, r.Name), r.Version, cause)
		}
	}()
	files = texts{}
	if module == "" {
		return files, r.targets[target].Package(r.Index, r.parts[target], files)
	}
	if at := r.place(module); at >= 0 {
		r.parts[target][at], err = r.targets[target].Module(r.modules[at], files)
	}
	return files, err
}

// homesIn returns a way to find, in each rendering, the type that declares another's shape.
func homesIn(module string, renderings ...*rendering) func(string) []string {
	shapes := sync.OnceValue(func() (all []*shape.Shapes) {
		for _, r := range renderings {
			if at := r.place(module); at >= 0 {
				all = append(all, shape.Of(r.modules[at]))
			}
		}
		return all
	})
	return func(name string) (homes []string) {
		for _, s := range shapes() {
			if !s.IsHome(name) {
				homes = append(homes, s.Home(name))
			}
		}
		return slices.Compact(homes)
	}
}

// renderings is the SDKs of both sides.
type renderings struct{ old, new *rendering }

// compare renders both sides, and adds the files that differ to a set.
func (r renderings) compare(ctx context.Context, set *report.FileSet) error {
	// The small modules go first, so that they are out of memory when the large ones need it.
	sizes := map[string]int{}
	for _, m := range slices.Concat(r.old.modules, r.new.modules) {
		sizes[m.Name] += len(m.Objects)
	}
	names := slices.SortedFunc(maps.Keys(sizes), func(a, b string) int {
		return cmp.Or(sizes[a]-sizes[b], cmp.Compare(a, b))
	})
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), 4)) // Each worker holds two copies of one SDK's files of a module.
	for _, name := range names {
		group.Go(func() error { return r.compareModule(ctx, name, set) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return r.compareModule(ctx, "", set)
}

func (r renderings) compareModule(ctx context.Context, module string, set *report.FileSet) error {
	homes := homesIn(module, r.old, r.new)
	for target := range r.old.targets {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		old, oldErr := r.old.render(target, module)
		current, newErr := r.new.render(target, module)
		if err := cmp.Or(oldErr, newErr); err != nil {
			return err
		}
		set.Add(report.Module{Name: module, Before: old, After: current, Homes: homes})
	}
	if before, after := r.old.place(module), r.new.place(module); before >= 0 && after >= 0 {
		set.AddExcerpt(r.old.modules[before], r.new.modules[after])
	}
	for _, side := range []*rendering{r.old, r.new} {
		if at := side.place(module); at >= 0 {
			side.modules[at] = nil
		}
	}
	return nil
}
