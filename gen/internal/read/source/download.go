package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/discogen/discogen/gen/internal/api"
)

var errNotFound = errors.New("the server answers 404 Not Found")

// download gets the document at a URL. A Discovery document is kept in its canonical form, so that
// its pin still holds when the server has changed only the etag, the revision or the order of keys.
func download(ctx context.Context, address string) (*Document, error) {
	data, err := get(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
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
		return nil, withoutURL(err)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		data, err := io.ReadAll(response.Body)
		return data, cmp.Or(err, api.CheckSeparators(data))
	case http.StatusNotFound:
		return nil, errNotFound
	}
	return nil, errors.New("the server answers " + response.Status)
}
