package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/source"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// Opener returns the documents of a source.
type Opener func(context.Context, source.Spec) ([]*source.Document, error)

// Work is the units of a project, with the header that they share.
type Work struct {
	Header   model.Header
	Units    []*Unit // in the config's order
	Warnings []string
	// Lock pins every document that was opened.
	Lock *source.Lock

	ruleFaults error
}

// Units opens every source, by the lock.
func (p *Project) Units(ctx context.Context) (*Work, error) {
	var unpinned []string
	work, err := p.UnitsFrom(ctx, func(ctx context.Context, spec source.Spec) ([]*source.Document, error) {
		if p.lock != nil && p.Store.Lock == p.lock && !p.Store.Pinned(spec) {
			unpinned = append(unpinned, fmt.Sprintf("%s is not in the lock: run `discogen fetch` to pin it", spec))
		}
		return p.Store.Open(ctx, spec)
	})
	if err != nil {
		return nil, err
	}
	work.Warnings = append(work.Warnings, unpinned...)
	return work, nil
}

// UnitsFrom is Units with another way to open a source.
func (p *Project) UnitsFrom(ctx context.Context, open Opener) (*Work, error) {
	work := &Work{ruleFaults: p.ruleFaults}
	var opened []*source.Document
	var faults []error
	for _, e := range p.entries {
		units, err := p.open(ctx, e, open)
		if err != nil {
			// A release that cannot be downloaded is one fault, however many sources need it.
			if !slices.ContainsFunc(faults, func(seen error) bool { return errors.Is(seen, err) }) {
				faults = append(faults, config.At(e.Pos, "%w", err))
			}
			continue
		}
		for _, u := range units {
			opened = append(opened, u.documents()...)
		}
		work.Units = append(work.Units, units...)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, errors.Join(err, p.ruleFaults)
	}
	work.Units = withoutReplaced(work.Units)
	work.Lock = source.NewLock(p.Store.Release(), opened)
	return work, p.name(work)
}

func (p *Project) open(ctx context.Context, e entry, open Opener) ([]*Unit, error) {
	e.spec.AllowOutsideRefs = e.AllowOutsideRefs
	docs, err := open(ctx, e.spec)
	if err != nil {
		return nil, err
	}
	companion := func(partial *source.Spec, doc *source.Document) (*source.Document, error) {
		if partial == nil {
			return nil, nil
		}
		spec, err := beside(*partial, doc)
		if err != nil {
			return nil, err
		}
		spec.AllowOutsideRefs = e.AllowOutsideRefs
		docs, err := open(ctx, spec)
		if err != nil {
			return nil, err
		}
		return docs[0], nil
	}
	units := make([]*Unit, len(docs))
	for i, doc := range docs {
		u := &Unit{project: p, entry: e, doc: doc, overrides: p.Overrides}
		doc.NameInUse = p.usesName
		if doc.Further {
			u.setFurther(docs)
		}
		u.stable, err = companion(e.stable, doc)
		if err != nil {
			return nil, err
		}
		u.borrow, err = companion(e.borrow, doc)
		if err != nil {
			return nil, err
		}
		units[i] = u
	}
	return units, nil
}

// usesName reports whether the baseline or one of the user's overrides has an API of that name.
func (p *Project) usesName(api, version string) bool {
	return p.Overrides.Names(api) || p.Released != nil && p.Released(api, version) != nil
}

// name settles the package's name, which without a config or a flag is the API's.
func (p *Project) name(work *Work) error {
	pkg := p.Config.Package
	switch {
	case pkg.Name != "":
	case len(work.Units) != 1:
		pkg.Name = "google"
	case work.Units[0].doc.API != "":
		pkg.Name = cmp.Or(p.DiscoveryPackage, config.NameFor(work.Units[0].doc.API))
	default:
		a, err := work.Units[0].doc.Read()
		if err != nil {
			return err
		}
		pkg.Name, work.Units[0].parsed = config.NameFor(a.Name), a
	}
	work.Header = pkg.Header(p.Out)
	for _, u := range work.Units {
		u.pkg = pkg.Name
	}
	return nil
}

// CheckNames refuses two modules of one name. names[i] lists the modules of w.Units[i].
func (w *Work) CheckNames(names [][]string) error {
	var faults []error
	owners := map[string]*Unit{}
	for i, u := range w.Units {
		for _, name := range names[i] {
			if first, taken := owners[name]; taken {
				faults = append(faults, config.At(u.entry.Pos,
					"%s and %s would both be the module %s: "+
						"in %s, give one a name of its own, as in `{source: %q, module: %s2}`",
					first.Name(), u.Name(), name, config.File, u.Name(), name))
			}
			owners[name] = u
		}
	}
	return errors.Join(faults...)
}
