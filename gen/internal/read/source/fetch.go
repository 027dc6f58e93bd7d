package source

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/discogen/discogen/gen/internal/read/gomod"
	"github.com/discogen/discogen/gen/internal/read/web"
)

// Fetch moves pins. Open each source, then Save. Nothing is written before that, so a fetch that
// fails moves no pin. With no Release, Live or Latest, it only pins the sources that have no pin.
type Fetch struct {
	Store *Store
	// Release is where every API moves that does not name its own. It may be "latest".
	Release string
	// Live moves those APIs to the Discovery service, and reads each URL again.
	Live bool
	// Latest moves each source in its own way: see route.
	Latest bool
	// DiscoveryURL is where that service is, if it is not Google's.
	DiscoveryURL string

	Warnings []string

	mu        sync.Mutex
	listing   sync.Once
	directory *directory
	unlisted  error
	opened    []*Document
	movedTo   string // the release that an API has moved to, if any
}

// route returns where a source with these pins moves. For Latest that is the newest of whatever they came from.
func (f *Fetch) route(spec Spec, pins []Pin) (release string, live bool) {
	switch {
	case !f.Latest:
		return f.Release, f.Live
	case spec.URL != "" || slices.ContainsFunc(pins, func(pin Pin) bool { return pin.URL != "" }):
		return "", true
	}
	return gomod.Latest, false
}

// Open returns the documents that a source is to have from now on.
func (f *Fetch) Open(ctx context.Context, spec Spec) (docs []*Document, err error) {
	movable := spec.API != "" && spec.Release == ""
	pins := f.Store.Lock.pinsOf(spec)
	release, live := f.route(spec, pins)
	if release != "" && movable {
		f.movedTo = release
	}
	if live && movable {
		f.listing.Do(func() { f.directory, f.unlisted = listDirectory(ctx, f.DiscoveryURL) })
		if f.unlisted != nil {
			return nil, f.unlisted
		}
	}
	switch {
	case release != "" && movable, len(pins) == 0:
		docs, err = f.Store.unpinned(ctx, spec, cmp.Or(release, f.Store.Release()))
		if err == nil && spec.URL != "" {
			err = checkReadable(ctx, spec, docs[0])
		}
		if err == nil && live && movable {
			docs, err = each(docs, func(doc *Document) (*Document, error) { return f.refresh(ctx, spec, doc.Pin, doc) })
		}
	case live && (movable || spec.URL != ""):
		docs, err = each(pins, func(pin Pin) (*Document, error) { return f.refresh(ctx, spec, pin, nil) })
	default:
		docs, err = each(pins, func(pin Pin) (*Document, error) { return f.held(ctx, spec, pin) })
	}
	if err != nil {
		return nil, err
	}
	spec.permit(ctx, docs...)
	f.opened = append(f.opened, docs...)
	return docs, nil
}

// checkReadable keeps an error page from being pinned.
func checkReadable(ctx context.Context, spec Spec, doc *Document) error {
	spec.permit(ctx, doc)
	_, err := doc.Read()
	return err
}

// held returns a pinned document, even if its copy in the cache is damaged. It writes nothing.
func (f *Fetch) held(ctx context.Context, spec Spec, pin Pin) (*Document, error) {
	if doc, err := f.Store.cached(pin); doc != nil && err == nil {
		return doc, nil
	}
	return f.Store.restore(ctx, spec, pin)
}

// refresh returns today's version of a pinned document, or the pinned one if that says the same.
// The caller may not have the pinned document to hand.
func (f *Fetch) refresh(ctx context.Context, spec Spec, pin Pin, pinned *Document) (_ *Document, err error) {
	if pinned == nil && pin.URL == "" {
		pinned, err = f.held(ctx, spec, pin)
		if err != nil {
			return nil, err
		}
	}
	doc, err := f.today(ctx, spec, pin, pinned)
	switch {
	case err != nil:
	case doc.SHA256 == pin.SHA256:
		doc.Pin = pin
	case pinned != nil && sameContent(pinned, doc):
		doc = pinned
	case doc.Revision != "" && older(doc.Revision, pin.Revision):
		err = fmt.Errorf("%s offers revision %s of %s, which is older than the locked %s: try again later, or name "+
			"a release",
			web.Redact(doc.URL), doc.Revision, pin.Name(), pin.Revision)
	default:
		doc.Source, doc.Further = pin.Source, pin.Further
		err = checkReadable(ctx, spec, doc)
	}
	// Some of google-cloud is always retired or half rolled out, and must not hold up the rest.
	if err != nil && spec.API == Cloud && ctx.Err() == nil {
		f.mu.Lock()
		f.Warnings = append(f.Warnings, fmt.Sprintf("%s keeps its pin: %v", pin.Name(), err))
		slices.Sort(f.Warnings)
		f.mu.Unlock()
		return f.held(ctx, spec, pin)
	}
	return doc, err
}

func (f *Fetch) today(ctx context.Context, spec Spec, pin Pin, pinned *Document) (*Document, error) {
	if pin.URL != "" {
		return download(ctx, web.WithLoginOf(cmp.Or(spec.URL, f.DiscoveryURL), pin.URL))
	}
	return f.directory.current(ctx, pinned)
}

// older compares revisions, which are dates or other numbers.
func older(a, b string) bool { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) < 0 }
