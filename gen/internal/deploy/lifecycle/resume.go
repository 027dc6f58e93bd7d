package lifecycle

import (
	"context"
	"errors"
	"fmt"

	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// settle finds out what came of a create that an earlier run left unfinished. It returns
// rest.ErrNotFound if that made nothing, though another's resource may have the name.
func (in *instance) settle(ctx context.Context, outputs value.Map) error {
	notes := readMemo(outputs)
	switch {
	case notes.operation != "":
		return in.awaitEarlier(ctx, notes)
	case notes.unconfirmed:
		return in.confirm(ctx)
	}
	return nil
}

func (in *instance) awaitEarlier(ctx context.Context, notes memo) error {
	op := rest.Resume(in.life.Create, in.params, notes.operation)
	await := in.Client.Await
	if in.id() == "" {
		await = in.awaitID
	}
	err := await(ctx, op)
	forgotten := errors.Is(err, rest.ErrCannotPoll)
	switch {
	case in.id() == "" && (err == nil || forgotten), forgotten && notes.nameNotChecked:
		return fmt.Errorf("operation %s does not say what it made: look for the resource, run `pulumi state delete` "+
			"and import it", notes.operation)
	case err == nil || forgotten:
		return nil
	case !op.Done():
		return err
	}
	in.Warn("the create of an earlier run ended badly: " + err.Error())
	if in.id() == "" || rest.IsTaken(err) || notes.nameNotChecked {
		return rest.ErrNotFound
	}
	return nil
}

// confirm takes the resource of that name to be the one that was asked for only if it is as declared.
func (in *instance) confirm(ctx context.Context) error {
	live, err := in.fetch(ctx)
	if err == nil && len(in.comparer().Unshown(in.declared, in.decode(live))) > 0 {
		in.Warn(in.id() + " differs from what an earlier run asked for, so it is left alone as someone else's")
		return rest.ErrNotFound
	}
	return err
}

func (in *instance) fetchSettled(ctx context.Context, outputs value.Map) (value.Map, error) {
	if err := in.settle(ctx, outputs); err != nil {
		return nil, err
	}
	return in.fetch(ctx)
}
