package rest

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// pages holds an answer for each query: the ids of its items, then any other fields, then any Link header.
type pages map[string]string

func (p pages) serve(t *testing.T) *Client {
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		answer, known := p[r.URL.RawQuery]
		if !known || r.URL.Path != "/l" {
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(http.StatusNotFound)
			fmt.Fprint(w, `{"message": "no such page"}`)
			return
		}
		parts := strings.Split(answer+"||", "|")
		var items []string
		for id := range strings.FieldsSeq(parts[0]) {
			items = append(items, `{"id": `+id+`}`)
		}
		w.Header().Set("Link", parts[2])
		fmt.Fprintf(w, `{"items": [%s]%s}`, strings.Join(items, ","), strings.TrimSuffix(","+parts[1], ","))
	})
}

func listRequest(hints *model.PageHints) Request {
	call := &model.Call{Method: "list", Verb: "GET", Path: "l", Result: "items", Hints: hints}
	call.Args = []model.Arg{{Kind: model.ArgParam, Query: "page", From: "page"}}
	return Request{Call: call}
}

func TestAListIsWholeOrFails(t *testing.T) {
	stepping := func(param, by string) *model.PageHints {
		return &model.PageHints{Starts: []string{param}, Step: param, By: by}
	}
	numbered, marked := stepping("page", model.ByPages), &model.PageHints{Starts: []string{"marker"}}
	signalled := stepping("page", model.ByPages)
	signalled.SignalsMore = true
	sized := &model.PageHints{Sizes: []string{"limit"}, UsualSize: 2}
	for name, each := range map[string]struct {
		hints *model.PageHints
		pages pages
		want  string
	}{
		"no sign of pages": {nil, pages{"": `1|"total": 500, "nextHop": "x"`}, "1"},
		"a Link to another host": {nil, pages{
			"": `1||<https://other.invalid/x?p=9>; rel="last", <https://other.invalid/x?p=a,b>; title="<"; ` +
				`rel=next`,
			"p=a,b": "2",
		}, "1 2"},
		"a Link with no query": {nil, pages{"": `1||</l/2>; rel="next"`}, "1 partial"},
		"a Link that leads back": {
			nil, pages{"": `1||<?p=2>; rel="next"`, "p=2": `2||<?p=2>; rel="next"`}, "1 2 failed",
		},
		"a Link to no page":   {nil, pages{"": `1||<?p=2>; rel="next"`}, "1 failed"},
		"a URL in the answer": {nil, pages{"": `1|"_links": {"next": {"href": "/l?p=2"}}`, "p=2": "2"}, "1 2"},
		"a flag":              {nil, pages{"": `1|"has_more": true`}, "1 partial"},
		"a token for nothing": {nil, pages{"": `1|"nextPageToken": "t"`}, "1 partial"},
		"a total not reached": {nil, pages{"": `1|"meta": {"total_count": 2}`}, "1 partial"},
		"pages from 1":        {numbered, pages{"": "1", "page=1": "1", "page=2": "2", "page=3": ""}, "1 2"},
		"pages from 0":        {numbered, pages{"": "1", "page=1": "2", "page=2": ""}, "1 2"},
		"a number ignored":    {numbered, pages{"": "1", "page=1": "1", "page=2": "1"}, "1 partial"},
		"a number refused":    {numbered, pages{"": "1", "page=1": "1"}, "1 partial"},
		"no next page":        {numbered, pages{"": `1|"next": null`}, "1"},
		"a Link left out":     {signalled, pages{"": "1", "page=1": "1", "page=2": "2", "page=3": ""}, "1 2"},
		"a Link not needed":   {signalled, pages{"": "1", "page=1": "1"}, "1"},
		"offsets": {
			stepping("skip", model.ByItems), pages{"": "1 2", "skip=2": "3", "skip=3": ""}, "1 2 3",
		},
		"the last id": {
			stepping("after", model.ByLastID), pages{"": `1 2|"has_more": true`, "after=2": `3|"has_more": false`},
			"1 2 3",
		},
		"a token of the same name": {marked, pages{"": `1|"next_marker": "m"`, "marker=m": "2"}, "1 2"},
		"a key of the same name": {
			&model.PageHints{Starts: []string{"startKey"}}, pages{"": `1|"nextStartKey": "k"`, "startKey=k": "2"},
			"1 2",
		},
		"a cursor at the end":     {marked, pages{"": `1|"next_marker": "m"`, "marker=m": `|"next_marker": "m"`}, "1"},
		"a token of another name": {marked, pages{"": `1|"next_id": "m"`, "marker=m": "2"}, "1 2"},
		"a token that is ignored": {marked, pages{"": `1|"next_id": "m"`, "marker=m": "1"}, "1 partial"},
		"a token in an object":    {marked, pages{"": `1|"paging": {"next": {"after": "m"}}`, "marker=m": "2"}, "1 2"},
		"a URL that is no token":  {marked, pages{"": `1|"next_url": "/l/2"`}, "1 partial"},
		"an empty link":           {marked, pages{"": `1|"links": {"next": {"href": null}}`}, "1"},
		"a cursor on every page": {
			marked, pages{"": `1|"marker": "m"`, "marker=m": `2|"marker": "n"`, "marker=n": `|"marker": "o"`}, "1 2",
		},
		"a cursor that is an echo": {
			marked, pages{"": `1||<?marker=m>; rel="next"`, "marker=m": `2|"marker": "m"`}, "1 2",
		},
		"a token on a page that is not truncated": {
			marked, pages{"": `1|"truncated": false, "next_marker": "m"`, "marker=m": "2"}, "1 2",
		},
		"a link with a space":         {nil, pages{"": `1|"next": "/l?q=a b%2C+%"`, "q=a%20b%2C+%25": "2"}, "1 2"},
		"a short page":                {sized, pages{"": "1"}, "1"},
		"a full page":                 {sized, pages{"": "1 2"}, "1 2 partial"},
		"a count of pages":            {sized, pages{"": `1|"pages": 2`}, "1 partial"},
		"the pages of a book":         {nil, pages{"": `1|"pages": 320, "last": 99`}, "1"},
		"a page that is not the last": {nil, pages{"": `1|"last": false`}, "1 partial"},
		"unknown paging":              {marked, pages{"": "1"}, "1 partial"},
		"a total reached":             {marked, pages{"": `1|"total": 1`}, "1"},
		"nothing at all":              {marked, pages{"": ""}, ""},
	} {
		var got []string
		for page, err := range each.pages.serve(t).Pages(t.Context(), listRequest(each.hints)) {
			for _, item := range value.AsList(value.At(page, "items")) {
				got = append(got, value.Text(value.At(item, "id")))
			}
			switch {
			case IsNotFound(err):
				got = append(got, "gone")
			case errors.Is(err, ErrPartialList):
				got = append(got, "partial")
			case err != nil:
				got = append(got, "failed")
			}
		}
		if strings.Join(got, " ") != each.want {
			t.Errorf("%s gave %v, want %s", name, got, each.want)
		}
	}
}

func TestAProgramMayAskForOnePage(t *testing.T) {
	request := listRequest(&model.PageHints{Starts: []string{"page"}, Step: "page", By: model.ByPages})
	request.Params = value.Map{"page": 2.0}
	var errs []error
	for _, err := range (pages{"page=2": `2||<?page=3>; rel="next"`}).serve(t).Pages(t.Context(), request) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || errs[0] != nil {
		t.Errorf("the pages gave %v, want just one", errs)
	}
}
