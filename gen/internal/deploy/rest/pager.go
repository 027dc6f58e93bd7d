package rest

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// The limits of a list, all of whose pages a function holds in memory.
const (
	maxPages = 10_000
	maxList  = 128 << 20 // bytes
)

// ErrPartialList says that a list may go on, and that the way to its next page is not known.
var ErrPartialList = errors.New("describe its pages with the `paging` override")

// Pages yields each answer of a call, to the last page. A page may be empty without being the last.
// If it cannot be sure of having reached the last, it ends with an error.
func (c *Client) Pages(ctx context.Context, r Request) iter.Seq2[any, error] {
	return func(yield func(any, error) bool) {
		p := &pager{client: c, request: r, seen: map[string]bool{}}
		page, err := p.read(ctx)
		for page != nil && yield(page.answer, nil) {
			page, err = p.after(ctx, page)
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// pager reads the pages of one list.
type pager struct {
	client  *Client
	request Request
	// pages, items and bytes count what has been read.
	pages, items, bytes int
	seen                map[string]bool // the queries sent, and digests of the pages
	led                 bool            // some answer has shown the way to the next
	number              int             // of the first page, if that has turned out to be more than the hints say
}

// lists returns the dotted paths at which an answer has the items.
func (p *pager) lists() []string {
	call := p.request.Call
	if call.Paged == nil {
		return []string{call.Result}
	}
	return call.Paged
}

// hints returns what is known of the list's parameters, whether or not the model gives its paging.
func (p *pager) hints() *model.PageHints {
	call := p.request.Call
	if call.Paging == nil {
		return cmp.Or(call.Hints, &model.PageHints{})
	}
	hints := &model.PageHints{Starts: []string{tokenParam(call)}, By: call.Paging.Count, First: call.Paging.First}
	if hints.By != "" {
		hints.Step = hints.Starts[0]
	}
	return hints
}

func tokenParam(call *model.Call) string {
	for _, arg := range call.Args {
		if arg.Kind == model.ArgPageToken {
			return arg.Query
		}
	}
	return ""
}

type page struct {
	reply
	items    []any
	repeated bool // an earlier page had the same items
}

// turn reads the page that a query leads to.
func (p *pager) turn(ctx context.Context, query pairs) (*page, error) {
	method := p.request.Call.Method
	switch {
	case p.repeats("?" + query.encode()):
		return nil, fmt.Errorf("%s gave the same page token twice", method)
	case p.pages >= maxPages:
		return nil, fmt.Errorf("%s has more than %d pages", method, maxPages)
	case p.bytes > maxList:
		return nil, fmt.Errorf("the pages of %s hold more than %d MiB", method, maxList>>20)
	}
	p.request.page = query
	next, err := p.read(ctx)
	if isRefusal(err) {
		// Not wrapped, or the 404 of a page would pass for that of a resource.
		return nil, fmt.Errorf("%s %w: %s", method, errPageRefused, err.Error())
	}
	return next, err
}

var errPageRefused = errors.New("refused a page after the first")

func isRefusal(err error) bool { return IsNotFound(err) || is(err, []int{400, 404, 416, 422}) }

func (p *pager) read(ctx context.Context) (*page, error) {
	got, err := p.client.exchange(ctx, p.request)
	if err != nil {
		return nil, err
	}
	read := &page{reply: got, items: itemsAt(got.answer, p.lists())}
	read.repeated = len(read.items) > 0 && p.repeats(read.digest())
	p.pages, p.items, p.bytes = p.pages+1, p.items+len(read.items), p.bytes+got.size
	return read, nil
}

func (p *pager) repeats(key string) bool {
	repeated := p.seen[key]
	p.seen[key] = true
	return repeated
}

// itemsAt returns the items of the longest list, or the values of the largest map, at some paths of an answer.
func itemsAt(answer any, paths []string) (longest []any) {
	for _, path := range paths {
		v := value.At(answer, path)
		items := value.AsList(v)
		if object := value.AsMap(v); path != "" {
			for _, key := range value.Keys(object) {
				items = append(items, value.Map{key: object[key]})
			}
		}
		if len(items) > len(longest) {
			longest = items
		}
	}
	return longest
}

// digest goes by the items' ids where they have any, since other fields may change between two reads.
func (p *page) digest() string {
	hash := sha256.New()
	for _, item := range p.items {
		for _, key := range []string{"id", "_id", "uuid", "guid", "sid"} {
			if id := value.At(item, key); id != nil {
				item = id
				break
			}
		}
		hash.Write(fmt.Appendln(nil, item))
	}
	return string(hash.Sum(nil))
}
