package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Delete deletes a resource. One that is gone already counts as deleted.
func (m Manager) Delete(ctx context.Context, old plan.State, others []plan.Declared) error {
	in, err := m.locate(old)
	if err != nil {
		return err
	}
	if in.life.Delete == nil {
		in.Warn(fmt.Sprintf("the API cannot delete %s: it is dropped from the stack, and stays as it is on the server",
			old.ID))
		return nil
	}
	if slices.ContainsFunc(others, func(other plan.Declared) bool { return in.is(other, old) }) {
		return nil // it lives on under another logical name
	}
	if err = in.settle(ctx, old.Outputs); err == nil {
		err = in.Client.RetryWrite(ctx, rest.IsConflict, func() error { return in.delete(ctx) })
	}
	if rest.IsNotFound(err) {
		return nil
	}
	if rest.IsAboutResource(err) {
		if _, read := in.probe(ctx); in.isGone(ctx, read) {
			return nil
		}
	}
	return err
}

func (in *instance) delete(ctx context.Context) error {
	if err := in.runSteps(ctx, in.life.BeforeDelete); err != nil {
		return err
	}
	// Most deletes can do without this read, and are tried whatever it says.
	before, err := in.fetch(ctx)
	needsRead := in.life.Delete.Has(model.ArgField) || in.life.Gone != nil || in.life.Link != nil
	if err != nil && (needsRead || errors.Is(err, errAnother)) {
		return err
	}
	op, err := in.run(ctx, in.request(in.life.Delete, before, in.encode(in.declared)))
	unwatched := errors.Is(err, rest.ErrCannotPoll)
	switch {
	case err == nil && in.life.Adopts && in.life.Gone == nil:
		return nil // deleting only resets it
	case err == nil || unwatched:
		return in.watchUntilGone(ctx, before, unwatched)
	case op != nil && rest.IsNotFound(err):
		if _, still := in.fetch(ctx); !rest.IsNotFound(still) {
			return errors.New(err.Error()) // what the operation did not find is something else
		}
	}
	return err
}

var errStillThere = errors.New("it is still there")

// watchUntilGone reads a resource whose deletion the server has taken. One that still reads, but not
// as it did before, is kept for a while as deleted or, if the operation is unwatched, is on its way out.
func (in *instance) watchUntilGone(ctx context.Context, before value.Map, unwatched bool) error {
	unmoved := 0
	again := func(err error) bool { return errors.Is(err, errStillThere) && unmoved != in.patience(unwatched) }
	err := in.Client.Retry(ctx, rest.Forever, again, func() error {
		live, err := in.probe(ctx)
		switch {
		case rest.IsRefused(err):
			return nil // as some APIs say that it is gone
		case errors.Is(err, rest.ErrPartialList):
			return nil // the server accepted the delete, and no read contradicts it
		case err != nil:
			return err
		case before == nil || reflect.DeepEqual(live, before):
			unmoved++
		case !unwatched:
			return nil
		case in.hasFailedSince(before, live):
			return fmt.Errorf("its %s is %q", in.life.Read.Ready.Wire, value.At(live, in.life.Read.Ready.Wire))
		}
		return errStillThere
	})
	if err != nil && !rest.IsNotFound(err) {
		return fmt.Errorf("the server accepted the deletion of %s, which could not be confirmed: %w", in.id(), err)
	}
	return err
}

// is reports whether a declared resource is the one of a state.
func (in *instance) is(other plan.Declared, state plan.State) bool {
	differs := func(f *model.Field) bool {
		return PicksOut(in.Resource, f) && value.Text(other.Inputs[f.Name]) != value.Text(state.Inputs[f.Name])
	}
	sameID := other.ID == state.ID || other.ID == in.id() // a stored id may lack the keys of today's
	return other.Resource == in.Resource && sameID && typed.Find(in.fields, differs) == nil
}

// PicksOut reports whether a field tells a resource from others of the same id, as a host does a MySQL user.
func PicksOut(r *model.Resource, f *model.Field) bool {
	_, keys := r.ID.Format.CutQuery()
	return slices.Contains(keys, f.Param) || slices.ContainsFunc(r.Lifecycle.Read.Args, func(arg model.Arg) bool {
		return arg.Kind == model.ArgField && arg.From == f.Wire
	})
}
