// Package rest makes the model's calls over HTTP: it builds requests, retries them, reads errors,
// follows pages and waits for operations.
package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"
	"time"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

const (
	maxAttempts    = 8
	attemptTimeout = 5 * time.Minute
	lingerTime     = 20 * time.Second
	maxAnswer      = 256 << 20
)

// Authorizer adds credentials to a request.
type Authorizer interface {
	Authorize(*http.Request) error
}

// Client calls one API. Every request goes where the model or the settings say, whatever an answer says.
type Client struct {
	Root string // ends in a slash
	// Redirected says that Root is the user's, and so takes the place of a call's own root too.
	Redirected bool
	Auth       Authorizer
	UserAgent  string
	// Pause is the first pause before a retry or a poll. Later ones grow from it.
	Pause time.Duration
}

var httpClient = &http.Client{CheckRedirect: func(next *http.Request, via []*http.Request) error {
	first := via[0]
	// Go turns a redirected write into a GET, which would pass for the write's success.
	if next.URL.Scheme != first.URL.Scheme || next.URL.Host != first.URL.Host || next.Method != first.Method || len(via) > 5 {
		return http.ErrUseLastResponse
	}
	return nil
}}

// Do makes a call and returns its decoded answer, whose numbers are json.Number.
func (c *Client) Do(ctx context.Context, r Request) (any, error) {
	target, body, err := r.build()
	if err != nil {
		return nil, err
	}
	return c.Send(ctx, r.Call.Verb, target, body, r)
}

// Send is Do for a path and body that are already built. Of r it takes only Repeat, Linger, and
// the root and headers of its Call, if it has one.
func (c *Client) Send(ctx context.Context, verb, target string, body any, r Request) (any, error) {
	if r.Call == nil {
		r.Call = &model.Call{}
	}
	if c.root(r.Call) == "" {
		return nil, errors.New("the API's description names no server: give the provider its endpoint setting")
	}
	var payload []byte
	if body != nil {
		var err error
		if payload, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	var earlier *Error
	for pacer, attempt := c.Pacer(), 1; ; attempt++ {
		answer, err := c.attempt(ctx, verb, target, payload, r)
		failure, ok := errors.AsType[*Error](err)
		if !ok && err != nil && earlier != nil {
			return nil, fmt.Errorf("%w, after %w", err, earlier) // which may have taken effect
		} else if !ok {
			return answer, err
		}
		mayHaveLanded := failure.Unsure
		failure.Unsure = mayHaveLanded || earlier != nil && earlier.Unsure
		earlier = failure
		if !failure.transient || attempt == maxAttempts {
			return nil, failure
		}
		if err := pacer.Wait(ctx, failure.retryAfter); err != nil {
			return nil, fmt.Errorf("%w, after %w", err, failure)
		}
		if mayHaveLanded && r.Repeat != nil && !r.Repeat(ctx) {
			return nil, failure
		}
	}
}

func (c *Client) root(call *model.Call) string {
	if call.RootURL == "" || c.Redirected {
		return c.Root
	}
	return call.RootURL
}

func (c *Client) attempt(parent context.Context, verb, target string, payload []byte, r Request) (any, error) {
	if parent.Err() != nil {
		return nil, context.Cause(parent)
	}
	ctx, cancel := attemptContext(parent, r.Linger)
	defer cancel()
	request, err := c.newRequest(ctx, verb, target, payload, r.Call)
	if err != nil {
		return nil, err
	}
	var connected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}
	path, _, _ := strings.Cut(target, "?")
	call := verb + " " + c.root(r.Call) + path
	response, err := httpClient.Do(request.WithContext(httptrace.WithClientTrace(ctx, trace)))
	if err != nil {
		return nil, brokenConnection(call, err, connected.Load())
	}
	defer response.Body.Close()
	raw, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxAnswer))
	if err != nil {
		return nil, brokenConnection(call, err, true)
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		_, token, _ := strings.Cut(request.Header.Get("Authorization"), " ")
		return nil, refusal(call, response, value.Secrets{token}.Redact(string(raw)))
	}
	answer, err := decode(raw)
	if err != nil {
		return nil, &Error{Call: call, Message: "the answer is not JSON: " + err.Error(), Unsure: true}
	}
	if location := response.Header.Get("Location"); answer == nil && response.StatusCode == http.StatusCreated && location != "" {
		return createdAt(location), nil
	}
	return answer, nil
}

// createdAt is an answer that has no body, and only says where the new resource is.
type createdAt string

func (c *Client) newRequest(ctx context.Context, verb, target string, payload []byte, call *model.Call) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, verb, c.root(call)+target, bytes.NewReader(payload))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("User-Agent", c.UserAgent)
	if payload != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	for name, text := range call.Header {
		request.Header.Set(name, text)
	}
	return request, c.Auth.Authorize(request)
}

func attemptContext(parent context.Context, linger bool) (context.Context, context.CancelFunc) {
	if !linger {
		return context.WithTimeout(parent, attemptTimeout)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(parent), attemptTimeout)
	stop := context.AfterFunc(parent, func() { time.AfterFunc(lingerTime, cancel) })
	return ctx, func() { stop(); cancel() }
}

// Aftermath returns a short-lived context for finding out what a cancelled step has left behind.
func Aftermath(ctx context.Context) (context.Context, context.CancelFunc) {
	if ctx.Err() == nil {
		return ctx, func() {}
	}
	return context.WithTimeout(context.WithoutCancel(ctx), lingerTime)
}

func decode(raw []byte) (answer any, err error) {
	if len(bytes.TrimSpace(raw)) == 0 {
		return nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	err = decoder.Decode(&answer)
	return answer, err
}
