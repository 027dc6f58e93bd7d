package rest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file finds the way from one page to the next.

// after returns the page that follows one, or nil after the last. It goes where the page leads, or else steps
// on by a parameter, and ends only on evidence that the list is whole.
func (p *pager) after(ctx context.Context, last *page) (next *page, err error) {
	hints := p.hints()
	s := p.signsOf(last)
	if paging := p.request.Call.Paging; paging != nil {
		s = p.describedSigns(paging, last, s.byFlag)
	}
	verdict, params := p.judge(last, s), slices.Concat(hints.Starts, hints.Sizes)
	switch {
	case verdict == isLast || p.picksPage():
	case s.next != nil:
		p.led = true
		return p.turn(ctx, s.next)
	case s.cursor != nil:
		p.led = true
		next, err = p.try(ctx, s.cursor)
	case hints.Step != "" && len(last.items) > 0:
		next, err = p.step(ctx, last)
	case verdict == hasMore:
		err = p.partial(errors.New("says that more pages follow"))
	case len(params) > 0:
		err = p.partial(errors.New("takes " + params[0]))
	}
	if verdict == likelyLast && errors.Is(err, ErrPartialList) {
		return nil, nil
	}
	return next, err
}

// describedSigns are the signs of a list whose paging the model gives. Of any others, only a flag counts.
func (p *pager) describedSigns(paging *model.Paging, last *page, byFlag verdict) signs {
	if paging.Count != "" {
		return signs{byFlag: byFlag}
	}
	param, token := p.hints().Starts[0], value.Text(value.At(last.answer, paging.Next))
	if token == "" {
		return signs{byFlag: byFlag, byLink: isLast}
	}
	if inLink := queryOf(token)[param]; inLink != nil {
		token, _ = url.QueryUnescape(inLink[0]) // queryOf leaves no bad escape
	}
	return signs{byFlag: byFlag, byLink: hasMore, next: pair(param, token)}
}

// judge weighs a page's signs, the surest first.
func (p *pager) judge(last *page, s signs) verdict {
	hints := p.hints()
	isEmpty := len(last.items) == 0
	isShort := len(last.items) < hints.UsualSize && !p.givesAny(hints.Sizes)
	switch {
	case s.byFlag != unknown:
		return s.byFlag // a cursor beside it may be there for what is added later
	case isEmpty && s.next.equal(p.request.page) && p.request.Call.Paging == nil:
		return isLast // so may one that stays where it is
	case s.byLink != unknown:
		return s.byLink
	case isEmpty || p.led && s.cursor == nil:
		return isLast
	case s.byTotal != unknown:
		return s.byTotal // it may count what the caller cannot see, or this page alone
	case s.cursor == nil && (hints.SignalsMore || isShort):
		return likelyLast
	}
	return unknown
}

// picksPage reports whether a function's arguments ask for one page of the list. A size does so only if
// nothing is described that leads to another.
func (p *pager) picksPage() bool {
	hints := p.hints()
	picking := slices.DeleteFunc(slices.Clone(hints.Starts), func(param string) bool {
		return slices.Contains(hints.Filters, param)
	})
	if len(picking) == 0 && hints.Step == "" && !hints.SignalsMore {
		picking = hints.Sizes
	}
	return p.givesAny(picking)
}

// given returns a function's argument for a query parameter, or nil.
func (p *pager) given(param string) any {
	for _, arg := range p.request.Call.Args {
		if arg.Kind == model.ArgParam && arg.Query == param {
			return p.request.Params[arg.From]
		}
	}
	return nil
}

func (p *pager) givesAny(params []string) bool {
	return slices.ContainsFunc(params, func(param string) bool { return p.given(param) != nil })
}

// step reads the next page by a parameter that counts pages or items, or takes the last item's id.
func (p *pager) step(ctx context.Context, last *page) (*page, error) {
	hints := p.hints()
	token := strconv.Itoa(max(hints.First, p.number) + p.pages)
	switch hints.By {
	case model.ByItems:
		token = strconv.Itoa(hints.First + p.items)
	case model.ByLastID:
		token = value.Text(value.At(last.items[len(last.items)-1], "id"))
	}
	if token == "" {
		return nil, p.partial(errors.New("has an item with no id"))
	}
	next, err := p.try(ctx, pair(hints.Step, token))
	if errors.Is(err, errSamePage) && hints.By == model.ByPages && token == "1" {
		p.number = 1 // descriptions seldom say whether pages count from 0 or from 1
		return p.step(ctx, last)
	}
	return next, err
}

var errSamePage = errors.New("gave the same page twice")

// try is turn for a query that the server has not given, and so may refuse or ignore.
func (p *pager) try(ctx context.Context, query pairs) (*page, error) {
	next, err := p.turn(ctx, query)
	switch {
	case errors.Is(err, errPageRefused):
		return nil, fmt.Errorf("%w; %w", err, ErrPartialList)
	case err == nil && next.repeated:
		p.pages, p.items = p.pages-1, p.items-len(next.items)
		return nil, p.partial(errSamePage)
	}
	return next, err
}

func (p *pager) partial(why error) error {
	return fmt.Errorf("%s %w, so the list may not be whole: %w", p.request.Call.Method, why, ErrPartialList)
}
