package rest

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

// flood writes until the client hangs up.
func flood(w io.Writer) {
	for chunk := []byte(strings.Repeat("x", 1<<16)); ; {
		if _, err := w.Write(chunk); err != nil {
			return
		}
	}
}

func TestAnswersPastALimit(t *testing.T) {
	nested := func(depth int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, strings.Repeat(`{"a":[`, depth/2), strings.Repeat(`]}`, depth/2))
		}
	}
	for name, test := range map[string]struct {
		handler http.HandlerFunc
		want    string
	}{
		"endless": {func(w http.ResponseWriter, _ *http.Request) { flood(w) }, "the answer is larger than 64 MiB"},
		"compressed": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
			for chunk := make([]byte, 1<<20); zipped.Flush() == nil; {
				_, _ = zipped.Write(chunk) // the next Flush reports a failure
			}
		}, "the answer is larger than 64 MiB"},
		"endless error": {func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusForbidden)
			flood(w)
		}, "403 Forbidden: xxx"},
		"as deep as allowed": {nested(256), "<nil>"},
		"deep":               {nested(258), "the answer is nested more than 256 levels deep"},
		"very deep":          {nested(1e6), "exceeded max depth"},
	} {
		t.Run(name, func(t *testing.T) {
			var requests atomic.Int32
			_, err := serve(t, func(w http.ResponseWriter, r *http.Request) {
				requests.Add(1)
				test.handler(w, r)
			}).Do(t.Context(), get("a"))
			if got := fmt.Sprint(err); !strings.Contains(got, test.want) || len(got) > 2<<20 || requests.Load() != 1 {
				t.Errorf("%d requests, then %.200s", requests.Load(), got)
			}
		})
	}
}

func TestEndlessPages(t *testing.T) {
	for want, padding := range map[string]int{
		"list has more than 10000 pages": 0, "the pages of list hold more than 128 MiB": 8 << 20,
	} {
		client := serve(t, func(w http.ResponseWriter, r *http.Request) {
			var last int
			_, _ = fmt.Sscan(r.FormValue("p"), &last) // the first page has no token
			fmt.Fprintf(w, `{"next":%d}%s`, last+1, strings.Repeat(" ", padding))
		})
		call := &model.Call{
			Method: "list", Verb: "GET", Path: "l", Result: "items", Paging: &model.Paging{Next: "next"},
			Args: []model.Arg{{Kind: model.ArgPageToken, Query: "p"}},
		}
		_, err := client.Fetch(t.Context(), Request{Call: call}, []model.Match{{Wire: "name", Param: "name"}})
		if fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnEndlessOperationEndsWithItsStep(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	defer cancel(nil)
	var requests atomic.Int32
	client := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		if requests.Add(1) == 100 {
			cancel(errors.New("timed out"))
		}
		fmt.Fprint(w, `{"name":"o"}`)
	})
	wait := &model.Wait{
		Name: "name", Poll: "{+operation}", Done: model.Condition{Wire: "done", Values: []string{"true"}},
	}
	_, err := client.Run(ctx, Request{Call: &model.Call{Verb: "POST", Path: "a", Wait: wait}})
	if fmt.Sprint(err) != "timed out while waiting for operation o" || requests.Load() != 100 {
		t.Errorf("%d requests, then %v", requests.Load(), err)
	}
}
