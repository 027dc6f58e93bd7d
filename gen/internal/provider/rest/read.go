package rest

import (
	"context"
	"fmt"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/value"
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
		answer, err := c.Do(ctx, r)
		if err != nil {
			return nil, err
		}
		return value.Merge(Unwrap(r.Call, answer)), nil
	}
	var unreachable []string
	for page, err := range c.Pages(ctx, r) {
		if err != nil {
			return nil, err
		}
		unreachable = append(unreachable, value.Texts(value.At(page, "unreachable"))...)
		for _, item := range value.AsList(value.At(page, r.Call.Result)) {
			if meetsAll(item, matches, r.Params) {
				return value.AsMap(item), nil
			}
		}
	}
	if len(unreachable) > 0 { // AIP-217
		return nil, fmt.Errorf("%s does not list the resource, but could not reach %s", r.Call.Method, strings.Join(unreachable, ", "))
	}
	return nil, ErrNotFound
}

func meetsAll(item any, matches []model.Match, params value.Map) bool {
	for _, match := range matches {
		got, want := value.Text(value.At(item, match.Wire)), value.Text(params[match.Param])
		// A server leaves out a key that is zero, such as the priority of the first rule.
		if got != want && !strings.HasSuffix(got, "/"+want) && (got != "" || want != "0") {
			return false
		}
	}
	return true
}
