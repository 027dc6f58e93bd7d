package calls

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file reads what a description shows of a list's pages, where it does not say how to follow them.

// These match the bare names of query parameters.
var (
	pageNumber = regexp.MustCompile(`^(?:page(?:number|num|no|index)?|currentpage)$`)
	itemOffset = regexp.MustCompile(`^(?:(?:page)?offset|skip(?:count)?|startat|firstresult)$`)
	pageStart  = regexp.MustCompile(`^(?:(?:page|start|next)?(?:cursor|marker)|bookmark|scrollid|` +
		`(?:page|start|next|nextpage|skip|pagination|continuation|batch)token|continue|nextpage|` +
		`(?:page|start|starting|search)?after(?:id)?|(?:since|max|from|start)id|start(?:index|key))$`)
	pageSize = regexp.MustCompile(`^(?:(?:max)?page(?:size|len|limit)|(?:items|results)?perpage|limit|top|take|` +
		`max(?:results|items|count|records)?)$`)
	// Beside a size, and only there, these are about pages too.
	vagueStart = regexp.MustCompile(`^(?:start|from|first|token|next)$`)
	// These say where a page starts in one API, and which items are wanted in another.
	startOrFilter = regexp.MustCompile(`^(?:after(?:id)?|(?:since|max|from|start)id|start|from|first|token)$`)
)

// pageParams are those parameters of a method that have to do with pages.
type pageParams struct {
	sizes  []string
	starts []*api.Field // these say where a page starts
}

func pageParamsOf(doc *facts.Document, m *api.Method) (params pageParams) {
	var vague []*api.Field
	for _, f := range m.Query {
		switch name := model.BareName(f.Name); {
		case pageSize.MatchString(name) || f.Schema.IsNumeric() && (name == "count" || name == "size"):
			params.sizes = append(params.sizes, f.Name)
		case doc.API.Strict && isMoment(f):
		case vagueStart.MatchString(name):
			vague = append(vague, f)
		case pageNumber.MatchString(name) || itemOffset.MatchString(name) || pageStart.MatchString(name):
			params.starts = append(params.starts, f)
		}
	}
	if params.starts == nil && params.sizes != nil {
		params.starts = vague
	}
	return params
}

// hints returns nil for a method that takes nothing to do with pages. lists are the paths of its items, if
// they may lie in an envelope.
func (params pageParams) hints(doc *facts.Document, m *api.Method, lists []string) *model.PageHints {
	if params.starts == nil && params.sizes == nil {
		return nil
	}
	hints := &model.PageHints{Sizes: params.sizes}
	for _, f := range params.starts {
		hints.Starts = append(hints.Starts, f.Name)
		if by := stepOf(f); by != "" && hints.By != model.ByPages {
			hints.Step, hints.By = f.Name, by
		}
	}
	fields := signFields(m.Response, lists)
	givesToken := doc.Conventions.PageTokens && api.FindField(m.Query, "pageToken") != nil
	hints.SignalsMore = givesToken || m.Links || hasSign(fields, model.SignNext) || hasSign(fields, model.SignMore)
	if doc.API.Strict {
		sharpen(hints, m, fields)
	}
	return hints
}

// stepOf says how a parameter steps through a list, if its name and type leave no doubt.
func stepOf(f *api.Field) string {
	switch name := model.BareName(f.Name); {
	case f.Schema.IsNumeric() && pageNumber.MatchString(name):
		return model.ByPages
	case f.Schema.IsNumeric() && itemOffset.MatchString(name):
		return model.ByItems
	case name == "startingafter":
		return model.ByLastID
	}
	return ""
}

