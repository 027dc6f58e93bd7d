package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// creation is one attempt to create a resource.
type creation struct {
	*instance
	// nameWasFree says that nothing had the resource's name just before the create.
	nameWasFree bool
}

// Create makes a resource of checked inputs. It leaves alone one that has the name already, unless
// the model says to take that over.
func (m Manager) Create(ctx context.Context, desired value.Map) (plan.State, error) {
	c := &creation{instance: m.with(desired)}
	live, err := c.lookFirst(ctx)
	switch {
	case err != nil:
		return plan.State{}, err
	case live != nil && c.life.AdoptsByUpdate:
		return c.takeOver(ctx, desired, live)
	}
	op, err := c.start(ctx, desired)
	if err != nil {
		return c.recoverLostAnswer(ctx, desired, err)
	}
	err = c.awaitID(ctx, op)
	patience := rest.Briefly
	if errors.Is(err, rest.ErrCannotPoll) {
		err = nil
		if op.Name() != "" { // an answer that names no operation may have started none
			patience = rest.Forever
		}
	}
	switch {
	case err != nil:
		return c.salvage(ctx, op, desired, err)
	case c.id() == "":
		return plan.State{},
			errors.New("the server accepted the create request, but its answer names no resource: look for it " +
				"and import it")
	}
	created := c.answered(op)
	live, err = c.fetchOnceThere(ctx, patience)
	if err != nil {
		return c.unfinished(desired, created, created, memo{}), fmt.Errorf("reading the new resource: %w", err)
	}
	if field := c.contradiction(op, live); field != "" {
		return plan.State{}, fmt.Errorf("the server's answer seems to name %s, but that has another %s than the new "+
			"resource, and is left alone: look for the new one and import it", c.id(), field)
	}
	return c.complete(ctx, desired, created, live)
}

// complete does all that is left once the new resource has been read. answer is what create gave, if anything.
func (c *creation) complete(ctx context.Context, desired, answer, live value.Map) (plan.State, error) {
	live, err := c.awaitReady(ctx, live, true)
	if err != nil {
		return c.unfinished(desired, answer, live, memo{}), fmt.Errorf("waiting for the new resource: %w", err)
	}
	settled, err := c.followUp(ctx, live)
	if err != nil {
		return c.unfinished(desired, answer, live, memo{}), fmt.Errorf("finishing the new resource: %w", err)
	}
	return c.finishCreate(ctx, c.created(desired, answer, settled), settled)
}

// followUp makes the calls that the model asks for after a create, and returns the resource as they leave it.
func (c *creation) followUp(ctx context.Context, live value.Map) (value.Map, error) {
	isDue := func(step model.Step) bool {
		return c.isChosen(step) && (step.When == nil || rest.Meets(live, step.When))
	}
	if !slices.ContainsFunc(c.life.AfterCreate, isDue) {
		return live, nil
	}
	if err := c.runSteps(ctx, c.life.AfterCreate); err != nil {
		return nil, err
	}
	return c.fetch(ctx)
}

// start sends the create request, and returns the operation that it begins.
func (c *creation) start(ctx context.Context, desired value.Map) (op *rest.Operation, err error) {
	again := rest.IsAborted
	if c.life.CreateIsUpdate {
		again = rest.IsConflict
	}
	err = c.Client.RetryWrite(ctx, again, func() error {
		op, err = c.begin(ctx, c.createRequest(desired))
		return err
	})
	return op, err
}

func (c *creation) createRequest(desired value.Map) rest.Request {
	body := c.withoutLaterInputs(c.encode(c.labels.ToSend(desired, nil, nil, desired)))
	request := c.request(c.life.Create, body)
	request.Resource, request.Mask, request.Linger = body, c.setPaths(body), true
	if len(request.Mask) == 0 && c.nameWasFree {
		request.Mask = []string{"*"} // a method may require a mask, though it has no effect on a create (AIP-134)
	}
	if !c.life.Create.Has(model.ArgRequestID) && !c.life.CreateIsUpdate {
		request.Repeat = func(ctx context.Context) bool {
			if c.id() == "" {
				return false
			}
			_, err := c.fetch(ctx)
			return rest.IsNotFound(err)
		}
	}
	return request
}

// setPaths is the mask of a create: what the body sets, other than the resource's name.
func (c *creation) setPaths(body value.Map) []string {
	var paths []string
	for _, wire := range value.Keys(body) {
		if !c.inID(typed.WithWire(c.fields, wire)) {
			paths = append(paths, wire)
		}
	}
	return paths
}

// created returns the state of a new resource, keeping the outputs that only create's answer has.
func (c *creation) created(desired, answer, live value.Map) plan.State {
	first, read := c.decode(answer), c.decode(live)
	var notes memo
	for f := range typed.Current(c.fields) {
		masked := f.Secret && !reflect.DeepEqual(first[f.Name], read[f.Name])
		if f.Output && !isFlagOrCount(f) && !value.IsZero(first[f.Name]) && (read[f.Name] == nil || masked) {
			notes.kept = append(notes.kept, f.Name)
		}
	}
	return plan.State{ID: c.id(), Inputs: desired, Outputs: notes.write(c.outputs(live, desired, notes.write(first)))}
}

// finishCreate makes the updates that the model asks for after a create, and sets any other field
// that has an update of its own and of which create took no notice.
func (c *creation) finishCreate(ctx context.Context, state plan.State, live value.Map) (plan.State, error) {
	desired, comparer := state.Inputs, c.comparer()
	var changes []plan.Change
	for _, change := range comparer.Diff(plan.State{}, desired).Changes {
		if c.isAfterCreate(change) {
			changes = append(changes, change)
		}
	}
	actual := plan.State{ID: state.ID, Inputs: comparer.Refresh(desired, nil, state.Outputs), Outputs: state.Outputs}
	for _, change := range comparer.Diff(actual, desired).Changes {
		if change.Update != nil && len(change.Update.Fields) > 0 && value.IsZero(value.Get(live, change.Wire)) {
			changes = append(changes, change)
		}
	}
	c.warnOfUnshown(plan.Apply(desired, nil, changes), live)
	if len(changes) == 0 {
		return state, nil
	}
	actual.Inputs, c.isNew = plan.Apply(desired, nil, changes), true
	updated, err := c.update(ctx, actual, desired, changes, live)
	if updated.ID == "" {
		updated = actual
	}
	return updated, err
}

// warnOfUnshown names the inputs that a read of a new resource does not show. That is no proof that
// they were ignored: servers hide and rewrite many fields that their descriptions do not mark.
func (c *creation) warnOfUnshown(desired, live value.Map) {
	if names := c.comparer().Unshown(desired, c.decode(live)); len(names) > 0 {
		c.Warn("the new resource differs from the program's inputs in " + strings.Join(names, ", ") +
			": the server has rewritten, hidden or ignored what was sent")
	}
}
