package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/ident"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/rest"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Create makes a resource of checked inputs.
func (m Manager) Create(ctx context.Context, news value.Map) (plan.State, error) {
	in := m.with(ident.Params(m.Resource.Fields, m.Resource.ID.Format, news))
	var answer any
	err := in.Client.Retry(ctx, conflictAttempts, rest.IsAborted, func() (err error) {
		answer, err = in.Client.Do(ctx, in.createRequest(news))
		return err
	})
	if err != nil {
		return in.recoverLostAnswer(ctx, news, err)
	}
	op := rest.Started(in.life.Create, in.params, answer)
	err = in.Client.Await(ctx, op)
	in.learnID(op)
	patience := briefly
	if errors.Is(err, rest.ErrCannotPoll) {
		err, patience = nil, forever
	}
	switch {
	case err != nil:
		return in.salvage(ctx, op, news, err)
	case in.id() == "":
		return plan.State{}, errors.New("the resource was made, but the answer does not name it: find it and import it")
	}
	var created value.Map
	if in.life.Create.Returns {
		created = op.Result()
	}
	live, err := in.fetchOnceThere(ctx, patience)
	if err != nil {
		return in.unfinished(news, created, created, ""), fmt.Errorf("reading the new resource: %w", err)
	}
	return in.finishCreate(ctx, in.created(news, created, live), live)
}

func (in *instance) createRequest(news value.Map) rest.Request {
	call := in.life.Create
	body := in.encode(in.withLabels(news, nil, nil, news))
	request := in.request(call, body)
	request.Resource, request.Mask, request.Linger = body, in.setPaths(body), true
	// A PATCH creates a resource that is always there, and does no harm twice.
	if !call.Has(model.ArgRequestID) && call.Verb != http.MethodPatch {
		request.Repeat = func(ctx context.Context) bool {
			if in.id() == "" {
				return false
			}
			_, err := in.fetch(ctx)
			return rest.IsNotFound(err) || err == nil && in.createIsUpdate()
		}
	}
	return request
}

// createIsUpdate reports whether creating only sets the fields of a resource that is always there.
func (in *instance) createIsUpdate() bool {
	for _, update := range in.life.Updates {
		if update.Call.Method == in.life.Create.Method {
			return true
		}
	}
	return false
}

// setPaths is the mask of a create: what the body sets, other than the resource's name.
func (in *instance) setPaths(body value.Map) []string {
	var paths []string
	for _, wire := range value.Keys(body) {
		if !in.inID(shape.WithWire(in.fields, wire)) {
			paths = append(paths, wire)
		}
	}
	return paths
}

// learnID takes the parameter that the server picks from what the operation says so far.
func (in *instance) learnID(op *rest.Operation) {
	id := in.Resource.ID
	if id.Assigned == nil {
		return
	}
	for _, v := range []any{value.At(op.Result(), id.Assigned.Wire), op.Target()} {
		if last := ident.Last(id.Format, id.Assigned.Param, v); last != "" {
			in.params[id.Assigned.Param] = last
			return
		}
	}
}

// created returns the state of a new resource, keeping the outputs that only create's answer has.
func (in *instance) created(news, answer, live value.Map) plan.State {
	first := in.Types.Decode(in.fields, answer)
	var notes memo
	for f := range shape.Current(in.fields) {
		if f.Output && !isFlagOrCount(f) && first[f.Name] != nil && live[f.Wire] == nil {
			notes.kept = append(notes.kept, f.Name)
		}
	}
	return plan.State{ID: in.id(), Inputs: news, Outputs: notes.write(in.outputs(live, news, notes.write(first)))}
}

// finishCreate makes the updates that the model asks for after a create, and sets any other field
// that has an update of its own and of which create took no notice.
func (in *instance) finishCreate(ctx context.Context, state plan.State, live value.Map) (plan.State, error) {
	news, comparer := state.Inputs, in.comparer()
	var changes []plan.Change
	for _, change := range comparer.Diff(plan.State{}, news).Changes {
		if change.Update != nil && change.Update.AfterCreate {
			changes = append(changes, change)
		}
	}
	actual := plan.State{ID: state.ID, Inputs: comparer.Refresh(news, nil, state.Outputs), Outputs: state.Outputs}
	for _, change := range comparer.Diff(actual, news).Changes {
		if change.Update != nil && len(change.Update.Fields) > 0 && value.IsZero(value.Get(live, change.Wire)) {
			changes = append(changes, change)
		}
	}
	if len(changes) == 0 {
		return state, nil
	}
	actual.Inputs = plan.Apply(news, nil, changes)
	updated, err := in.update(ctx, actual, news, changes, live)
	if updated.ID == "" {
		updated = actual
	}
	return updated, err
}

func (in *instance) unfinished(news, answer, live value.Map, operation string) plan.State {
	state := in.created(news, answer, live)
	notes := readMemo(state.Outputs)
	notes.unfinished, notes.operation = true, operation
	notes.write(state.Outputs)
	return state
}

// salvage records whatever an operation that failed, or that is still running, may have made.
func (in *instance) salvage(ctx context.Context, op *rest.Operation, news value.Map, cause error) (plan.State, error) {
	ctx, cancel := rest.Aftermath(ctx)
	defer cancel()
	if in.id() == "" && !op.Done() {
		// Only the finished operation names the resource, so it is worth a last short wait.
		if err := in.Client.Await(ctx, op); err == nil {
			in.learnID(op)
		}
	}
	switch {
	case in.id() == "" && !op.Done():
		return plan.State{}, fmt.Errorf("%w; the operation may still make the resource, which then has to be imported", cause)
	case in.id() == "" || op.Done() && rest.IsTaken(cause):
		return plan.State{}, cause
	}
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
	case !rest.IsUnsure(cause) || in.createIsUpdate():
		return plan.State{}, cause
	case in.id() == "":
		return plan.State{}, fmt.Errorf("%w; the request was not repeated, as it may have made the resource: look for it before the next run", cause)
	}
	cancelled := ctx.Err() != nil
	ctx, cancel := rest.Aftermath(ctx)
	defer cancel()
	patience := 1
	if rest.IsTaken(cause) {
		patience = briefly
	}
	live, err := in.fetchOnceThere(ctx, patience)
	if rest.IsNotFound(err) {
		return plan.State{}, cause
	} else if err != nil {
		return plan.State{}, fmt.Errorf("%w; the request may have made %s, which then has to be imported", cause, in.id())
	}
	// A resource that was there before must not be taken over, or a destroy would delete it.
	state := in.created(news, nil, live)
	if others := differing(news, in.comparer().Refresh(news, nil, state.Outputs)); len(others) > 0 {
		return plan.State{}, fmt.Errorf("%w; %s exists, but differs in %s: import it if it is yours", cause, in.id(), strings.Join(others, ", "))
	}
	if cancelled {
		return in.unfinished(news, nil, live, ""), cause
	}
	in.Warn("the answer to the create request was lost, but " + in.id() + " exists as declared and is recorded")
	return state, nil
}

// settle waits for the operation of a create that an earlier run left unfinished.
func (in *instance) settle(ctx context.Context, outputs value.Map) error {
	name := readMemo(outputs).operation
	if name == "" {
		return nil
	}
	op := rest.Resume(in.life.Create, in.params, name)
	switch err := in.Client.Await(ctx, op); {
	case err == nil || errors.Is(err, rest.ErrCannotPoll):
	case op.Done():
		in.Warn("the create of an earlier run ended badly: " + err.Error())
	default:
		return err
	}
	return nil
}
