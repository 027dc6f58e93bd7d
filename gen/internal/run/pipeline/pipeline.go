// Package pipeline takes a project's units through inference and the targets, into an output folder.
//
// A worker holds one module at a time. Its files go straight to the folder's stage, its parts in
// the package-wide files are set aside there too, and only its outline stays in memory. All that
// is one batch, keyed by everything that it depends on, so a rerun skips what has not changed.
package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/write"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/run/config"
	"github.com/discogen/discogen/gen/internal/run/project"
	"github.com/discogen/discogen/gen/internal/run/targets"
)

// Job is one run.
type Job struct {
	Project *project.Project
	Work    *project.Work
	Targets []targets.Kind
	Folder  *write.Folder
	// Progress may be nil.
	Progress func(done, total int)
}

// Outcome is what there is to say of a run.
type Outcome struct {
	Index    *model.Index
	Warnings []string
	// Clashes says, for each name that had to give way, what became of it.
	Clashes []string
	// Inferred counts the units that could not be taken over from the last run.
	Inferred int
}

// run is a Job under way.
type run struct {
	Job
	targets   []emit.Target // beside Job.Targets
	sharedKey string        // a hash of what every batch depends on
	shared    emit.Shared
	failed    atomic.Bool
	inferred  atomic.Int64
	busy      atomic.Int64 // the workers that have a unit
	partial   atomic.Bool  // some key does not cover all that its batch depends on
}

// Run fills the folder's stage. It leaves the commit to the caller.
func Run(ctx context.Context, job Job) (*Outcome, error) {
	r := &run{Job: job}
	if err := r.prepare(); err != nil {
		return nil, err
	}
	memos := make([]memo, len(job.Work.Units))
	err := job.Work.Each(ctx, job.Progress, func(i int, u *project.Unit) error {
		r.busy.Add(1)
		defer r.busy.Add(-1)
		defer u.Release()
		err := r.unit(u, &memos[i])
		if err != nil {
			r.failed.Store(true)
		}
		return err
	})
	outcome := r.gather(memos)
	if err := errors.Join(err, r.check(memos, outcome)); err != nil {
		return nil, err
	}
	return outcome, r.packageWide(ctx, outcome.Index, memos)
}

func (r *run) gather(memos []memo) *Outcome {
	outcome := &Outcome{
		Index: &model.Index{Header: r.Work.Header}, Warnings: r.Work.Warnings, Inferred: int(r.inferred.Load()),
	}
	for i, m := range memos {
		outcome.Index.Modules = append(outcome.Index.Modules, m.Outlines...)
		outcome.Warnings = append(outcome.Warnings, r.Work.Units[i].Attribute(m.Warnings)...)
		outcome.Clashes = append(outcome.Clashes, m.Clashes...)
	}
	if h := r.Work.Header; targets.Has(r.Targets, "go") && config.MissingMajorSuffix(h) != "" {
		outcome.Warnings = append(outcome.Warnings, fmt.Sprintf(
			"Go takes version %s only from a module whose path ends in %s, but the SDK's import path is %s",
			h.Version, config.MissingMajorSuffix(h), h.GoImportPath))
	}
	slices.SortFunc(outcome.Index.Modules, func(a, b model.Outline) int { return cmp.Compare(a.Name, b.Name) })
	return outcome
}

// check finds the faults that show only across modules.
func (r *run) check(memos []memo, outcome *Outcome) error {
	names := make([][]string, len(memos))
	var usages []override.Usage
	for i, m := range memos {
		for _, outline := range m.Outlines {
			names[i] = append(names[i], outline.Name)
		}
		if m.Usage.API != "" {
			usages = append(usages, m.Usage)
		}
	}
	faults := []error{r.Work.CheckNames(names)}
	// A rule or an export might have been meant for a unit that failed.
	if len(usages) == len(memos) {
		faults = append(faults, r.Project.Overrides.Check(usages, false).Err())
	}
	if !r.failed.Load() {
		faults = append(faults, r.checkExports(outcome))
	}
	return errors.Join(faults...)
}
