package source

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
	"github.com/discogen/discogen/gen/internal/read/discovery"
	"github.com/discogen/discogen/gen/internal/read/openapi"
	"github.com/discogen/discogen/gen/internal/read/web"
)

// Document is the bytes of one description, with what identifies them.
type Document struct {
	// Pin has no API or Version unless the document is a Discovery one.
	Pin
	Path string // the file or URL, for messages
	Data []byte
	// NameInUse is as in openapi.Options.
	NameInUse func(name, version string) bool
	// download fetches what an OpenAPI document refers to. It is nil unless outside references are allowed.
	download func(address string) ([]byte, error)
}

func newDocument(path string, data []byte) *Document {
	doc := &Document{Pin: Pin{SHA256: hash(data)}, Path: path, Data: data}
	doc.identify()
	return doc
}

func (d *Document) identify() {
	h := readHeader(d.Data)
	d.API, d.Version, d.Revision = h.Name, h.Version, h.Revision
}

// Read parses the document with the reader for its format.
func (d *Document) Read() (*api.API, error) {
	if d.API != "" || !openapi.Recognize(d.Data) {
		return discovery.Read(d.Path, d.Data)
	}
	options := openapi.Options{AllowOutside: d.download != nil, Load: d.load, NameInUse: d.NameInUse}
	return openapi.Read(cmp.Or(web.Redact(d.URL), d.Path), d.Data, options)
}

// permit lets documents follow outside references, if their source allows that. Those on the source's own server are
// read with its login.
func (s Spec) permit(ctx context.Context, docs ...*Document) {
	if !s.AllowOutsideRefs {
		return
	}
	for _, doc := range docs {
		doc.download = func(address string) ([]byte, error) { return get(ctx, web.WithLoginOf(s.URL, address)) }
	}
}

func (d *Document) load(location string) ([]byte, error) {
	if openapi.IsURL(location) {
		return d.download(location)
	}
	return readFile(location)
}

// SelfContained says that the hash covers all that Read depends on. That is certain only of a
// Discovery document, which cannot refer to other files.
func (d *Document) SelfContained() bool { return d.API != "" }

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func readFile(path string) ([]byte, error) {
	data, err := text.ReadFile(path, api.MaxBytes)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err = cmp.Or(err, api.CheckSeparators(data)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}
