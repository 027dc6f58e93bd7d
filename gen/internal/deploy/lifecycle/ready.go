package lifecycle

import (
	"context"
	"errors"

	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// awaitReady returns the resource once its status no longer says that the server is at work on it.
func (in *instance) awaitReady(ctx context.Context, live value.Map, isNew bool) (value.Map, error) {
	read := func() (value.Map, error) { return in.fetch(ctx) }
	live, err := in.Client.AwaitReady(ctx, in.life.Read.Ready, live, isNew, read)
	if errors.Is(err, rest.ErrStillPending) {
		in.Warn(in.id() + " exists, and " + err.Error())
		return live, nil
	}
	return live, err
}

// hasFailedSince reports whether a resource's status has turned to one of failure between two reads.
func (in *instance) hasFailedSince(before, live value.Map) bool {
	ready := in.life.Read.Ready
	if ready == nil {
		return false
	}
	status := value.Text(value.At(live, ready.Wire))
	return status != value.Text(value.At(before, ready.Wire)) && model.StateOf(status) == model.StateFailed
}
