package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"path"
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
	in := m.with(news)
	op, err := in.start(ctx, news)
	if err != nil {
		return in.recoverLostAnswer(ctx, news, err)
	}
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

// start sends the create request, and returns the operation that it begins.
func (in *instance) start(ctx context.Context, news value.Map) (op *rest.Operation, err error) {
	call, again := in.life.Create, rest.IsAborted
	if plan.CreateIsUpdate(in.life) {
		again = rest.IsConflict
	}
	err = in.Client.RetryWrite(ctx, again, func() error {
		request := in.createRequest(news, nil)
		nothingToSet := call.Has(model.ArgMask) && len(request.Mask) == 0
		if plan.CreateIsUpdate(in.life) && (nothingToSet || shape.WithRole(in.fields, model.RoleEtag) != nil) {
			live, err := in.fetch(ctx)
			switch {
			case err != nil && !rest.IsNotFound(err):
				return err
			case err == nil && nothingToSet: // a request with no mask may reset every field
				op = rest.Started(&model.Call{}, in.params, live)
				return nil
			}
			request = in.createRequest(news, live)
		}
		answer, err := in.Client.Do(ctx, request)
		op = rest.Started(call, in.params, answer)
		return err
	})
	return op, err
}

func (in *instance) createRequest(news, live value.Map) rest.Request {
	body := in.encode(in.withLabels(news, nil, nil, news))
	request := in.request(in.life.Create, body)
	request.Resource, request.Mask, request.Linger = body, in.setPaths(body), true
	in.Types.CopyEtags(in.fields, body, live)
	if !in.life.Create.Has(model.ArgRequestID) && !plan.CreateIsUpdate(in.life) {
		request.Repeat = func(ctx context.Context) bool {
			if in.id() == "" {
				return false
			}
			_, err := in.fetch(ctx)
			return rest.IsNotFound(err)
		}
	}
	return request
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
	before, _, _ := strings.Cut(string(id.Format), "/{"+id.Assigned.Param+"}")
	collection := path.Base(before) + "/"
	for _, v := range []any{value.At(op.Result(), id.Assigned.Wire), op.Target()} {
		last := ident.Last(id.Format, id.Assigned.Param, v)
		if !in.Types.Module.Google && !strings.Contains(value.Text(v), collection) {
			last = value.Text(v) // an opaque id may have slashes in it
		}
		if last != "" {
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
