package lifecycle

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// surelyApplied returns the inputs that a resource is sure to have if it exists after a create.
func (c *creation) surelyApplied(desired value.Map) value.Map {
	changes := slices.DeleteFunc(c.comparer().Diff(plan.State{}, desired).Changes, func(change plan.Change) bool {
		if c.isAfterCreate(change) {
			return false
		}
		if change.Update == nil || len(change.Update.Fields) == 0 {
			return change.Update == nil || !c.life.CreateIsUpdate
		}
		// No read could show whether it was, and a setter may do more than repeat it, as an upgrade does.
		f := c.Types.FieldAt(c.fields, change.Wire)
		return f != nil && f.Rewritten
	})
	return plan.Apply(desired, nil, changes)
}

// unfinished returns the state of a create that has not ended well, with notes for the next run.
func (c *creation) unfinished(desired, answer, live value.Map, notes memo) plan.State {
	state := c.created(desired, answer, live)
	notes.kept, notes.unfinished = readMemo(state.Outputs).kept, true
	notes.candidate = c.trail.candidate
	notes.stepsLeft = slices.ContainsFunc(c.life.AfterCreate, c.isChosen)
	return plan.State{
		ID: cmp.Or(state.ID, notes.operation), Inputs: c.surelyApplied(desired), Outputs: notes.write(state.Outputs),
	}
}

// salvage records whatever an operation that failed, or that is still running, may have made.
func (c *creation) salvage(
	ctx context.Context, op *rest.Operation, desired value.Map, cause error,
) (plan.State, error) {
	switch {
	case !op.Done():
		return c.unfinished(desired, nil, nil, memo{operation: op.Name(), nameNotChecked: !c.nameWasFree}), cause
	case c.id() == "" || rest.IsTaken(cause) || c.life.Adopts:
		return plan.State{}, cause
	case !c.nameWasFree:
		return plan.State{}, c.mayExist(cause)
	}
	ctx, cancel := rest.CleanupContext(ctx)
	defer cancel()
	live, err := c.fetch(ctx)
	if rest.IsNotFound(err) || err == nil && c.contradiction(op, live) != "" {
		return plan.State{}, cause
	}
	return c.unfinished(desired, c.resourceIn(op), live, memo{unconfirmed: err != nil}), cause
}

func (c *creation) mayExist(cause error) error {
	return fmt.Errorf("%w; the request may have made %s, which then has to be imported", cause, c.id())
}

// recoverLostAnswer looks for the resource that a failed request may have made all the same.
func (c *creation) recoverLostAnswer(ctx context.Context, desired value.Map, cause error) (plan.State, error) {
	switch {
	case !rest.IsUnsure(cause) && rest.IsTaken(cause) && c.id() != "":
		return plan.State{}, fmt.Errorf("%w; if %s exists, import it or choose another name", cause, c.id())
	case !rest.IsUnsure(cause) || c.life.Adopts:
		return plan.State{}, cause
	case c.id() == "":
		return plan.State{}, fmt.Errorf("%w; the request may have made the resource: look for it before the next run",
			cause)
	case !c.nameWasFree:
		return plan.State{}, c.mayExist(cause)
	}
	cancelled := ctx.Err() != nil
	ctx, cancel := rest.CleanupContext(ctx)
	defer cancel()
	live, err := c.fetchOnceThere(ctx, rest.Briefly)
	switch {
	case rest.IsNotFound(err):
		return plan.State{}, c.mayExist(cause) // the server may still be at work
	case err != nil:
		return c.unfinished(desired, nil, nil, memo{unconfirmed: true}), cause
	}
	// Someone else may have taken the name meanwhile.
	if others := c.comparer().Unshown(c.surelyApplied(desired), c.decode(live)); len(others) > 0 {
		return plan.State{}, fmt.Errorf("%w; %s exists, but differs in %s: import it if it is yours", cause, c.id(),
			strings.Join(others, ", "))
	}
	if cancelled {
		return c.unfinished(desired, nil, live, memo{}), cause
	}
	c.Warn("the answer to the create request was lost, but " + c.id() + " exists as declared and is recorded")
	return c.complete(ctx, desired, nil, live)
}
