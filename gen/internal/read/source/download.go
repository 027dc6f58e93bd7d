package source

import (
	"context"
	"fmt"
	"time"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/read/web"
)

var client = web.NewClient(api.MaxBytes, time.Minute)

// download gets the document at a URL. A Discovery document is kept in its canonical form, so that
// its pin still holds when the server has changed only the etag, the revision or the order of keys.
func download(ctx context.Context, address string) (*Document, error) {
	data, err := get(ctx, address)
	if err != nil {
		return nil, err
	}
	doc := newDocument(web.Redact(address), data)
	doc.URL = web.WithoutLogin(address)
	doc.Data = doc.canonical()
	doc.SHA256 = hash(doc.Data)
	return doc, nil
}

func get(ctx context.Context, address string) ([]byte, error) {
	data, err := client.Get(ctx, address)
	if err != nil {
		return nil, err
	}
	if err := api.CheckSeparators(data); err != nil {
		return nil, fmt.Errorf("%s: %w", web.Redact(address), err)
	}
	return data, nil
}
