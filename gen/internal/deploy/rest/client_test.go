package rest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

type bearer string

func (b bearer) Authorize(r *http.Request) error {
	r.Header.Set("Authorization", "Bearer "+string(b))
	return nil
}

func serve(t *testing.T, handler http.HandlerFunc) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return &Client{Root: server.URL + "/", Auth: bearer("my-token"), Pause: time.Microsecond}
}

func get(path model.Template) Request { return Request{Call: &model.Call{Verb: "GET", Path: path}} }

func TestExpand(t *testing.T) {
	for text, want := range map[string]string{
		"a/b c":   "a%2Fb%20c+a/b%20c",
		"x:y?z#%": "x%3Ay%3Fz%23%25+x%3Ay%3Fz%23%25",
		"a/../b":  "",
		"//":      "",
		"":        "",
	} {
		got, err := expand("{v}+{+v}", value.Map{"v": text}, nil)
		if (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	for name, answer := range map[string][2]string{
		"seconds":   {"3600", ""},
		"date":      {time.Now().Add(time.Hour).UTC().Format(http.TimeFormat), ""},
		"RetryInfo": {"", `{"error":{"details":[{"retryDelay":"3600s"}]}}`},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			requests := 0
			client := serve(t, func(w http.ResponseWriter, _ *http.Request) {
				requests++
				time.AfterFunc(30*time.Millisecond, cancel)
				w.Header().Set("Retry-After", answer[0])
				http.Error(w, answer[1], http.StatusTooManyRequests)
			})
			request := get("a")
			request.Linger = true
			if _, err := client.Do(ctx, request); requests != 1 || !strings.Contains(fmt.Sprint(err), "429") {
				t.Errorf("%d requests, then %v", requests, err)
			}
		})
	}
}

func TestRedirectsStayOnTheHost(t *testing.T) {
	other := serve(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the other server got %s", r.URL) })
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/away":
			http.Redirect(w, r, other.Root, http.StatusTemporaryRedirect)
		case "/moved":
			http.Redirect(w, r, "/here", http.StatusFound)
		default:
			fmt.Fprint(w, `"found"`)
		}
	})
	if answer, err := client.Do(t.Context(), get("moved")); answer != "found" {
		t.Errorf("within the host: %v, %v", answer, err)
	}
	if _, err := client.Do(t.Context(), get("away")); !strings.Contains(fmt.Sprint(err), "307") {
		t.Errorf("to another host: %v", err)
	}
	_, err := client.Do(t.Context(), Request{Call: &model.Call{Verb: "DELETE", Path: "moved"}})
	if !strings.Contains(fmt.Sprint(err), "302") {
		t.Errorf("a delete that would become a read: %v", err)
	}
}

func TestAnEchoedTokenIsRedacted(t *testing.T) {
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, "bad "+r.Header.Get("Authorization"), http.StatusUnauthorized)
	})
	_, err := client.Do(t.Context(), get("a"))
	if !strings.HasSuffix(fmt.Sprint(err), "/a: 401 Unauthorized: bad Bearer [secret]") {
		t.Error(err)
	}
}

func TestRedactingLeavesAnErrorReadable(t *testing.T) {
	for token, want := range map[bearer]string{"": `Busy, "any".`, "any": "Busy, [secret]."} {
		client := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"error":{"status":"ABORTED","message":"Busy, \"any\".","domain":"","user":"any"}}`,
				http.StatusConflict)
		})
		client.Auth = token
		_, err := client.Do(t.Context(), get("a"))
		if !IsAborted(err) || !strings.HasSuffix(err.Error(), "409 Conflict: "+want) {
			t.Errorf("with the token %q: %v", token, err)
		}
	}
}

func TestAnErrorInPlainText(t *testing.T) {
	client := serve(t, http.NotFound)
	client.Root = strings.Replace(client.Root, "//", "//me:hush@", 1)
	_, err := client.Do(t.Context(), get("a"))
	got := fmt.Sprint(err)
	if !strings.HasSuffix(got, "/a: 404 Not Found: 404 page not found") || strings.Contains(got, "hush") {
		t.Error(err)
	}
}

func TestLocationGivesTheID(t *testing.T) {
	for location, want := range map[string]string{
		"7": "7", "/v1/boxes/a%2Fb%20c/?x=1": "a/b c", "https://other.invalid/boxes/7#top": "7",
		"/boxes/9/_history/7": "9", "/boxes/9/lids/7": "", "/jobs/boxes/7": "", "/boxes": "",
	} {
		client := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", location)
			w.WriteHeader(http.StatusCreated)
		})
		op, err := client.Run(t.Context(), Request{Call: &model.Call{Verb: "POST", Path: "boxes"}})
		if err != nil || op.Located("box") != want {
			t.Errorf("%s gives %+v, %v; want %s", location, op, err, want)
		}
	}
}

func TestAWebPageSaysNothingOfTheResource(t *testing.T) {
	client := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusNotFound)
		fmt.Fprint(w, "<html>No such page</html>")
	})
	if _, err := client.Do(t.Context(), get("a")); err == nil || IsNotFound(err) {
		t.Errorf("%v counts as the resource's absence", err)
	}
}

// expiring gives credentials once.
type expiring struct{ used bool }

func (e *expiring) Authorize(*http.Request) error {
	if e.used {
		return errors.New("no token")
	}
	e.used = true
	return nil
}

func TestALaterFaultDoesNotHideThatARequestMayHaveLanded(t *testing.T) {
	client := serve(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	client.Auth = &expiring{}
	if _, err := client.Do(t.Context(), get("a")); !IsUnsure(err) || !strings.Contains(err.Error(), "no token") {
		t.Errorf("%v counts as sure", err)
	}
}
