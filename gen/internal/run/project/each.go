package project

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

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
			done += sizes[i]
			if progress != nil {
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
