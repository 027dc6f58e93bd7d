package calls

import (
	"regexp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/infer/facts"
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
	fits := func(query, next string) bool {
		return api.FindField(m.Query, query) != nil && (next == "" || m.Response.FieldAt(next) != nil)
	}
	follow := func(query string, paging *model.Paging) {
		call.Args, call.Paging = append(call.Args, model.Arg{Kind: model.ArgPageToken, Query: query}), paging
	}
	if given := doc.Overrides.Paging(); given != nil && fits(given.Query, given.Next) {
		doc.Overrides.Applied(given.Pos)
		if given.Count != override.None {
			follow(given.Query, &model.Paging{Next: given.Next, Count: given.Count, First: given.Start()})
		}
		return
	}
	for _, token := range pageTokens {
		if fits(token.query, token.next) {
			follow(token.query, &model.Paging{Next: token.next})
			return
		}
	}
	call.Hints = pageHints(m, &doc.Conventions)
}

// These match the bare names of query parameters.
var (
	pageNumber = regexp.MustCompile(`^(?:page(?:number|num|no|index)?|currentpage)$`)
	itemOffset = regexp.MustCompile(`^(?:(?:page)?offset|skip|startat|firstresult)$`)
	pageStart  = regexp.MustCompile(`^(?:(?:page|start|next)?(?:cursor|marker)|` +
		`(?:page|start|next|nextpage|skip|pagination|continuation)token|continue|nextpage|` +
		`(?:page|start|starting)?after(?:id)?|(?:since|max)id|start(?:index|key))$`)
	pageSize = regexp.MustCompile(`^(?:(?:max)?page(?:size|len|limit)|(?:items|results)?perpage|limit|top|take|` +
		`max(?:results|items|count|records)?)$`)
	// Beside a size, and only there, these are about pages too.
	vagueStart = regexp.MustCompile(`^(?:start|from|first|token|next)$`)
)

// pageHints returns nil for a method that takes nothing to do with pages.
func pageHints(m *api.Method, conventions *convention.Set) *model.PageHints {
	givesToken := conventions.PageTokens && api.FindField(m.Query, "pageToken") != nil
	hints := &model.PageHints{SignalsMore: givesToken || m.Links || tellsOfMore(m.Response, 3)}
	var vague []string
	for _, f := range m.Query {
		name := model.BareName(f.Name)
		isCount := f.Schema.Kind == api.Integer || f.Schema.Kind == api.Number
		switch {
		case pageSize.MatchString(name) || isCount && (name == "count" || name == "size"):
			hints.Sizes = append(hints.Sizes, f.Name)
		case vagueStart.MatchString(name):
			vague = append(vague, f.Name)
		case pageNumber.MatchString(name) || itemOffset.MatchString(name) || pageStart.MatchString(name):
			hints.Starts = append(hints.Starts, f.Name)
			if by := stepOf(name, isCount); by != "" && hints.By != model.ByPages {
				hints.Step, hints.By = f.Name, by
			}
		}
	}
	if hints.Starts == nil && hints.Sizes == nil {
		return nil
	}
	if hints.Starts == nil {
		hints.Starts = vague
	}
	return hints
}

// stepOf says how a parameter steps through a list, if its name and type leave no doubt.
func stepOf(name string, isCount bool) string {
	switch {
	case isCount && pageNumber.MatchString(name):
		return model.ByPages
	case isCount && itemOffset.MatchString(name):
		return model.ByItems
	case name == "startingafter":
		return model.ByLastID
	}
	return ""
}

// tellsOfMore reports whether an answer has a field, within some levels, that is there while more pages follow.
func tellsOfMore(answer *api.Schema, levels int) bool {
	return answer != nil && levels > 0 && slices.ContainsFunc(answer.Fields, func(f *api.Field) bool {
		sign := model.PageSignOf(f.Name)
		return sign == model.SignNext || sign == model.SignMore ||
			sign == model.SignHolder && tellsOfMore(f.Schema, levels-1)
	})
}
