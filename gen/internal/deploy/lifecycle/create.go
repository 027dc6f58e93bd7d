package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"path"
	"reflect"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Create makes a resource of checked inputs. It leaves alone one that has the name already, unless
// the model says to take that over.
func (m Manager) Create(ctx context.Context, desired value.Map) (plan.State, error) {
	in := m.with(desired)
	live, err := in.lookFirst(ctx)
	switch {
	case err != nil:
		return plan.State{}, err
	case live != nil && in.adoptsByUpdate():
		return in.takeOver(ctx, desired, live)
	}
	op, err := in.start(ctx, desired)
	if err != nil {
		return in.recoverLostAnswer(ctx, desired, err)
	}
	err = in.Client.Await(ctx, op)
	in.learnID(op)
	patience := briefly
	if errors.Is(err, rest.ErrCannotPoll) {
		err = nil
		if op.Name() != "" { // an answer that names no operation may have started none
			patience = forever
		}
	}
	switch {
	case err != nil:
		return in.salvage(ctx, op, desired, err)
	case in.id() == "":
		return plan.State{},
			errors.New("the server took the create, but its answer names no resource: look for it and import it")
	}
	var created value.Map
	if in.life.Create.Returns {
		created = op.Result()
	}
	live, err = in.fetchOnceThere(ctx, patience)
	if err != nil {
		return in.unfinished(desired, created, created, memo{}), fmt.Errorf("reading the new resource: %w", err)
	}
	return in.finishCreate(ctx, in.created(desired, created, live), live)
}

// start sends the create request, and returns the operation that it begins.
func (in *instance) start(ctx context.Context, desired value.Map) (op *rest.Operation, err error) {
	again := rest.IsAborted
	if in.life.CreateIsUpdate {
		again = rest.IsConflict
	}
	err = in.Client.RetryWrite(ctx, again, func() error {
		answer, err := in.Client.Do(ctx, in.createRequest(desired))
		op = rest.Started(in.life.Create, in.params, answer)
		return err
	})
	return op, err
}

func (in *instance) createRequest(desired value.Map) rest.Request {
	body := in.encode(in.labels.ToSend(desired, nil, nil, desired))
	request := in.request(in.life.Create, body)
	request.Resource, request.Mask, request.Linger = body, in.setPaths(body), true
	if !in.life.Create.Has(model.ArgRequestID) && !in.life.CreateIsUpdate {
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
		if !in.inID(typed.WithWire(in.fields, wire)) {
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
		if id.Assigned.Opaque && !strings.Contains(value.Text(v), collection) {
			last = value.Text(v)
		}
		if last != "" {
			in.params[id.Assigned.Param] = last
			return
		}
	}
}

// created returns the state of a new resource, keeping the outputs that only create's answer has.
func (in *instance) created(desired, answer, live value.Map) plan.State {
	first, read := in.decode(answer), in.decode(live)
	var notes memo
	for f := range typed.Current(in.fields) {
		masked := f.Secret && !reflect.DeepEqual(first[f.Name], read[f.Name])
		if f.Output && !isFlagOrCount(f) && !value.IsZero(first[f.Name]) && (read[f.Name] == nil || masked) {
			notes.kept = append(notes.kept, f.Name)
		}
	}
	return plan.State{ID: in.id(), Inputs: desired, Outputs: notes.write(in.outputs(live, desired, notes.write(first)))}
}

// finishCreate makes the updates that the model asks for after a create, and sets any other field
// that has an update of its own and of which create took no notice.
func (in *instance) finishCreate(ctx context.Context, state plan.State, live value.Map) (plan.State, error) {
	desired, comparer := state.Inputs, in.comparer()
	var changes []plan.Change
	for _, change := range comparer.Diff(plan.State{}, desired).Changes {
		if change.Update != nil && change.Update.AfterCreate {
			changes = append(changes, change)
		}
	}
	actual := plan.State{ID: state.ID, Inputs: comparer.Refresh(desired, nil, state.Outputs), Outputs: state.Outputs}
	for _, change := range comparer.Diff(actual, desired).Changes {
		if change.Update != nil && len(change.Update.Fields) > 0 && value.IsZero(value.Get(live, change.Wire)) {
			changes = append(changes, change)
		}
	}
	in.warnOfUnshown(plan.Apply(desired, nil, changes), live)
	if len(changes) == 0 {
		return state, nil
	}
	actual.Inputs, in.isNew = plan.Apply(desired, nil, changes), true
	updated, err := in.update(ctx, actual, desired, changes, live)
	if updated.ID == "" {
		updated = actual
	}
	return updated, err
}

// warnOfUnshown names the inputs that a new resource does not read as having. That is no proof that
// they were ignored: servers hide and rewrite many fields that their descriptions do not mark.
func (in *instance) warnOfUnshown(desired, live value.Map) {
	if names := in.comparer().Unshown(desired, in.decode(live)); len(names) > 0 {
		in.Warn("the new resource does not read as the program has it in " + strings.Join(names, ", ") +
			": the server has rewritten, hidden or ignored what was sent")
	}
}
