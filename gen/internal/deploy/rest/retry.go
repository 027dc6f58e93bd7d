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
	busyAttempts     = 64 // about ten minutes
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

// RetryWrite is Retry for a write that may meet a conflict. A resource that refuses parallel
// operations (AIP-151) gets the time that one takes.
func (c *Client) RetryWrite(ctx context.Context, again func(error) bool, step func() error) error {
	conflicts := 0
	return c.Retry(ctx, busyAttempts, func(err error) bool {
		if !isBusy(err) {
			conflicts++
		}
		return again(err) && conflicts < conflictAttempts
	}, step)
}
