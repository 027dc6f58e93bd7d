package standin_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/standin"
)

type client struct {
	*standin.Server
	t *testing.T
}

// start serves an API such as "redis:v1", or a golden case.
func start(t *testing.T, sources ...string) client {
	t.Parallel()
	for i, source := range sources {
		if !strings.Contains(source, ":") {
			sources[i] = harness.Repo("golden", "cases", source, "api.json")
		}
	}
	return client{standin.Start(t, sources...), t}
}

// try sends a request written as "VERB path body".
func (c client) try(request string) (*http.Response, error) {
	words := strings.SplitN(request+" ", " ", 3)
	r, err := http.NewRequest(words[0], c.URL+words[1], strings.NewReader(strings.TrimSpace(words[2])))
	if err != nil {
		c.t.Fatal(err)
	}
	r.Header.Set("Authorization", "Bearer token")
	r.Close = true // or net/http would repeat a dropped request by itself
	return http.DefaultClient.Do(r)
}

// expect checks the status, and that the answer has each text, or lacks one that starts with "!".
func (c client) expect(status int, request string, texts ...string) answer {
	c.t.Helper()
	response, err := c.try(request)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status {
		c.t.Fatalf("%s: got %d %s %v, want %d", request, response.StatusCode, body, err, status)
	}
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(string(body), text) == absent {
			c.t.Errorf("%s: got %s, want %s to be there: %t", request, body, text, !absent)
		}
	}
	var decoded answer
	if len(body) > 0 {
		if err := json.Unmarshal(body, &decoded); err != nil {
			c.t.Fatal(err)
		}
	}
	return decoded
}

func (c client) ok(request string, texts ...string) answer {
	c.t.Helper()
	return c.expect(http.StatusOK, request, texts...)
}

type answer map[string]any

func (a answer) at(path ...string) string {
	var value any = map[string]any(a)
	for _, key := range path {
		value = value.(map[string]any)[key]
	}
	return fmt.Sprint(value)
}
