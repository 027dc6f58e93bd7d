package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/discogen/discogen/gen/internal/model"
)

// monitor is the URL at which a server that answered 202 Accepted tells how the work goes (RFC 9110, 15.3.3).
type monitor struct {
	target string // a path and a query, on the call's own host
	pause  time.Duration
	pacer  *Pacer
	done   bool
	job    job // as last read
}

// monitorOf returns nil unless an answer names a place on its own host, since the credentials would go there.
func monitorOf(got reply) *monitor {
	for _, header := range []string{"Operation-Location", "Azure-AsyncOperation", "Location", "Content-Location"} {
		at := got.link(got.header.Get(header))
		if at == nil || !strings.EqualFold(at.Hostname(), got.url.Hostname()) {
			continue
		}
		// Behind a proxy a server may take itself for http. The poll goes by the call's own scheme and port.
		if at.Port() == got.url.Port() || at.Port() == "" || at.Port() == "443" {
			return &monitor{target: at.RequestURI(), pause: retryAfter(got.header)}
		}
	}
	return nil
}

// link resolves a reference in an answer, or returns nil.
func (r reply) link(reference string) *url.URL {
	if reference == "" || r.url == nil {
		return nil
	}
	resolved, _ := r.url.Parse(reference)
	return resolved
}

// ErrUnknownState says that a job may or may not have ended. To await it again is to poll once more.
var ErrUnknownState = fmt.Errorf("%w, since its state is not one that the provider knows", ErrCannotPoll)

// watch polls an operation's monitor for as long as that says that the work goes on.
func (c *Client) watch(ctx context.Context, op *Operation) error {
	m := op.monitor
	if m.pacer == nil {
		m.pacer, op.place = new(c.Pacer()), c.placeOf(op)
	}
	for !m.done {
		got, err := c.poll(ctx, op)
		if err != nil {
			return err
		}
		m.pause = retryAfter(got.header)
		if got.status == http.StatusAccepted {
			m.target = cmp.Or(monitorOf(got), m).target
			continue
		}
		if op.place.isAt(got.url) { // this is the resource, and its status is its own
			m.done, op.location = true, got.url
			return ErrCannotPoll
		}
		m.job = jobIn(got)
		switch m.job.state {
		case model.StateUnknown:
			return ErrUnknownState
		case model.StateFailed, model.StateStopped:
			m.done = true
			return op.describeFailure(m.job.problem())
		case model.StateDone:
			m.done = true
		}
	}
	return nil
}

// poll reads an operation's monitor once, after a pause.
func (c *Client) poll(ctx context.Context, op *Operation) (got reply, err error) {
	m := op.monitor
	if err = m.pacer.Wait(ctx, m.pause); err == nil {
		request := Request{Call: op.pollCall("", op.call.Security), Params: op.params, monitors: true}
		got, err = c.send(ctx, request, m.target, nil)
	}
	switch {
	case err == nil:
		return got, nil
	case ctx.Err() != nil:
		return got, fmt.Errorf("%w while waiting for operation %s", context.Cause(ctx), op.Name())
	case IsNotFound(err), IsForbidden(err):
		return got, ErrCannotPoll
	}
	return got, fmt.Errorf("waiting for operation %s: %w", op.Name(), err)
}

func (o *Operation) describeFailure(problem any) error {
	failure := describe("operation "+o.Name()+" failed", problem)
	if failure.Message == "" {
		raw, _ := json.Marshal(problem)
		failure.Message = string(raw)
	}
	return failure
}
