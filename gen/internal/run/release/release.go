// Package release runs `discogen diff`: it loads the two sides, in whatever form they are named,
// compares them, applies the accepted changes and moves the baseline.
package release

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"golang.org/x/mod/semver"

	"github.com/discogen/discogen/gen/internal/compare/baseline"
	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/compare/pulumi"
	"github.com/discogen/discogen/gen/internal/compare/report"
	"github.com/discogen/discogen/gen/internal/run/project"
)

// Request says what to compare.
type Request struct {
	// Old is the baseline if it is empty, and New the working tree.
	Old, New string
	Project  project.Options
	// Files asks for the generated files that differ, too.
	Files bool
	// Update moves the baseline to the working tree, or makes the first one.
	Update bool
	// Progress may be nil.
	Progress func(done, total int)
}

// Outcome is the result of a Request.
type Outcome struct {
	// Report is nil when a first baseline was made.
	Report *report.Report
	// Baseline is the file that Update wrote, and Version the release that it holds.
	Baseline, Version string
	Warnings          []string
}

type comparison struct {
	Request
	old, new *side
	// control is the old documents as the working tree reads them. It is nil if that cannot be had.
	control *side
	// project is the working tree, if a side needs it.
	project *project.Project
	// checkouts are temporary copies of commits. They last as long as the comparison.
	checkouts []string
	builds    int
	report    report.Report
}

// Run carries out a request. The baseline is written last, so an error in the comparison leaves it as it was.
func Run(ctx context.Context, request Request) (*Outcome, error) {
	c := &comparison{Request: request}
	defer c.removeCheckouts()
	if err := c.prepare(); err != nil {
		return nil, err
	}
	outcome := &Outcome{}
	if c.old.form == fromBaseline && c.project.Baseline == nil {
		if err := c.load(ctx, c.new, c.old); err != nil {
			return nil, err
		}
	} else {
		if err := c.compare(ctx); err != nil {
			return nil, err
		}
		outcome.Report = &c.report
	}
	if !c.Update {
		return outcome, nil
	}
	next := diff.NextVersion(c.report.Version, diff.Bump(c.report.Changes))
	if semver.Compare("v"+c.new.Version, "v"+next) < 0 {
		const warning = "the config gives the version %s, but these changes call for %s"
		outcome.Warnings = []string{fmt.Sprintf(warning, c.new.Version, next)}
	}
	outcome.Baseline, outcome.Version = filepath.Join(c.project.BaselineFolder(), baseline.ModelFile), c.new.Version
	return outcome, baseline.Update(c.project.BaselineFolder(), c.new.Release, c.new.lock)
}

// prepare finds every fault that it can before the slow work starts.
func (c *comparison) prepare() (err error) {
	if c.Update && c.Old+c.New != "" {
		return errors.New("--update moves the baseline to the working tree, so it takes neither OLD nor NEW")
	}
	c.old, c.new = &side{form: fromBaseline, label: "baseline"}, &side{form: workingTree, label: "working tree"}
	if c.Old != "" {
		c.old, err = parseSide(c.Old)
		if err != nil {
			return err
		}
	}
	if c.New != "" {
		c.new, err = parseSide(c.New)
		if err != nil {
			return err
		}
	}
	if c.old.form != fromBaseline && !c.old.configured() && !c.new.configured() {
		return nil
	}
	c.project, err = project.Open(c.Project)
	if err != nil {
		return err
	}
	if c.old.form == fromBaseline && c.project.Baseline == nil && !c.Update {
		return fmt.Errorf("there is no baseline in %s: make one with `discogen diff --update`, or name OLD",
			c.project.BaselineFolder())
	}
	return nil
}

func (c *comparison) compare(ctx context.Context) error {
	first, second := c.old, c.new
	if first.form == fromSource && second.form != fromSource {
		first, second = second, first
	}
	if err := c.load(ctx, first, second); err != nil {
		return err
	}
	if err := c.load(ctx, second, first); err != nil {
		return err
	}
	if c.old.form == storedSchema || c.new.form == storedSchema {
		if err := errors.Join(c.old.asSchema(), c.new.asSchema()); err != nil {
			return err
		}
		pulumi.FollowAliases(c.old.Package, c.new.Package)
	}
	shareFields(c.new.Package, c.old.Package)
	r := &c.report
	r.Old, r.New = c.old.label, c.new.label
	if c.old.form != fromSource {
		r.Version = c.old.Version
	}
	if c.old.form == fromBaseline {
		r.Old += " " + r.Version
	}
	c.noteWhatIsNotHeld(c.old, c.new)
	c.noteWhatIsNotHeld(c.new, c.old)
	c.findControl(ctx)
	if c.control == nil {
		r.Changes = diff.Compare(c.old.Release, c.new.Release)
	} else {
		r.Changes = diff.Explain(c.old.Release, c.control.Release, c.new.Release)
	}
	r.Changes = append(r.Changes, c.unmatched()...)
	diff.Sort(r.Changes)
	if err := cmp.Or(ctx.Err(), c.accept()); err != nil || !c.Files {
		return err
	}
	return c.files(ctx)
}

// noteWhatIsNotHeld tells the reader when a stored side is too old to be compared in full.
func (c *comparison) noteWhatIsNotHeld(stored, other *side) {
	if !stored.Held.Covers(other.Package) {
		c.report.Notes = append(c.report.Notes, stored.label+
			": an earlier discogen wrote it, without some details of what the provider does. Those are not compared.")
	}
}

// findControl chooses the side that tells the API's changes from all others, and builds it if need be.
func (c *comparison) findControl(ctx context.Context) {
	switch {
	case c.old.Origins == nil || c.new.Origins == nil:
	case c.old.form == c.new.form && c.old.form != atGitRef || c.old.configured() && c.new.configured():
		c.control = c.old
	case !c.new.configured() || c.old.form == fromSource || slices.Equal(c.old.lock.Pins, c.new.lock.Pins):
		c.control = c.new
	default:
		c.control = &side{}
		if err := c.buildConfigured(ctx, c.control, c.old.lock); err != nil {
			c.control = c.new
			c.report.Notes = append(c.report.Notes, "The old documents could not be read again, "+
				"so causes are less sure and old descriptions are missing: "+err.Error())
		}
	}
}

// unmatched turns into findings the overrides that match nothing. A built-in one counts only if it
// matched the old documents, since it may have been written for another release.
func (c *comparison) unmatched() []diff.Change {
	var changes []diff.Change
	for _, problem := range c.new.allUnmatched {
		place, cause := problem.Pos.String(), diff.ByOverride
		if c.control != nil && c.control.matched[place] {
			cause = diff.ByAPI
		} else if !slices.Contains(c.new.unmatched, problem) {
			continue
		}
		changes = append(changes, diff.Change{
			ID: string(diff.OverrideUnmatched) + ":" + place, Kind: diff.OverrideUnmatched,
			Severity: diff.OverrideUnmatched.Severity(), Token: c.new.Name, Cause: cause,
			Summary: "has an override at " + place + " that no longer applies: " + problem.Message,
		})
	}
	return changes
}

// progress spreads the builds over one bar. How many there will be is not known at first, so each
// takes two thirds of what is left.
func (c *comparison) progress() func(done, total int) {
	if c.Progress == nil {
		return nil
	}
	const whole = 2700
	left := whole
	for range c.builds {
		left /= 3
	}
	c.builds++
	return func(done, total int) { c.Progress(whole-left+left*2/3*done/max(total, 1), whole) }
}