// sharpen adds what a method's defaults and the fields of its answer show, in a document that states them in full.
func sharpen(hints *model.PageHints, m *api.Method, fields []*api.Field) {
	for _, param := range hints.Starts {
		name := model.BareName(param)
		first, hasFirst := defaultNumber(api.FindField(m.Query, param))
		if hints.Step == "" {
			hints.By = likelyStepOf(name, hasFirst && first <= 1, hasSign(fields, model.SignMore))
			if hints.By != "" {
				hints.Step = param
			}
		}
		if hints.Counts(param) && first == 1 {
			hints.First = first
		}
		isOwnCursor := func(f *api.Field) bool { return f.Schema.Kind == api.String && model.BareName(f.Name) == name }
		switch {
		case hints.Counts(param):
		case startOrFilter.MatchString(name):
			hints.Filters = append(hints.Filters, param)
		case pageStart.MatchString(name) && slices.ContainsFunc(fields, isOwnCursor):
			hints.SignalsMore = true
		}
	}
	hints.SignalsMore = hints.SignalsMore || api.FindField(fields, "rel") != nil
	if len(hints.Sizes) == 1 {
		hints.UsualSize, _ = defaultNumber(api.FindField(m.Query, hints.Sizes[0]))
	}
}

// likelyStepOf is stepOf for a parameter that needs more evidence: a default at which a count could start, or a
// flag in the answer that says when to step.
func likelyStepOf(name string, startsCount, hasFlag bool) string {
	switch {
	case startsCount && pageNumber.MatchString(name):
		return model.ByPages
	case startsCount && (itemOffset.MatchString(name) || name == "start" || name == "startindex"):
		return model.ByItems
	case hasFlag && (name == "after" || name == "afterid"):
		return model.ByLastID
	}
	return ""
}

// defaultNumber returns a parameter's default, if that is a whole number from zero up.
func defaultNumber(f *api.Field) (n int, ok bool) {
	n, err := strconv.Atoi(fmt.Sprint(f.Default))
	if err != nil || n < 0 {
		return 0, false
	}
	return n, true
}

var (
	speaksOfTime  = regexp.MustCompile(`(?i)\b(?:date|date-?time|timestamp|iso.?8601)\b`)
	speaksOfPages = regexp.MustCompile(`(?i)\bpag(?:e|ing|inat)|cursor`)
)

// isMoment reports whether a parameter that is named as a page's start may be takes a date or a time.
func isMoment(f *api.Field) bool {
	name := model.BareName(f.Name)
	return strings.HasPrefix(f.Schema.Format, "date") || (startOrFilter.MatchString(name) || name == "startat") &&
		speaksOfTime.MatchString(f.Doc) && !speaksOfPages.MatchString(f.Doc)
}

// signFields returns the fields that may tell of pages, sorted by name: those of the answer, of the envelopes around
// its lists, and of what holds signs in either.
func signFields(answer *api.Schema, lists []string) (fields []*api.Field) {
	var add func(object *api.Schema, prefix string, levels int)
	add = func(object *api.Schema, prefix string, levels int) {
		for _, f := range object.Fields {
			fields = append(fields, f)
			within := prefix + f.Name + "."
			switch {
			case slices.ContainsFunc(lists, func(path string) bool { return strings.HasPrefix(path, within) }):
				add(f.Schema, within, levels)
			case levels > 0 && model.HoldsPageSigns(f.Name):
				add(f.Schema.Leaf(), within, levels-1)
			}
		}
	}
	if answer != nil {
		add(answer, "", 2)
	}
	slices.SortFunc(fields, func(a, b *api.Field) int { return strings.Compare(a.Name, b.Name) })
	return fields
}

func hasSign(fields []*api.Field, sign model.PageSign) bool {
	return slices.ContainsFunc(fields, func(f *api.Field) bool { return model.PageSignOf(f.Name) == sign })
}

var aboutMoney = regexp.MustCompile(`(?i)amount|price|cost|currency|subtotal|tax|total`)

// countsItems reports whether an answer has a total that counts its items, since nothing near it is about money.
func countsItems(answer *api.Schema) bool {
	fields := signFields(answer, nil)
	total, items := api.FindField(fields, "total"), message.Items(answer, nil)
	if total == nil || total.Schema.Kind != api.Integer || items == nil {
		return false
	}
	return !slices.ContainsFunc(slices.Concat(fields, items.Schema.Elem.Fields), func(f *api.Field) bool {
		return f != total && aboutMoney.MatchString(f.Name)
	})
}
