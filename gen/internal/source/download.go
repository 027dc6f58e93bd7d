package source

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/discogen/discogen/gen/internal/text"
)

// patience says how long a download may take. Tests shorten it.
var patience = struct {
	tries            uint
	attempt, between time.Duration
}{tries: 4, attempt: time.Minute, between: 500 * time.Millisecond}

// client retries what may pass, and gives up on a body that is too slow or too large.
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
		body, err = readAll(response.Body, response.ContentLength)
		response.Body = io.NopCloser(bytes.NewReader(body))
	}
	switch {
	case errors.Is(err, errTooLarge):
		return nil, backoff.Permanent(err)
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("no complete answer within %s", patience.attempt)
	case err != nil:
		return nil, err
	}
	return response, nil
}

var errNotFound = errors.New("the server answers 404 Not Found")

// download gets the document at a URL. A Discovery document is kept in its canonical form, so that
// its pin still holds when the server has changed only the etag, the revision or the order of keys.
func download(ctx context.Context, address string) (*Document, error) {
	data, err := get(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", address, withoutURL(err))
	}
	doc := newDocument(address, data)
	doc.URL = address
	doc.Data = doc.canonical()
	doc.SHA256 = hash(doc.Data)
	return doc, nil
}

// withoutURL strips the request from an error of the HTTP client, for a message that names it already.
func withoutURL(err error) error {
	if cause, ok := errors.AsType[*url.Error](err); ok {
		return cause.Err
	}
	return err
}

func get(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		return io.ReadAll(response.Body)
	case http.StatusNotFound:
		return nil, errNotFound
	}
	return nil, errors.New("the server answers " + response.Status)
}

// canonical returns a Discovery document with sorted keys and no etag or revision, and any other as it is.
func (d *Document) canonical() []byte {
	decoder := json.NewDecoder(bytes.NewReader(text.Decode(d.Data)))
	decoder.UseNumber()
	var content map[string]any
	if d.API == "" || decoder.Decode(&content) != nil {
		return d.Data
	}
	delete(content, "etag")
	delete(content, "revision")
	// It is not indented: the indentation of deep nesting grows with the square of the depth.
	data, err := json.Marshal(content)
	if err != nil {
		return d.Data
	}
	return data
}
