package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

// patience says how long a download may take. Tests shorten it.
var patience = struct {
	tries            uint
	attempt, between time.Duration
}{tries: 4, attempt: time.Minute, between: 500 * time.Millisecond}

// client retries what may pass, and gives up on a body that is too slow, or too large once it is
// decompressed. Like any http.Client, it stops at the tenth redirect.
var client = &http.Client{Transport: patientTransport{}}

type patientTransport struct{}

// RoundTrip reads the whole body within each attempt, so that a broken transfer is retried too.
func (patientTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	pause := backoff.NewExponentialBackOff()
	pause.InitialInterval = patience.between
	var status error
	response, err := backoff.Retry(request.Context(), func() (*http.Response, error) {
		response, err := attempt(request)
		if err != nil || !transient(response.StatusCode) {
			return response, err
		}
		status = errors.New("the server answers " + response.Status)
		if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
			return nil, backoff.RetryAfter(min(seconds, 30))
		}
		return nil, status
	}, backoff.WithBackOff(pause), backoff.WithMaxTries(patience.tries))
	if _, waited := errors.AsType[*backoff.RetryAfterError](err); waited {
		err = status
	}
	return response, err
}

func transient(status int) bool {
	return status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= 500
}

func attempt(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(request.Context(), patience.attempt)
	defer cancel()
	response, err := http.DefaultTransport.RoundTrip(request.WithContext(ctx))
	if err == nil {
		defer response.Body.Close()
		var body []byte
		body, err = text.ReadAll(response.Body, response.ContentLength, api.MaxBytes)
		response.Body = io.NopCloser(bytes.NewReader(body))
	}
	switch {
	case errors.Is(err, text.TooLargeError(api.MaxBytes)):
		return nil, backoff.Permanent(err)
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("no complete answer within %s", patience.attempt)
	case err != nil:
		return nil, err
	}
	return response, nil
}
