package server_test

import (
	"net/http"
	"strings"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

func TestSettingsComeFromTheProgramThenTheEnvironment(t *testing.T) {
	s := newStack(t, golden("long-running"))
	t.Setenv("GOOGLE_PROJECT", "from-env")
	t.Setenv("GOOGLE_OAUTH_ACCESS_TOKEN", "env-token")
	s.restart(nil, `{"zone":"z"}`)
	wantProps(t, s.resource("Buoy").check(`{}`), `{"project":"from-env","zone":"z"}`)

	s.onRequest = func(r *http.Request) {
		if got := r.Header.Get("Authorization"); got != "Bearer env-token" {
			t.Errorf("Authorization: %s", got)
		}
	}
	wantError(t, s.resource("Buoy").withID("z/b").
		tryRead(`GET v1/projects/from-env/zones/z/buoys/b => 401 env-token has expired`), "[secret] has expired")

	// The key is not looked at until a request needs it, and then it goes before the environment's token.
	s.restart(nil, `{"project":"p","zone":"z","credentials":"no-such-file"}`)
	wantProps(t, s.resource("Buoy").check(`{}`), `{"project":"p"}`)
	wantError(t, s.resource("Buoy").withID("z/b").tryRead(), "neither JSON nor a file")
}

func TestCheckConfig(t *testing.T) {
	s := newStack(t, golden("long-running"))
	t.Setenv("GOOGLE_PROJECT", "from-env")
	checked := must(s.provider.CheckConfig(t.Context(), &rpc.CheckRequest{
		News: props(`{"accessToken":"t","region":"?","version":"1.0.0","defaultLabels":"a=b",` +
			`"endpoint":"localhost:8085"}`),
	}))
	wantProps(t, checked.Inputs, `{"accessToken":secret("t"),"region":"?","version":"1.0.0","project":null}`)
	var reasons []string
	for _, failure := range checked.Failures {
		reasons = append(reasons, failure.Reason)
	}
	const want = "the setting defaultLabels has to be a map, written as JSON; the setting endpoint has to be an " +
		"http or https URL with no user, password, query or fragment"
	if got := strings.Join(reasons, "; "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnEndpointIsOnlyAPlace(t *testing.T) {
	s := newStack(t, golden("long-running"))
	for _, endpoint := range []string{
		"https://me:hush@host/", "https://host/?key=hush", "https://host/?", "https://host/#",
	} {
		failures := must(s.provider.CheckConfig(t.Context(),
			&rpc.CheckRequest{News: props(`{"endpoint":"` + endpoint + `"}`)})).Failures
		// The engine prints the value of a failure's property.
		if len(failures) != 1 || failures[0].Property != "" || strings.Contains(failures[0].Reason, "hush") {
			t.Errorf("%s gives %v", endpoint, failures)
		}
	}
}
