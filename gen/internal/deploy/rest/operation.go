package rest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// ErrCannotPoll says that an operation's end can be told only by watching its resource.
var ErrCannotPoll = errors.New("the operation cannot be polled")

// Meets reports whether a value meets a condition.
func Meets(v any, condition *model.Condition) bool {
	text := value.Text(value.At(v, condition.Wire))
	return slices.ContainsFunc(condition.Values, func(wanted string) bool {
		start, isPattern := strings.CutSuffix(wanted, model.AnyValue)
		return wanted == text || isPattern && text != "" && strings.HasPrefix(text, start)
	})
}

// Operation is the work that a call has started, as last seen. For a call that starts none, it is
// done from the outset.
type Operation struct {
	call   *model.Call
	params value.Map
	sent   value.Map // the resource in the request
	answer any
	state  any
	// accepted says that the server answered 202 Accepted, and named no operation.
	accepted bool
	// monitor is set if that answer said where to follow the work.
	monitor *monitor
	// location is what the answer's Location may say of the resource, and place is how to read that.
	location *url.URL
	place    place
}

// Started returns the operation in a call's answer.
func Started(call *model.Call, params value.Map, answer any) *Operation {
	op := &Operation{call: call, params: params, answer: answer}
	if call.Wait != nil {
		op.state = value.At(answer, call.Wait.At)
	}
	return op
}

// Resume returns an operation that an earlier run left unfinished.
func Resume(call *model.Call, params value.Map, name string) *Operation {
	if call.Item != "" && strings.HasPrefix(name, "/") {
		return &Operation{call: call, params: params, accepted: true, monitor: &monitor{target: name}}
	}
	state := value.Map{}
	if call.Wait != nil {
		value.Put(state, value.Path(call.Wait.Name), name)
	}
	return &Operation{call: call, params: params, state: state}
}

// Done reports whether the operation has ended, well or badly.
// An answer that has a place for one and leaves it empty has started none.
func (o *Operation) Done() bool {
	if o.monitor != nil {
		return o.monitor.done
	}
	wait := o.call.Wait
	return wait == nil || wait.At != "" && o.state == nil || Meets(o.state, &wait.Done)
}

// Name identifies the operation to the server.
func (o *Operation) Name() string {
	if o.monitor != nil {
		return o.monitor.target
	}
	if o.call.Wait == nil {
		return ""
	}
	return value.Text(value.At(o.state, o.call.Wait.Name))
}

// Target returns the path, URL or id by which the operation names its resource, if it does.
func (o *Operation) Target() any {
	if o.call.Wait == nil || o.call.Wait.Target == "" {
		return nil
	}
	return value.At(o.state, o.call.Wait.Target)
}

// Result returns what the call has yielded so far, or nil.
func (o *Operation) Result() value.Map {
	wait := o.call.Wait
	switch {
	case wait == nil:
		return Unwrap(o.call, o.answer)
	case wait.Response != "":
		return Unwrap(o.call, value.At(o.state, wait.Response))
	case wait.At != "" || o.call.Result != "":
		return Unwrap(o.call, o.answer)
	}
	return nil
}

func (o *Operation) failure() error {
	wait := o.call.Wait
	if wait == nil {
		return nil
	}
	problem := value.At(o.state, wait.Error)
	if wait.Error == "" || value.IsZero(problem) {
		if wait.Failed == nil || !Meets(o.state, wait.Failed) {
			return nil
		}
		problem = o.state
	}
	return o.describeFailure(problem)
}

// pollCall is a GET with the headers and settings of the call that started the operation.
func (o *Operation) pollCall(path model.Template, security *model.Security) *model.Call {
	header := maps.Clone(o.call.Header)
	delete(header, "Content-Type")
	delete(header, "If-Match")
	return &model.Call{
		Verb: http.MethodGet, Path: path, RootURL: o.call.RootURL, Header: header, Security: security,
		Settings: o.call.Settings, Tokens: o.call.Tokens,
	}
}

// Await polls an operation until it is done, and returns its failure if it has one.
func (c *Client) Await(ctx context.Context, op *Operation) error {
	if op.monitor != nil {
		return c.watch(ctx, op)
	}
	if op.accepted {
		return ErrCannotPoll
	}
	for pacer := c.Pacer(); !op.Done(); {
		wait, name := op.call.Wait, op.Name()
		if wait.Poll == "" || name == "" {
			return ErrCannotPoll
		}
		if !strings.Contains(string(wait.Poll), "{+operation}") {
			name = name[strings.LastIndex(name, "/")+1:]
		}
		poll := Request{
			Call:   op.pollCall(wait.Poll, wait.Security),
			Params: value.Merge(op.params, value.Map{"operation": name}),
		}
		err := pacer.Wait(ctx, 0)
		var answer any
		if err == nil {
			answer, err = c.Do(ctx, poll)
		}
		switch {
		case ctx.Err() != nil && err != nil:
			return fmt.Errorf("%w while waiting for operation %s", context.Cause(ctx), op.Name())
		case is(err, []int{http.StatusNotFound, http.StatusGone}):
			return ErrCannotPoll // servers forget operations, some along with the deleted resource
		case err != nil:
			return fmt.Errorf("waiting for operation %s: %w", op.Name(), err)
		}
		// Not every poll repeats all that the first answer said, such as the target.
		op.state = value.Merge(value.AsMap(op.state), value.AsMap(value.At(answer, wait.PollAt)))
	}
	return op.failure()
}

// Begin makes a call, and returns the operation that it starts.
func (c *Client) Begin(ctx context.Context, r Request) (*Operation, error) {
	got, err := c.exchange(ctx, r)
	if err != nil {
		return nil, err
	}
	op := Started(r.Call, r.Params, got.answer)
	op.sent, op.accepted = r.Resource, got.status == http.StatusAccepted && op.state == nil
	if op.accepted && r.Call.Item != "" {
		op.monitor = monitorOf(got)
	}
	if r.Call.Item != "" || got.status == http.StatusCreated {
		op.location, op.place = locationOf(r.Call, got), c.placeOf(op)
	}
	return op, nil
}

// Run makes a call and waits for the operation that it starts, if any.
func (c *Client) Run(ctx context.Context, r Request) (*Operation, error) {
	op, err := c.Begin(ctx, r)
	if err != nil {
		return nil, err
	}
	return op, c.Await(ctx, op)
}
