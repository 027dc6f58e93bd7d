package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer"
	"github.com/discogen/discogen/gen/internal/source"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// Unit is one document with all else that its module depends on. Units are independent of each other.
type Unit struct {
	project             *Project
	entry               entry
	pkg                 string
	doc, stable, borrow *source.Document // the last two may be nil
}

// Name is how messages speak of the unit.
func (u *Unit) Name() string {
	if u.entry.spec.API == "" {
		return u.entry.Source.Source
	}
	return u.doc.Name()
}

func (u *Unit) documents() []*source.Document {
	return slices.DeleteFunc([]*source.Document{u.doc, u.stable, u.borrow}, func(d *source.Document) bool { return d == nil })
}

// Release lets go of the documents' bytes, after which the unit cannot be read again.
func (u *Unit) Release() {
	for _, doc := range u.documents() {
		doc.Data = nil
	}
}

// Inputs describes what Infer depends on. If whole is false it depends on more, and cannot be skipped.
func (u *Unit) Inputs() (description string, whole bool) {
	// fmt prints a map in the order of its keys.
	description = fmt.Sprintln(u.pkg, u.entry.Module, u.stable != nil, u.borrow != nil,
		u.project.Overrides.Fingerprint(u.doc.API, u.doc.Version), u.released(u.doc.API, u.doc.Version))
	whole = true
	for _, doc := range u.documents() {
		description += doc.SHA256
		whole = whole && doc.SelfContained()
	}
	return description, whole
}

func (u *Unit) released(api, version string) map[string]string {
	if u.project.Released == nil {
		return nil
	}
	return u.project.Released(api, version)
}

// Read parses the unit's documents, and returns the input for inference.
func (u *Unit) Read() (infer.Input, error) {
	var faults []error
	read := func(doc *source.Document) *api.API {
		if doc == nil {
			return nil
		}
		a, err := doc.Read()
		faults = append(faults, err)
		return a
	}
	in := infer.Input{
		Package: u.pkg, Module: u.entry.Module, Overrides: u.project.Overrides,
		API: read(u.doc), Stable: read(u.stable), Borrow: read(u.borrow),
	}
	if err := errors.Join(faults...); err != nil {
		return in, err
	}
	in.Released = u.released(in.API.Name, in.API.Version)
	return in, nil
}

// Infer reads the documents and makes the module.
func (u *Unit) Infer() (*infer.Result, error) {
	in, err := u.Read()
	if err != nil {
		return nil, err
	}
	result, err := infer.Run(in)
	if _, placed := errors.AsType[yamlfile.Problems](err); err != nil && !placed {
		err = fmt.Errorf("%s: %w", u.Name(), err)
	}
	return result, err
}

// Each calls do for every unit, in parallel. It starts with the largest, so that no core is left
// alone with a large one at the end. It returns the faults in the override files, then every
// distinct error in the units' order.
// Progress, which may be nil, is told how many of the documents' bytes are done.
func (w *Work) Each(ctx context.Context, progress func(done, total int), do func(i int, u *Unit) error) error {
	order, sizes, total := make([]int, len(w.Units)), make([]int, len(w.Units)), 0
	for i, u := range w.Units {
		order[i], sizes[i] = i, len(u.doc.Data)
		total += sizes[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sizes[b], sizes[a]) })

	var mu sync.Mutex
	done, errs := 0, make([]error, len(order))
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	for _, i := range order {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			errs[i] = do(i, w.Units[i])
			mu.Lock()
			defer mu.Unlock()
			if done += sizes[i]; progress != nil {
				progress(done, total)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return distinct(append([]error{w.ruleFaults}, errs...))
}

// maxWorkers bounds memory on a machine with many cores: each worker holds a module.
const maxWorkers = 16

// distinct joins errors, each message once: a rule for every API fails in every unit.
func distinct(errs []error) error {
	seen := map[string]bool{}
	return errors.Join(slices.DeleteFunc(errs, func(err error) bool {
		if err == nil || seen[err.Error()] {
			return true
		}
		seen[err.Error()] = true
		return false
	})...)
}
