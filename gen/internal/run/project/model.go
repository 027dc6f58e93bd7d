package project

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/discogen/discogen/gen/internal/infer"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/read/source"
)

// Inferred is a whole package, with what there is to say about how it was made.
type Inferred struct {
	Package  *model.Package
	Warnings []string
	// Unmatched lists the user's rules that matched nothing. The caller decides whether that is fatal.
	Unmatched yamlfile.Problems
	Usages    []override.Usage
	// Lock pins the documents that were read; given to Store.Lock, it reads the same ones again.
	Lock *source.Lock
	// Documents holds the SHA-256 of each module's document, by the module's name.
	Documents map[string]string
}

// Model infers the whole package in memory, and emits nothing. Progress may be nil.
func (p *Project) Model(ctx context.Context, progress func(done, total int)) (*Inferred, error) {
	work, err := p.Units(ctx)
	if err != nil {
		return nil, err
	}
	results := make([]*infer.Result, len(work.Units))
	names := make([][]string, len(work.Units))
	err = work.Each(ctx, progress, func(i int, u *Unit) (err error) {
		defer u.Release()
		results[i], err = u.Infer()
		if err != nil {
			return err
		}
		for _, m := range results[i].Modules {
			compact(m)
			names[i] = append(names[i], m.Name)
		}
		return nil
	})
	err = errors.Join(err, work.CheckNames(names))
	if err != nil {
		return nil, err
	}
	pkg := &model.Package{Format: model.Format, Header: work.Header}
	inferred := &Inferred{Package: pkg, Warnings: work.Warnings, Lock: work.Lock, Documents: map[string]string{}}
	for i, result := range results {
		pkg.Modules = append(pkg.Modules, result.Modules...)
		inferred.Warnings = append(inferred.Warnings, work.Units[i].Attribute(result.Warnings)...)
		inferred.Usages = append(inferred.Usages, result.Usage)
		for _, name := range names[i] {
			inferred.Documents[name] = work.Units[i].doc.SHA256
		}
	}
	slices.SortFunc(pkg.Modules, func(a, b *model.Module) int { return cmp.Compare(a.Name, b.Name) })
	inferred.Unmatched = p.Overrides.Check(inferred.Usages, false)
	return inferred, nil
}
