package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/run/project"
)

// memo is all that is kept of a unit, during the run and for the next.
type memo struct {
	Key      string          `json:"key"`
	Outlines []model.Outline `json:"outlines"`
	Warnings []string        `json:"warnings,omitempty"`
	Clashes  []string        `json:"clashes,omitempty"`
	Usage    override.Usage  `json:"usage"`
}

// unit renders one unit's modules, or takes them over from the last run.
func (r *run) unit(u *project.Unit, m *memo) error {
	inputs, whole := u.Inputs()
	key := digest(r.sharedKey, inputs)
	if !whole {
		r.partial.Store(true)
	} else if r.Folder.Reuse(key, m) {
		return nil
	}
	r.inferred.Add(1)
	result, err := u.Infer()
	if result != nil {
		*m = memo{Key: key, Warnings: result.Warnings, Usage: result.Usage}
	}
	if err != nil {
		return err
	}
	batch := r.Folder.Batch(key)
	for _, module := range result.Modules {
		m.Outlines = append(m.Outlines, module.Outline())
		if r.failed.Load() {
			continue // the run goes on only to find the other faults
		}
		err := r.eachTarget(func(name string, target emit.Target) error {
			part, err := target.Module(module, batch)
			if err != nil {
				return err
			}
			return batch.SetAside(partName(name, module.Name), part)
		})
		r.shared.Forget(module)
		if err != nil {
			return err
		}
	}
	if len(result.Modules) > 0 {
		m.Clashes = describeClashes(result.Modules[0])
	}
	return batch.Remember(m)
}

func describeClashes(m *model.Module) (lines []string) {
	for _, c := range m.Clashes {
		lines = append(lines,
			fmt.Sprintf("%s: %s is named %s, not %s: %s", m.Name, c.Subject, c.Got, c.Wanted, c.Cause))
	}
	return lines
}

// eachTarget runs the targets in turn while every core has a module, which takes less time and memory. Once a core
// is idle the rest run side by side, so that one large module uses every core.
func (r *run) eachTarget(do func(name string, target emit.Target) error) error {
	errs := make([]error, len(r.targets))
	var group sync.WaitGroup
	for i, target := range r.targets {
		render := func() { errs[i] = do(r.Targets[i].Name, target) }
		if int(r.busy.Load()) < runtime.GOMAXPROCS(0) {
			group.Go(render)
		} else {
			render()
		}
	}
	group.Wait()
	return cmp.Or(errs...)
}

func partName(target, module string) string { return target + "/" + module + ".part" }

// packageWide renders the files that span the modules, unless no module has changed.
func (r *run) packageWide(ctx context.Context, index *model.Index, memos []memo) error {
	keys := []string{"package"}
	for _, m := range memos {
		keys = append(keys, m.Key)
	}
	key := digest(keys...)
	if !r.partial.Load() && r.Folder.Reuse(key, new(any)) {
		return nil
	}
	batch := r.Folder.Batch(key)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2) // a target's parts together can take a hundred megabytes
	for i, target := range r.targets {
		group.Go(func() (err error) {
			parts := make([][]byte, len(index.Modules))
			for j, module := range index.Modules {
				parts[j], err = r.Folder.Aside(partName(r.Targets[i].Name, module.Name))
				if err != nil {
					return err
				}
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			return target.Package(index, parts, batch)
		})
	}
	return group.Wait()
}
