package rest

import (
	"context"
	"iter"
	"net/url"

	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// Bookmark is all that it takes to read a page of a list again, and to go on from there. The zero value is the
// first page's.
type Bookmark struct {
	Query url.Values `json:"query,omitempty"`
	// The rest are a pager's fields, as they were before it read the page.
	Pages  int  `json:"pages,omitempty"`
	Items  int  `json:"items,omitempty"`
	Number int  `json:"number,omitempty"`
	Led    bool `json:"led,omitempty"`
}

// Page is one answer of a list.
type Page struct {
	Answer   value.Map // nil if the answer is the bare list
	Items    []any
	Bookmark Bookmark
}

// PagesFrom is Pages for a caller that may stop, and go on later.
func (c *Client) PagesFrom(ctx context.Context, r Request, from Bookmark) iter.Seq2[Page, error] {
	return func(yield func(Page, error) bool) {
		r.page = from.Query
		p := &pager{
			client: c, request: r, seen: map[string]bool{},
			pages: from.Pages, items: from.Items, number: from.Number, led: from.Led,
		}
		last, err := p.read(ctx)
		for ; last != nil; last, err = p.after(ctx, last) {
			if !isPage(r.Call, last.answer) {
				err = UnexpectedAnswer(r.Call)
				break
			}
			mark := Bookmark{p.request.page, p.pages - 1, p.items - len(last.items), p.number, p.led}
			if !yield(Page{value.AsMap(last.answer), Items(last.answer, r.Call.Result), mark}, nil) {
				return
			}
		}
		if err != nil {
			yield(Page{}, err)
		}
	}
}
