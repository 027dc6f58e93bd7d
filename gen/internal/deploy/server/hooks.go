package server

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
)

// Hooks are a user's changes to one resource's steps. Each may be nil.
type Hooks struct {
	Check, Create, Read, Update, Delete Hook
	Same                                plan.Same
}

// Hook runs in the place of a step. next is that step, which reads and writes state.
type Hook func(ctx context.Context, state *plan.State, client *rest.Client, next func(context.Context) error) error

// run makes a step through its hook, and returns the state that they leave. A panic fails only this
// step: were it to end the process, the stack would lose every resource that is being made.
func (h Hook) run(
	ctx context.Context, start plan.State, client *rest.Client, step func(context.Context, *plan.State) error,
) (state plan.State, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	state = start
	next := func(ctx context.Context) error { return step(ctx, &state) }
	if h == nil {
		err = next(ctx)
	} else {
		err = h(ctx, &state, client, next)
	}
	return state, err
}
