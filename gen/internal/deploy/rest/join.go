package rest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// wholeAnswer makes a call. If its answer holds lists that come in pages, it has the items of them all.
func (c *Client) wholeAnswer(ctx context.Context, r Request) (whole any, err error) {
	if r.Call.Paged == nil {
		return c.Do(ctx, r)
	}
	j := joiner{paged: r.Call.Paged, seen: map[string]bool{}}
	for page, err := range c.Pages(ctx, r) {
		if err != nil {
			return nil, err
		}
		if whole == nil || len(itemsAt(page, j.paged)) > 0 {
			whole = j.join(whole, page, "")
		}
	}
	return whole, nil
}

// joiner makes one answer of several pages.
type joiner struct {
	paged []string
	seen  map[string]bool // the items of other lists, each after its list's path
}

// join adds what a page has at a path to what those before it had. The last value of a scalar stands.
func (j joiner) join(sum, page any, path string) any {
	switch {
	case value.AsList(sum) != nil || value.AsList(page) != nil:
		return append(listOrEmpty(sum), j.news(value.AsList(page), path)...)
	case value.AsMap(sum) != nil || value.AsMap(page) != nil:
		joined := value.Map{}
		for _, key := range value.Keys(value.AsMap(sum), value.AsMap(page)) {
			earlier := value.AsMap(sum)[key]
			if model.PageSignOf(key) == model.SignNext {
				earlier = nil // it has been followed
			}
			joined[key] = j.join(earlier, value.AsMap(page)[key], strings.TrimPrefix(path+"."+key, "."))
		}
		return joined
	case page == nil:
		return sum
	}
	return page
}

// news returns the items that a page adds to a list. One beside the paged lists, such as JSON:API's included, may
// have an item again on each page.
func (j joiner) news(items []any, path string) []any {
	if slices.Contains(j.paged, path) {
		return items
	}
	key := func(item any) string { return fmt.Sprintln(path, item) }
	news := slices.DeleteFunc(slices.Clone(items), func(item any) bool { return j.seen[key(item)] })
	for _, item := range news {
		j.seen[key(item)] = true
	}
	return news
}

func listOrEmpty(v any) []any {
	if list := value.AsList(v); list != nil {
		return list
	}
	return []any{}
}
