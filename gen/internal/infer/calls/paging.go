package calls

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
)

// pageTokens pairs the names of a page token, in a request and in an answer.
var pageTokens = []struct{ query, next string }{
	{"pageToken", "nextPageToken"},
	{"page_token", "next_page_token"},
	{"pageToken", "tokenPagination.nextPageToken"},
	{"pageToken", "nextToken"},
	{"startToken", "nextPageToken"},
	{"token", "tokenPagination.nextPageToken"},
	{"cursor", "next_cursor"},
	{"cursor", "nextCursor"},
	{"nextToken", "nextToken"},
	{"next_token", "next_token"},
}

// addPaging makes a call follow its method's pages, or else notes what shows that there may be some.
func addPaging(doc *facts.Document, call *model.Call, m *api.Method) {
	if givenPaging(doc, call, m) {
		return
	}
	for _, token := range pageTokens {
		if fitsPaging(m, token.query, token.next) {
			followPages(call, token.query, &model.Paging{Next: token.next})
			return
		}
	}
	call.Hints = pageParamsOf(doc, m).hints(doc, m, nil)
	if call.Hints == nil && doc.API.Strict && countsItems(m.Response) {
		call.Hints = &model.PageHints{}
	}
}

// joinPages has a call whose whole answer is used read on, if that answer may be one page of a list.
func joinPages(doc *facts.Document, call *model.Call, m *api.Method) {
	if !doc.API.Strict {
		return
	}
	params, lists := pageParamsOf(doc, m), message.PagedLists(m, false)
	if lists != nil || params.starts == nil {
		joinLists(doc, call, m, params, lists)
		return
	}
	joinLists(doc, call, m, params, message.PagedLists(m, true))
	if call.Hints != nil {
		call.Hints.SignalsMore = true // the answer is an item, and some documents give every GET a list's parameters
	}
}

// joinReadPages is joinPages for a resource's read. That is one page only if it takes pages and gives no item, as
// that of a repository's topics does.
func joinReadPages(doc *facts.Document, call *model.Call, m *api.Method) {
	if !doc.API.Strict {
		return
	}
	if params := pageParamsOf(doc, m); params.starts != nil {
		joinLists(doc, call, m, params, message.PagedLists(m, false))
	}
}

// joinLists has a call read on for those of the lists that lie in its result.
func joinLists(doc *facts.Document, call *model.Call, m *api.Method, params pageParams, lists []string) {
	if call.Result != "" {
		lists = slices.DeleteFunc(lists, func(path string) bool { return !strings.HasPrefix(path, call.Result+".") })
	}
	if len(lists) == 0 {
		return
	}
	if givenPaging(doc, call, m) {
		if call.Paging != nil {
			call.Paged = lists
		}
		return
	}
	call.Paged, call.Hints = lists, params.hints(doc, m, lists)
}

// givenPaging applies the paging override, and reports whether it fits the method.
func givenPaging(doc *facts.Document, call *model.Call, m *api.Method) bool {
	given := doc.Overrides.Paging()
	if given == nil || !fitsPaging(m, given.Query, given.Next) {
		return false
	}
	doc.Overrides.Applied(given.Pos)
	if given.Count != override.None {
		followPages(call, given.Query, &model.Paging{Next: given.Next, Count: given.Count, First: given.Start()})
	}
	return true
}

func fitsPaging(m *api.Method, query, next string) bool {
	return api.FindField(m.Query, query) != nil && (next == "" || m.Response.FieldAt(next) != nil)
}

func followPages(call *model.Call, query string, paging *model.Paging) {
	call.Args, call.Paging = append(call.Args, model.Arg{Kind: model.ArgPageToken, Query: query}), paging
}
