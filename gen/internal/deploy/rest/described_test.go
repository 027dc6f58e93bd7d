package rest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

// answering returns a client whose server has an answer for each path with its query.
func answering(t *testing.T, answers map[string]string) *Client {
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		answer, known := answers[r.URL.RequestURI()]
		if !known {
			t.Errorf("unexpected request for %s", r.URL)
			w.WriteHeader(http.StatusBadRequest)
		}
		fmt.Fprint(w, answer)
	})
}

func TestPagingByURLAndByCount(t *testing.T) {
	for _, each := range []struct {
		paging  model.Paging
		answers map[string]string
		want    string
	}{
		{
			model.Paging{Next: "next"}, map[string]string{
				"/l": `{"next": "https://other.invalid/l?n=5&p=a%2Bb"}`, "/l?p=a%2Bb": `{"next": null}`,
			}, "<nil> <nil>",
		},
		{
			model.Paging{Count: "pages", First: 1}, map[string]string{"/l": "[1, 2]", "/l?p=2": "[3]", "/l?p=3": "[]"},
			"<nil> <nil> <nil>",
		},
		{
			model.Paging{Count: "items"}, map[string]string{"/l": "[1, 2]", "/l?p=2": "[3]", "/l?p=3": "[]"},
			"<nil> <nil> <nil>",
		},
		{
			model.Paging{Count: "items"}, map[string]string{"/l": "[1]", "/l?p=1": "[1]"},
			"<nil> list gave the same page twice, so the list may not be whole: " + ErrPartialList.Error(),
		},
	} {
		call := &model.Call{
			Method: "list", Verb: "GET", Path: "l", Paging: &each.paging,
			Args: []model.Arg{{Kind: model.ArgPageToken, Query: "p"}},
		}
		var outcomes []string
		for _, err := range answering(t, each.answers).Pages(t.Context(), Request{Call: call}) {
			outcomes = append(outcomes, fmt.Sprint(err))
		}
		if got := strings.Join(outcomes, " "); got != each.want {
			t.Errorf("%+v gave the pages %s, want %s", each.paging, got, each.want)
		}
	}
}

func TestAnOperationIsPolledByItsOwnName(t *testing.T) {
	wait := &model.Wait{
		Name: "name", Poll: "v1/{+operation}", Done: model.Condition{Wire: "done", Values: []string{"true"}},
	}
	client := answering(t,
		map[string]string{"/a": `{"name": "operations/a:b=?"}`, "/v1/operations/a:b=%3F": `{"done": true}`})
	if _, err := client.Run(t.Context(), Request{Call: &model.Call{Verb: "POST", Path: "a", Wait: wait}}); err != nil {
		t.Error(err)
	}
}

func TestAnOperationInAnEnvelope(t *testing.T) {
	wait := &model.Wait{
		At: "job", Name: "id", Poll: "jobs/{operation}",
		Done:   model.Condition{Wire: "state", Values: []string{"ok", "bad"}},
		Failed: &model.Condition{Wire: "state", Values: []string{"bad"}},
	}
	client := answering(t, map[string]string{
		"/none": `{"job": null}`, "/good": `{"job": {"id": 1}}`, "/bad": `{"job": {"id": 2}}`,
		"/jobs/1": `{"state": "ok"}`, "/jobs/2": `{"state": "bad"}`,
	})
	// Only the calls say where the server is, and their polls have to go there too.
	root := client.Root
	client.Root = ""
	for path, want := range map[model.Template]string{"none": "<nil>", "good": "<nil>", "bad": "operation 2 failed"} {
		_, err := client.Run(t.Context(),
			Request{Call: &model.Call{Verb: "POST", Path: path, RootURL: root, Wait: wait}})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gave %v, want %s", path, err, want)
		}
	}
	_, err := client.Run(t.Context(), Request{Call: &model.Call{Verb: "POST", Path: "none"}})
	if !strings.Contains(fmt.Sprint(err), "endpoint") {
		t.Errorf("a call with no server gave %v", err)
	}
}
