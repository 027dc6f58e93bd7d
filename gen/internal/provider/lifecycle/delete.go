package lifecycle

import (
	"context"
	"errors"
	"fmt"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/rest"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Delete deletes a resource. One that is gone already counts as deleted.
func (m Manager) Delete(ctx context.Context, old plan.State) error {
	in, err := m.locate(old)
	if err != nil {
		return err
	}
	if in.life.Delete == nil {
		in.Warn(fmt.Sprintf("the API cannot delete %s: it is dropped from the stack, and stays as it is on the server", old.ID))
		return nil
	}
	if err = in.settle(ctx, old.Outputs); err == nil {
		err = in.Client.RetryWrite(ctx, rest.IsConflict, func() error { return in.delete(ctx) })
	}
	if rest.IsNotFound(err) {
		return nil
	}
	return err
}

func (in *instance) delete(ctx context.Context) error {
	var live value.Map
	read := func() (err error) {
		live, err = in.fetch(ctx)
		return err
	}
	for _, step := range in.life.BeforeDelete {
		if err := read(); err != nil {
			return err
		}
		if step.When != nil && !rest.Meets(live, step.When) {
			continue
		}
		// A 404 here need not be about the resource, so only the delete's own counts as success.
		if _, err := in.Client.Run(ctx, in.request(step.Call, live)); err != nil && !errors.Is(err, rest.ErrCannotPoll) && !rest.IsNotFound(err) {
			return err
		}
	}
	if in.life.Delete.Has(model.ArgField) || in.life.Gone != nil {
		if err := read(); err != nil {
			return err
		}
	}
	op, err := in.Client.Run(ctx, in.request(in.life.Delete, live, in.encode(in.declared)))
	switch {
	case errors.Is(err, rest.ErrCannotPoll):
		return in.watchUntilGone(ctx)
	case op != nil && rest.IsNotFound(err) && !rest.IsNotFound(read()):
		return errors.New(err.Error()) // what the operation did not find is something else
	}
	return in.orNotFound(in.life.Delete, err)
}

func (in *instance) watchUntilGone(ctx context.Context) error {
	for pacer := in.Client.Pacer(); ; {
		if _, err := in.fetch(ctx); err != nil {
			return err
		}
		if err := pacer.Wait(ctx, 0); err != nil {
			return fmt.Errorf("%w while waiting for %s to go", err, in.id())
		}
	}
}
