// Package web downloads files. It retries what may pass, finds logins, and keeps them out of messages.
package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

const tries = 4

// Client gives up on an answer that is too slow, or too large once it is decompressed.
type Client struct {
	MaxBytes int64
	// Whole limits each attempt, and Silence the wait for its next byte.
	Whole, Silence time.Duration
	// Pause comes before the second attempt, and grows from there.
	Pause time.Duration
}

// NewClient returns a client with the usual Silence and Pause.
func NewClient(maxBytes int64, whole time.Duration) *Client {
	return &Client{MaxBytes: maxBytes, Whole: whole, Silence: time.Minute, Pause: 500 * time.Millisecond}
}

// HTTP returns the client in the form that libraries take. Like any http.Client, it stops at the tenth redirect.
func (c *Client) HTTP() *http.Client { return &http.Client{Transport: c} }

// Get returns what is at a URL. Its errors start with the redacted URL, and are fs.ErrNotExist for what is not there.
func (c *Client) Get(ctx context.Context, address string) ([]byte, error) {
	data, err := c.get(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", Redact(address), WithoutURL(err))
	}
	return data, nil
}

func (c *Client) get(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, ErrNotURL
	}
	response, err := c.HTTP().Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, refusal(response.StatusCode)
	}
	return text.ReadAll(response.Body, response.ContentLength, c.MaxBytes)
}

// WithoutURL strips the request from an error of the HTTP client, which shows its user and its query.
func WithoutURL(err error) error {
	if cause, ok := errors.AsType[*url.Error](err); ok {
		return cause.Err
	}
	return err
}

// RoundTrip reads the whole body within each attempt, so that a broken transfer is retried too.
func (c *Client) RoundTrip(request *http.Request) (*http.Response, error) {
	request = withNetrcLogin(request)
	pause := backoff.NewExponentialBackOff()
	pause.InitialInterval = c.Pause
	var status error
	response, err := backoff.Retry(request.Context(), func() (*http.Response, error) {
		response, err := c.attempt(request)
		if err != nil || !transient(response.StatusCode) {
			return response, err
		}
		status = refusal(response.StatusCode)
		if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
			return nil, backoff.RetryAfter(min(seconds, 30))
		}
		return nil, status
	}, backoff.WithBackOff(pause), backoff.WithMaxTries(tries))
	if _, waited := errors.AsType[*backoff.RetryAfterError](err); waited {
		err = status
	}
	return response, err
}

func transient(status int) bool {
	return status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= 500
}

func (c *Client) attempt(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeoutCause(request.Context(), c.Whole,
		fmt.Errorf("no complete answer within %s", c.Whole))
	defer cancel()
	ctx, stall := context.WithCancelCause(ctx)
	defer stall(nil)
	silence := time.AfterFunc(c.Silence, func() { stall(fmt.Errorf("the server sent nothing for %s", c.Silence)) })
	defer silence.Stop()

	response, err := http.DefaultTransport.RoundTrip(request.WithContext(ctx))
	if err == nil {
		defer response.Body.Close()
		var body []byte
		heard := io.TeeReader(response.Body, postponer{silence, c.Silence})
		body, err = text.ReadAll(heard, response.ContentLength, c.MaxBytes)
		response.Body = io.NopCloser(bytes.NewReader(body))
	}
	switch {
	case err == nil:
		return response, nil
	case errors.Is(err, text.TooLargeError(c.MaxBytes)):
		return nil, backoff.Permanent(err)
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	}
	return nil, err
}

// postponer restarts a timer at each write.
type postponer struct {
	timer *time.Timer
	by    time.Duration
}

func (p postponer) Write(data []byte) (int, error) {
	p.timer.Reset(p.by)
	return len(data), nil
}

// refusal is a status other than OK.
type refusal int

func (r refusal) Error() string {
	return fmt.Sprintf("the server answers %d %s", int(r), http.StatusText(int(r)))
}

func (r refusal) Is(target error) bool {
	return target == fs.ErrNotExist && (r == http.StatusNotFound || r == http.StatusGone)
}
