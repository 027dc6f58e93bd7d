package rest

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// pendingReads is how long a status that may never pass is waited for: about five minutes.
const pendingReads = 35

// ErrStillPending says that a resource may be waiting for something other than the server.
var ErrStillPending = errors.New("the provider waits no longer, since that may take a step of yours")

// AwaitReady reads a resource again for as long as its status says that the server is at work on it. It returns
// the last read, whatever the error. A resource that was not just made is not blamed for the state that it was in.
func (c *Client) AwaitReady(
	ctx context.Context, ready *model.Readiness, live value.Map, isNew bool, read func() (value.Map, error),
) (value.Map, error) {
	if ready == nil {
		return live, nil
	}
	for pacer, reads := c.Pacer(), 0; ; reads++ {
		status := value.Text(value.At(live, ready.Wire))
		shown, word := fmt.Sprintf("its %s is %q", ready.Wire, status), model.BareState(status)
		isPending := isNew && slices.Contains(ready.Pending, word)
		switch {
		case slices.Contains(ready.Failed, word) && (isNew || reads > 0):
			return live, errors.New(shown)
		case isPending && reads >= pendingReads:
			return live, fmt.Errorf("%s; %w", shown, ErrStillPending)
		case !isPending && !slices.Contains(ready.Busy, word):
			return live, nil
		}
		if err := pacer.Wait(ctx, 0); err != nil {
			return live, fmt.Errorf("%w while %s", err, shown)
		}
		next, err := read()
		if err != nil {
			return live, err
		}
		live = next
	}
}
