package rest

import (
	"context"
	"fmt"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Unwrap returns the object that a call is for, with the keys that lie beside it. It is nil if the
// answer has none.
func Unwrap(call *model.Call, answer any) value.Map {
	path := value.Path(call.Result)
	result := value.AsMap(value.Get(answer, path))
	if result == nil || len(path) == 0 {
		return result
	}
	result = value.Merge(result)
	around := value.AsMap(value.Get(answer, path[:len(path)-1]))
	for _, key := range call.Beside {
		if around[key] != nil {
			result[key] = around[key]
		}
	}
	return result
}

// Fetch reads one object: the call's result or, given matches, the item of its list that meets them.
func (c *Client) Fetch(ctx context.Context, r Request, matches []model.Match) (value.Map, error) {
	if len(matches) == 0 {
		answer, err := c.wholeAnswer(ctx, r)
		if err != nil {
			return nil, err
		}
		object := Unwrap(r.Call, answer)
		if object == nil || len(object) == 0 && r.Call.NeverEmpty {
			return nil, UnexpectedAnswer(r.Call)
		}
		return value.Merge(object), nil
	}
	var unreachable []string
	for page, err := range c.Pages(ctx, r) {
		if err != nil {
			return nil, err
		}
		if !isPage(r.Call, page) {
			return nil, UnexpectedAnswer(r.Call)
		}
		unreachable = append(unreachable, value.Texts(value.AsMap(page)[r.Call.Unreachable])...)
		for _, item := range Items(page, r.Call.Result) {
			if Matches(item, matches, r.Params) {
				return value.AsMap(item), nil
			}
		}
	}
	if len(unreachable) > 0 { // AIP-217
		return nil, fmt.Errorf("%s does not list the resource, but could not reach %s", r.Call.Method,
			strings.Join(unreachable, ", "))
	}
	return nil, ErrNotFound
}

// UnexpectedAnswer is the error for an answer that claims success, and is not what the call gives.
func UnexpectedAnswer(call *model.Call) error {
	return fmt.Errorf("the answer to %s is empty, or is not what that method gives: check the endpoint and any proxy",
		call.Method)
}

// isPage reports whether an answer can be a page of the call's list. An empty list may be left out.
func isPage(call *model.Call, answer any) bool {
	items, page := value.At(answer, call.Result), value.AsMap(answer)
	if items != nil || answer == nil {
		return items == nil || value.AsList(items) != nil
	}
	return page != nil && (len(page) > 0 || !call.NeverEmpty)
}
