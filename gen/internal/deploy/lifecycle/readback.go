package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// patience is how often to read before a write is taken to have had no effect. Where its operation
// cannot be followed it may be slow, and a program that gives a time-out has said how slow.
func (in *instance) patience(unwatched bool) int {
	if unwatched && in.HasCustomTimeout {
		return rest.Forever
	}
	return rest.Briefly
}

var errUnchanged = errors.New("the update does not show yet")

// readBack reads the resource until it shows the edit, or for as long as that is worth waiting for.
// Whatever the error, it returns the last thing read, and what that shows.
func (e *edit) readBack(ctx context.Context) (live value.Map, outcome plan.Outcome, err error) {
	live, outcome = e.live, plan.Outcome{}
	write := plan.Write{Changes: e.changes, Prior: e.current, Desired: e.desired, Before: e.decode(e.live)}
	again := func(err error) bool { return errors.Is(err, errUnchanged) }
	err = e.Client.Retry(ctx, e.patience(e.unwatched), again, func() error {
		read, err := e.fetchUpdated(ctx)
		if err == nil {
			read, err = e.awaitReady(ctx, read, false)
		}
		if err != nil {
			return err
		}
		live, write.After = read, e.decode(read)
		outcome = e.comparer().Verify(write)
		// Such an update was only a guess at why create's field did not show.
		if e.isNew && !slices.ContainsFunc(e.changes, e.isAfterCreate) {
			outcome = plan.Outcome{Made: e.changes, Doubtful: slices.Concat(outcome.Ignored, outcome.Doubtful)}
		}
		if len(outcome.Ignored) > 0 || e.unwatched && reflect.DeepEqual(read, e.live) {
			return errUnchanged
		}
		return nil
	})
	if err != nil && !errors.Is(err, errUnchanged) {
		return live, outcome, fmt.Errorf("reading the updated resource: %w", err)
	}
	if len(outcome.Doubtful) > 0 {
		e.Warn("the server accepted the update, but still returns the old values of " +
			e.DescribePaths(outcome.Doubtful) +
			"; that is right if the value is the server's default, or one that it hides")
	}
	return live, outcome, nil
}

func (in *instance) ignoredError(paths []string) error {
	if len(paths) == 0 {
		return nil
	}
	return fmt.Errorf("the server accepted the update, but left %s unchanged: run again if it is only slow, and "+
		"keep a line that repeats the server's default; otherwise the API needs another method for that "+
		"(updates, in an override) or shows it in another way (rewritten)",
		in.DescribePaths(paths))
}
