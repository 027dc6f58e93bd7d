package rest

import (
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"net/url"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// The limits of a list, all of whose pages a function holds in memory.
const (
	maxPages = 10_000
	maxList  = 128 << 20 // bytes
)

// Pages yields each answer of a call, to the last page. A page may be empty without being the last.
func (c *Client) Pages(ctx context.Context, r Request) iter.Seq2[any, error] {
	return func(yield func(any, error) bool) {
		pager := pager{call: r.Call, seen: map[string]bool{}}
		for {
			page, err := c.exchange(ctx, r)
			if !yield(page.answer, err) || err != nil || r.Call.Paging == nil {
				return
			}
			if r.pageToken, err = pager.next(page); err != nil {
				yield(nil, err)
			}
			if r.pageToken == nil {
				return
			}
		}
	}
}

// pager works out the token of each page after the first.
type pager struct {
	call     *model.Call
	received int // bytes
	counted  int
	seen     map[string]bool // tokens, or digests of counted pages
}

// next returns the token that follows a page, or nil after the last.
func (p *pager) next(page reply) (any, error) {
	p.received += page.size
	token, err := p.tokenAfter(page.answer)
	switch {
	case token == nil:
		return nil, err
	case len(p.seen) >= maxPages:
		return nil, fmt.Errorf("%s has more than %d pages", p.call.Method, maxPages)
	case p.received > maxList:
		return nil, fmt.Errorf("the pages of %s hold more than %d MiB", p.call.Method, maxList>>20)
	}
	return token, nil
}

func (p *pager) tokenAfter(page any) (any, error) {
	if p.call.Paging.Count != "" {
		return p.count(value.AsList(value.At(page, p.call.Result)))
	}
	token := p.withoutURL(value.At(page, p.call.Paging.Next))
	if value.Text(token) == "" {
		return nil, nil
	}
	if p.repeats(value.Text(token)) {
		return nil, fmt.Errorf("%s gave the same page token twice", p.call.Method)
	}
	return token, nil
}

func (p *pager) count(items []any) (any, error) {
	if len(items) == 0 {
		return nil, nil
	}
	if digest := sha256.Sum256(fmt.Append(nil, items)); p.repeats(string(digest[:])) {
		return nil, fmt.Errorf("%s gave the same page twice", p.call.Method)
	}
	if p.call.Paging.Count == "pages" {
		p.counted++
	} else {
		p.counted += len(items)
	}
	return fmt.Sprint(p.call.Paging.First + p.counted), nil
}

func (p *pager) repeats(key string) bool {
	repeated := p.seen[key]
	p.seen[key] = true
	return repeated
}

// withoutURL takes a token out of the next page's URL. The URL itself is never followed, since the
// credentials would go with it.
func (p *pager) withoutURL(token any) any {
	_, query, isURL := strings.Cut(value.Text(token), "?")
	params, _ := url.ParseQuery(query)
	for _, arg := range p.call.Args {
		if isURL && arg.Kind == model.ArgPageToken && params.Has(arg.Query) {
			return params.Get(arg.Query)
		}
	}
	return token
}
