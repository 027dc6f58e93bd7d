package rest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// explore is pager.after for a list whose paging the model does not give. It goes where the answer
// leads, or else steps on by a parameter, and ends only on evidence that the list is whole.
func (p *pager) explore(ctx context.Context, last *page) (*page, error) {
	hints := cmp.Or(p.request.Call.Hints, &model.PageHints{})
	if p.picksPage(hints) {
		return nil, nil
	}
	signs := p.signsOf(last, hints.Starts)
	// Where answers tell of each page that follows, one that does not is the last.
	likelyLast := !signs.hasNext && (hints.SignalsMore || signs.reachedTotal)
	switch {
	case signs.next != nil && len(last.items) == 0 && signs.next.Encode() == p.request.page.Encode():
		return nil, nil // a cursor that waits at the end for what is added later
	case signs.next != nil:
		p.led = true
		return p.turn(ctx, signs.next)
	case !signs.hasNext && (signs.noNext || p.led || len(last.items) == 0):
		return nil, nil
	case hints.Step != "" && len(last.items) > 0:
		next, err := p.step(ctx, last, hints)
		if likelyLast && errors.Is(err, ErrPartialList) {
			return nil, nil
		}
		return next, err
	case signs.hasNext:
		return nil, p.partial("says that more pages follow")
	case p.request.Call.Hints != nil && !likelyLast:
		return nil, p.partial("takes " + slices.Concat(hints.Starts, hints.Sizes)[0])
	}
	return nil, nil
}

// picksPage reports whether a function's arguments ask for one page of the list.
func (p *pager) picksPage(hints *model.PageHints) bool {
	picking := hints.Starts
	if len(picking) == 0 && !hints.SignalsMore {
		picking = hints.Sizes
	}
	return slices.ContainsFunc(p.request.Call.Args, func(arg model.Arg) bool {
		return arg.Kind == model.ArgParam && slices.Contains(picking, arg.Query) && p.request.Params[arg.From] != nil
	})
}

// step reads the next page by the parameter that the hints offer.
func (p *pager) step(ctx context.Context, last *page, hints *model.PageHints) (*page, error) {
	p.number++
	token := last.nextToken(hints.By, p.number, p.items)
	if token == "" {
		return nil, p.partial("has an item with no id")
	}
	next, err := p.turn(ctx, url.Values{hints.Step: {token}})
	switch {
	case errors.Is(err, errPageRefused):
		return nil, fmt.Errorf("%w; %w", err, ErrPartialList)
	case err != nil || !next.repeated:
		return next, err
	case hints.By == model.ByPages && p.number == 1:
		// Descriptions seldom say whether pages count from 0 or from 1. These count from 1.
		p.pages, p.items = p.pages-1, p.items-len(next.items)
		return p.step(ctx, last, hints)
	}
	return nil, p.partial("gave the same page for another " + hints.Step)
}
