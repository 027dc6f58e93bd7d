package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// Update changes a resource in place. If it fails part way, the state's inputs are those that took effect.
func (m Manager) Update(ctx context.Context, old plan.State, desired value.Map) (plan.State, error) {
	in, err := m.locate(old)
	if err != nil {
		return plan.State{}, err
	}
	if Unnamed(old) {
		return plan.State{},
			errors.New("an earlier run stopped before the server named this resource: run `pulumi refresh` first")
	}
	planned := in.diff(old, desired)
	if err := planned.InPlace(); err != nil {
		return plan.State{}, err
	}
	changes := planned.Changes
	in.takeParams(desired)
	notes := readMemo(old.Outputs)
	writes := slices.ContainsFunc(changes, func(change plan.Change) bool { return change.Update != nil })
	if !notes.unfinished && !notes.stepsLeft && !writes {
		return plan.State{
			ID: old.ID, Inputs: desired, Outputs: in.Types.FillZeros(in.fields, in.withLocal(old.Outputs, desired)),
		}, nil
	}
	live, err := in.fetchSettled(ctx, old.Outputs)
	if err == nil {
		live, err = in.awaitReady(ctx, live, notes.unfinished && !writes)
	}
	switch {
	case rest.IsNotFound(err) && notes.unfinished && m.Resource.ID.Assigned == nil:
		return m.Create(ctx, desired)
	case in.isGone(ctx, err):
		return plan.State{}, fmt.Errorf("%w; run `pulumi refresh` to have it made again", err)
	case err != nil:
		return plan.State{}, err
	case notes.unfinished:
		old.Outputs = memo{kept: notes.kept}.write(in.outputs(live, old.Inputs, old.Outputs))
		// Create has taken most of what was not sure to have been applied.
		left := in.diff(old, desired).Changes
		changes = slices.DeleteFunc(changes, func(change plan.Change) bool {
			return !slices.ContainsFunc(left, func(other plan.Change) bool { return other.Touches(change.Wire) })
		})
	}
	if notes.stepsLeft {
		if err := in.runSteps(ctx, in.life.AfterCreate); err != nil {
			return plan.State{}, err
		}
	}
	if in.needsStop(changes, live) {
		return in.updateStopped(ctx, old, desired, changes)
	}
	return in.update(ctx, old, desired, changes, live)
}

// takeParams switches to the new values of the parameters that are not part of the id.
func (in *instance) takeParams(desired value.Map) {
	params := ident.Params(in.fields, in.Resource.ID.Format, desired)
	path, keys := in.Resource.ID.Format.CutQuery()
	for _, name := range append(path.Params(), keys...) {
		params[name] = in.params[name]
	}
	in.params = params
}

// batches divides changes among the requests that make them, in the model's order.
func (in *instance) batches(changes []plan.Change) (batches [][]plan.Change) {
	for i := range in.life.Updates {
		changes = plan.TakeAlong(&in.life.Updates[i], changes)
	}
	for i := range in.life.Updates {
		batches = append(batches, plan.Batches(&in.life.Updates[i], changes)...)
	}
	return batches
}

// update makes each of the model's updates that some change needs, in the model's order.
func (in *instance) update(
	ctx context.Context, old plan.State, desired value.Map, changes []plan.Change, live value.Map,
) (plan.State, error) {
	comparer := in.comparer()
	comparer.FollowsRewrites = true // what is not to change is sent as the server has it
	current := in.refresh(comparer, old, in.outputs(live, old.Inputs, old.Outputs))
	var made []plan.Change
	var ignored []string
	var err error
	written := false
	for _, batch := range in.batches(changes) {
		step := edit{
			instance: in, update: batch[0].Update, changes: batch, old: old,
			current: plan.Apply(current, desired, made), desired: desired, live: live,
		}
		err = step.write(ctx)
		step.expectMove(err)
		if err != nil {
			written = written || in.trail.candidate != ""
			break
		}
		var outcome plan.Outcome
		live, outcome, err = step.readBack(ctx)
		written, made, ignored = true, append(made, outcome.Made...), append(ignored, outcome.Ignored...)
		if err != nil {
			break
		}
	}
	if err == nil {
		in.trail.candidate = "" // the reads have shown where it is
	}
	err = errors.Join(err, in.ignoredError(ignored))
	state := plan.State{ID: in.idSince(old), Inputs: desired}
	if err != nil && !written {
		return plan.State{}, err
	} else if err != nil {
		state.Inputs = plan.Apply(old.Inputs, desired, made)
	}
	notes := memo{
		kept:      readMemo(old.Outputs).kept,
		drifted:   differing(plan.Apply(old.Inputs, desired, made), plan.Apply(current, desired, made)),
		candidate: in.trail.candidate,
	}
	// A secret that was removed must not be carried over from the old outputs.
	removals := slices.DeleteFunc(made, func(change plan.Change) bool {
		return value.Get(desired, change.Names) != nil
	})
	state.Outputs = notes.write(in.outputs(live, state.Inputs, plan.Apply(old.Outputs, desired, removals)))
	return state, err
}
