package gen

import (
	"context"

	"github.com/discogen/discogen/gen/internal/emit/write"
	"github.com/discogen/discogen/gen/internal/run/config"
	"github.com/discogen/discogen/gen/internal/run/pipeline"
	"github.com/discogen/discogen/gen/internal/run/project"
	"github.com/discogen/discogen/gen/internal/run/targets"
)

// GenerateOptions is what Generate takes.
type GenerateOptions struct {
	Input
	// Out is the output folder. The default is the config's, or else out.
	Out string
	// Emit limits this run to some of the Targets, and leaves the files of the others as they are.
	Emit []string
	// Check compares the output folder with what it should hold, and changes nothing.
	Check bool
	// Waiting, if set, is called before waiting for another run to finish with the output folder.
	Waiting func()
}

// Report says what Generate did, or with Check what it would do.
type Report struct {
	Package, Version, Out         string
	Modules, Resources, Functions int
	// Missing files were added, Changed ones replaced and Stale ones removed. Their paths start
	// from Out, and have forward slashes.
	Missing, Changed, Stale []string
	Unchanged               int
	// Diffs holds, after a Check, the start of a unified diff for the first of the Changed files.
	Diffs    map[string]string
	Warnings []string
	// Clashes says, for each name that was taken, what it became.
	Clashes []string
}

// Drifted says whether the output folder differed from what was generated.
func (r *Report) Drifted() bool { return len(r.Missing)+len(r.Changed)+len(r.Stale) > 0 }

// Targets returns the kinds of output that Generate can write.
func Targets() []string { return targets.Names() }

// Generate writes a package. It renders everything before it changes the output folder, so on an
// error in the input the folder stays as it was.
func Generate(ctx context.Context, options GenerateOptions) (*Report, error) {
	p, err := options.open(options.Out)
	if err != nil {
		return nil, err
	}
	p.Store.ReadOnly = options.Check
	job := pipeline.Job{Project: p, Progress: options.Progress}
	var spare func(string) bool
	job.Targets, spare, err = options.choose(p)
	if err != nil {
		return nil, err
	}
	job.Work, err = p.Units(ctx)
	if err != nil {
		return nil, err
	}
	if options.Check {
		job.Folder, err = write.Inspect(p.Out)
	} else {
		job.Folder, err = write.Open(ctx, p.Out, options.Waiting)
	}
	if err != nil {
		return nil, err
	}
	defer job.Folder.Close()
	outcome, err := pipeline.Run(ctx, job)
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	plan, err := job.Folder.Plan(spare)
	if err != nil {
		return nil, err
	}
	report := newReport(p.Out, outcome, plan)
	if options.Check {
		report.Diffs, err = plan.Diffs()
	} else {
		err = plan.Commit()
	}
	if err != nil {
		return nil, err
	}
	return report, nil
}

// choose returns the targets of this run, and a test for the files that it is not about.
func (o GenerateOptions) choose(p *project.Project) ([]targets.Kind, func(path string) bool, error) {
	if len(o.Emit) == 0 {
		kinds, err := targets.Select(config.Texts(p.Config.Emit))
		return kinds, func(string) bool { return false }, err
	}
	kinds, err := targets.Select(o.Emit)
	return kinds, func(path string) bool { return !targets.Has(kinds, targets.Of(path)) }, err
}

func newReport(out string, outcome *pipeline.Outcome, plan *write.Plan) *Report {
	report := &Report{
		Package: outcome.Index.Name, Version: outcome.Index.Version, Out: out, Modules: len(outcome.Index.Modules),
		Missing: plan.Missing, Changed: plan.Changed, Stale: plan.Stale, Unchanged: plan.Unchanged,
		Warnings: outcome.Warnings, Clashes: outcome.Clashes,
	}
	for _, m := range outcome.Index.Modules {
		report.Resources += len(m.Resources)
		report.Functions += len(m.Functions)
	}
	return report
}
