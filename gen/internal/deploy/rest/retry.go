package rest

import (
	"context"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// How often a write is made before the provider gives up.
const (
	conflictAttempts = 6
	abortedAttempts  = 64 // about ten minutes
)

// How often to look for what should be there. Some APIs take a while to show a new resource, or a change.
const (
	Briefly = 9  // about half a minute
	Forever = -1 // until the context ends
)

// Pacer spaces out attempts, with pauses that grow and vary.
type Pacer struct{ pauses *backoff.ExponentialBackOff }

// Pacer starts a series of pauses.
func (c *Client) Pacer() Pacer {
	return Pacer{&backoff.ExponentialBackOff{
		InitialInterval: c.Pause, MaxInterval: 50 * c.Pause, Multiplier: 2, RandomizationFactor: 0.3,
	}}
}

// Wait makes the next pause, of at least the given length. It fails if the context ends first.
func (p Pacer) Wait(ctx context.Context, atLeast time.Duration) error {
	select {
	case <-time.After(max(p.pauses.NextBackOff(), atLeast)):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Retry runs step until its error is not one to try again on, at most the given number of times.
func (c *Client) Retry(ctx context.Context, attempts int, again func(error) bool, step func() error) error {
	pacer := c.Pacer()
	for attempt := 1; ; attempt++ {
		err := step()
		if err == nil || !again(err) || attempt == attempts {
			return err
		}
		if stopped := pacer.Wait(ctx, 0); stopped != nil {
			return fmt.Errorf("%w, after %w", stopped, err)
		}
	}
}

// RetryWrite is Retry for a write that may meet a conflict. It waits as long as the context allows for
// another operation to end, unless that operation may be its own.
func (c *Client) RetryWrite(ctx context.Context, again func(error) bool, step func() error) error {
	conflicts, aborted := 0, 0
	return c.Retry(ctx, Forever, func(err error) bool {
		switch {
		case isBusy(err) && !IsUnsure(err):
			return true
		case mayBeBusy(err):
			aborted++
		default:
			conflicts++
		}
		return again(err) && conflicts < conflictAttempts && aborted < abortedAttempts
	}, step)
}
