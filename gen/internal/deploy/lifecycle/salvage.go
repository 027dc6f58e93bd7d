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
func (in *instance) surelyApplied(desired value.Map) value.Map {
	changes := slices.DeleteFunc(in.comparer().Diff(plan.State{}, desired).Changes, func(change plan.Change) bool {
		return change.Update == nil || len(change.Update.Fields) == 0 && !in.life.CreateIsUpdate
	})
	return plan.Apply(desired, nil, changes)
}

// unfinished returns the state of a create that has not ended well, with notes for the next run.
func (in *instance) unfinished(desired, answer, live value.Map, notes memo) plan.State {
	state := in.created(desired, answer, live)
	notes.kept, notes.unfinished = readMemo(state.Outputs).kept, true
	return plan.State{
		ID: cmp.Or(state.ID, notes.operation), Inputs: in.surelyApplied(desired), Outputs: notes.write(state.Outputs),
	}
}

// salvage records whatever an operation that failed, or that is still running, may have made.
func (in *instance) salvage(
	ctx context.Context, op *rest.Operation, desired value.Map, cause error,
) (plan.State, error) {
	switch {
	case !op.Done():
		return in.unfinished(desired, nil, nil, memo{operation: op.Name(), unvetted: !in.vacant}), cause
	case in.id() == "" || rest.IsTaken(cause) || in.life.Adopts:
		return plan.State{}, cause
	case !in.vacant:
		return plan.State{}, in.mayExist(cause)
	}
	ctx, cancel := rest.Aftermath(ctx)
	defer cancel()
	live, err := in.fetch(ctx)
	if rest.IsNotFound(err) {
		return plan.State{}, cause
	}
	return in.unfinished(desired, op.Result(), live, memo{unconfirmed: err != nil}), cause
}

func (in *instance) mayExist(cause error) error {
	return fmt.Errorf("%w; the request may have made %s, which then has to be imported", cause, in.id())
}

// recoverLostAnswer looks for the resource that a failed request may have made all the same.
func (in *instance) recoverLostAnswer(ctx context.Context, desired value.Map, cause error) (plan.State, error) {
	switch {
	case !rest.IsUnsure(cause) && rest.IsTaken(cause) && in.id() != "":
		return plan.State{}, fmt.Errorf("%w; if %s exists, import it or choose another name", cause, in.id())
	case !rest.IsUnsure(cause) || in.life.Adopts:
		return plan.State{}, cause
	case in.id() == "":
		return plan.State{}, fmt.Errorf("%w; the request may have made the resource: look for it before the next run",
			cause)
	case !in.vacant:
		return plan.State{}, in.mayExist(cause)
	}
	cancelled := ctx.Err() != nil
	ctx, cancel := rest.Aftermath(ctx)
	defer cancel()
	live, err := in.fetchOnceThere(ctx, briefly)
	switch {
	case rest.IsNotFound(err):
		return plan.State{}, in.mayExist(cause) // the server may still be at work
	case err != nil:
		return in.unfinished(desired, nil, nil, memo{unconfirmed: true}), cause
	}
	// Someone else may have taken the name meanwhile.
	if others := in.comparer().Unshown(in.surelyApplied(desired), in.decode(live)); len(others) > 0 {
		return plan.State{}, fmt.Errorf("%w; %s exists, but differs in %s: import it if it is yours", cause, in.id(),
			strings.Join(others, ", "))
	}
	if cancelled {
		return in.unfinished(desired, nil, live, memo{}), cause
	}
	in.Warn("the answer to the create request was lost, but " + in.id() + " exists as declared and is recorded")
	return in.finishCreate(ctx, in.created(desired, nil, live), live)
}
