package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/rest"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// surelyApplied returns the inputs that a resource is sure to have if it exists after a create.
func (in *instance) surelyApplied(news value.Map) value.Map {
	changes := slices.DeleteFunc(in.comparer().Diff(plan.State{}, news).Changes, func(change plan.Change) bool {
		return change.Update == nil || len(change.Update.Fields) == 0 && !plan.CreateIsUpdate(in.life)
	})
	return plan.Apply(news, nil, changes)
}

func (in *instance) unfinished(news, answer, live value.Map, operation string) plan.State {
	state := in.created(news, answer, live)
	notes := readMemo(state.Outputs)
	notes.unfinished, notes.operation = true, operation
	return plan.State{ID: cmp.Or(state.ID, operation), Inputs: in.surelyApplied(news), Outputs: notes.write(state.Outputs)}
}

// salvage records whatever an operation that failed, or that is still running, may have made.
func (in *instance) salvage(ctx context.Context, op *rest.Operation, news value.Map, cause error) (plan.State, error) {
	switch {
	case in.id() == "" && !op.Done():
		return in.unfinished(news, nil, nil, op.Name()), cause
	case in.id() == "" || op.Done() && rest.IsTaken(cause):
		return plan.State{}, cause
	}
	ctx, cancel := rest.Aftermath(ctx)
	defer cancel()
	live, err := in.fetch(ctx)
	switch {
	case !op.Done():
		return in.unfinished(news, nil, live, op.Name()), cause
	case rest.IsNotFound(err):
		return plan.State{}, cause
	}
	return in.unfinished(news, op.Result(), live, ""), cause
}

// recoverLostAnswer looks for the resource that a failed request may have made all the same.
func (in *instance) recoverLostAnswer(ctx context.Context, news value.Map, cause error) (plan.State, error) {
	switch {
	case !rest.IsUnsure(cause) && rest.IsTaken(cause) && in.id() != "":
		return plan.State{}, fmt.Errorf("%w; if %s exists, import it or choose another name", cause, in.id())
	case !rest.IsUnsure(cause) || plan.CreateIsUpdate(in.life):
		return plan.State{}, cause
	case in.id() == "":
		return plan.State{}, fmt.Errorf("%w; the request may have made the resource: look for it before the next run", cause)
	}
	cancelled := ctx.Err() != nil
	ctx, cancel := rest.Aftermath(ctx)
	defer cancel()
	patience := 1
	if rest.IsTaken(cause) {
		patience = briefly
	}
	live, err := in.fetchOnceThere(ctx, patience)
	if err != nil { // even if it is not there yet, since the server may still be at work
		return plan.State{}, fmt.Errorf("%w; the request may have made %s, which then has to be imported", cause, in.id())
	}
	// A resource that was there before must not be taken over, or a destroy would delete it.
	state, sent := in.created(news, nil, live), in.surelyApplied(news)
	if others := differing(sent, in.comparer().Refresh(sent, nil, state.Outputs)); len(others) > 0 {
		return plan.State{}, fmt.Errorf("%w; %s exists, but differs in %s: import it if it is yours", cause, in.id(), strings.Join(others, ", "))
	}
	if cancelled {
		return in.unfinished(news, nil, live, ""), cause
	}
	in.Warn("the answer to the create request was lost, but " + in.id() + " exists as declared and is recorded")
	return in.finishCreate(ctx, state, live)
}

// settle waits for the operation of a create that an earlier run left unfinished. It returns
// rest.ErrNotFound if that made nothing, though another's resource may have the name.
func (in *instance) settle(ctx context.Context, outputs value.Map) error {
	name := readMemo(outputs).operation
	if name == "" {
		return nil
	}
	op := rest.Resume(in.life.Create, in.params, name)
	err := in.Client.Await(ctx, op)
	if in.id() == "" {
		in.learnID(op)
	}
	switch {
	case in.id() == "" && (err == nil || errors.Is(err, rest.ErrCannotPoll)):
		return fmt.Errorf("operation %s does not say what it made: look for the resource, run `pulumi state delete` and import it", name)
	case err == nil || errors.Is(err, rest.ErrCannotPoll):
	case op.Done():
		in.Warn("the create of an earlier run ended badly: " + err.Error())
		if in.id() == "" || rest.IsTaken(err) {
			return rest.ErrNotFound
		}
	default:
		return err
	}
	return nil
}

func (in *instance) fetchSettled(ctx context.Context, outputs value.Map) (value.Map, error) {
	if err := in.settle(ctx, outputs); err != nil {
		return nil, err
	}
	return in.fetch(ctx)
}
