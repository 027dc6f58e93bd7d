package release

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/discogen/discogen/gen/internal/compare/report"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/run/targets"
)

// sdks are the targets whose files the page shows.
var sdks = []string{"python", "typescript", "go"}

// rendering is one side's SDKs, as they are made a module at a time.
type rendering struct {
	*model.Package
	targets []emit.Target
	parts   [][][]byte // by target, then by module
}

func newRendering(pkg *model.Package, emitted []string) (*rendering, error) {
	kinds, err := targets.Select(emitted)
	if err != nil {
		return nil, err
	}
	r := &rendering{Package: pkg}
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

// render makes the files of a module, or for no name those that span the modules.
func (r *rendering) render(module string) (files emit.Files, err error) {
	// The targets trust a model to agree with itself, which a stored one that was edited need not.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the SDKs of %s %s cannot be rendered (%v): "+
				"if its model was edited, use a format other than html", cmp.Or(module, r.Name), r.Version, cause)
		}
	}()
	if module == "" {
		return r.whole()
	}
	return r.module(module)
}

// module renders the module of that name, if there is one.
func (r *rendering) module(name string) (emit.Files, error) {
	files := emit.Files{}
	at := slices.IndexFunc(r.Modules, func(m *model.Module) bool { return m.Name == name })
	for i := 0; at >= 0 && i < len(r.targets); i++ {
		var err error
		r.parts[i][at], err = r.targets[i].Module(r.Modules[at], files)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// whole renders the files that span the modules. Every module has to be rendered first.
func (r *rendering) whole() (emit.Files, error) {
	files, index := emit.Files{}, r.Index()
	for i, target := range r.targets {
		if err := target.Package(index, r.parts[i], files); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// compareFiles renders both packages, and returns the files that differ.
func compareFiles(ctx context.Context, before, after *model.Package, emitted []string) ([]report.File, error) {
	if reflect.DeepEqual(before, after) {
		return nil, nil
	}
	oldRendering, err := newRendering(before, emitted)
	if err != nil {
		return nil, err
	}
	currentRendering, err := newRendering(after, emitted)
	if err != nil {
		return nil, err
	}
	compare := func(module string) ([]report.File, error) {
		old, oldErr := oldRendering.render(module)
		current, newErr := currentRendering.render(module)
		return report.CompareFiles(module, old, current), cmp.Or(oldErr, newErr)
	}
	var names []string
	for _, m := range slices.Concat(before.Modules, after.Modules) {
		names = append(names, m.Name)
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	byModule := make([][]report.File, len(names)+1)
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), 8)) // Each worker holds two copies of a module's files.
	for i, name := range names {
		group.Go(func() (err error) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			byModule[i], err = compare(name)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	byModule[len(names)], err = compare("")
	files := slices.Concat(byModule...)
	slices.SortFunc(files, func(a, b report.File) int { return strings.Compare(a.Path, b.Path) })
	return files, err
}
