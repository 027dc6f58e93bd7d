package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"strings"

	discovery "google.golang.org/api/discovery/v1"
	"google.golang.org/api/option"

	"github.com/discogen/discogen/gen/internal/read/web"
)

// directory is the live Discovery service's list of APIs.
type directory struct {
	base string
	urls map[string]string // by API:VERSION
}

// listDirectory asks the Discovery service at base, or Google's if that is empty.
func listDirectory(ctx context.Context, base string) (*directory, error) {
	if _, err := url.Parse(base); err != nil {
		return nil, fmt.Errorf("%s: %w", web.Redact(base), web.ErrNotURL)
	}
	// Given a client, the library looks for none of Google's credentials.
	service, err := discovery.NewService(ctx, option.WithHTTPClient(client.HTTP()))
	if err != nil {
		return nil, err
	}
	if base != "" {
		service.BasePath = strings.TrimSuffix(base, "/") + "/"
	}
	list, err := service.Apis.List().Context(ctx).Do()
	if err != nil {
		return nil, fmt.Errorf("cannot list the APIs of the Discovery service at %s: %w", web.Redact(service.BasePath),
			web.WithoutURL(err))
	}
	d := &directory{base: service.BasePath, urls: map[string]string{}}
	for _, item := range list.Items {
		if item != nil {
			d.urls[item.Name+":"+item.Version] = item.DiscoveryRestUrl
		}
	}
	return d, nil
}

// current downloads today's version of a document. It does not use the client's GetRest, which
// would drop whatever the client's types do not know.
func (d *directory) current(ctx context.Context, known *Document) (*Document, error) {
	// The directory leaves out many APIs that are in service. Those describe themselves.
	addresses := []string{
		d.urls[known.Name()],
		d.base + "apis/" + url.PathEscape(known.API) + "/" + url.PathEscape(known.Version) + "/rest",
	}
	if root := readHeader(known.Data).RootURL; root != "" {
		addresses = append(addresses,
			strings.TrimSuffix(root, "/")+"/$discovery/rest?version="+url.QueryEscape(known.Version))
	}
	for _, address := range addresses {
		if address == "" {
			continue
		}
		doc, err := download(ctx, address)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err == nil && doc.Name() != known.Name():
			return nil, fmt.Errorf("%s does not describe %s", doc.Path, known.Name())
		}
		return doc, err
	}
	return nil, fmt.Errorf("the live Discovery service does not have %s", known.Name())
}
