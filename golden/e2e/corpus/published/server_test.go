// Package published_test manages resources of documents that their makers publish, on the real engine.
package published_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/discogen/discogen/golden/e2e/harness"
)

type object = map[string]any

// kind is what a server knows of one sort of resource. It is written from the API's manual, and not from the model.
type kind struct {
	// collection and item are paths of the document. With no collection, a PUT makes the item.
	collection, item string
	// place gives the path of an item, and may add what the server derives. parent has the request's parameters.
	place    func(item object, parent map[string]string) string
	envelope string
}

// server plays an API. A request that its document does not allow fails the test, as does an answer that it does not.
type server struct {
	t     *testing.T
	url   string
	doc   *openapi3.T
	kinds []kind

	mutex  sync.Mutex
	items  map[string]object // by path
	lastID int
	writes []string
}

// outsideMapping matches a discriminator of DigitalOcean's, which names files that are not published with it.
var outsideMapping = regexp.MustCompile(`"(discriminator":\{"mapping":\{[^}]*\.yml)`)

func newServer(t *testing.T, document string, kinds []kind) *server {
	text := outsideMapping.ReplaceAllString(harness.Read(t, document), `"x-$1`)
	doc, err := openapi3.NewLoader().LoadFromData([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	s := &server{t: t, doc: doc, kinds: kinds, items: map[string]object{}, lastID: 5350200}
	listening := httptest.NewServer(s)
	t.Cleanup(listening.Close)
	s.url = listening.URL
	return s
}

var placeholder = regexp.MustCompile(`\\\{(\w+)\\\}`)

// match returns nil if the path does not have the form.
func match(form, path string) map[string]string {
	pattern := regexp.MustCompile("^" + placeholder.ReplaceAllString(regexp.QuoteMeta(form), `(?P<$1>[^/]+)`) + "$")
	found := pattern.FindStringSubmatch(path)
	if found == nil {
		return nil
	}
	params := map[string]string{}
	for i, name := range pattern.SubexpNames()[1:] {
		params[name] = found[i+1]
	}
	return params
}

// call is a request, with what the document says of it.
type call struct {
	*http.Request
	kind
	route  *routers.Route
	params map[string]string
	body   object
}

func (s *server) find(r *http.Request) (*call, error) {
	for _, k := range s.kinds {
		for _, form := range []string{k.collection, k.item} {
			params, path := match(form, r.URL.Path), s.doc.Paths.Value(form)
			if params != nil && path.GetOperation(r.Method) != nil {
				route := &routers.Route{Spec: s.doc, Path: form, PathItem: path, Operation: path.GetOperation(r.Method)}
				return &call{Request: r, kind: k, route: route, params: params}, nil
			}
		}
	}
	return nil, errors.New("the server has no such operation")
}

func (c *call) validate() error {
	raw, _ := io.ReadAll(c.Body)
	c.Body = io.NopCloser(bytes.NewReader(raw))
	isForm := c.Header.Get("Content-Type") == formType
	err := openapi3filter.ValidateRequest(c.Context(), &openapi3filter.RequestValidationInput{
		Request: c.Request, PathParams: c.params, Route: c.route,
		Options: &openapi3filter.Options{
			AuthenticationFunc: openapi3filter.NoopAuthenticationFunc, SkipSettingDefaults: true,
			ExcludeRequestBody: isForm, // kin-openapi cannot decode nested keys, so it is given the decoded form
		},
	})
	switch {
	case err != nil || len(raw) == 0:
		return err
	case !isForm:
		return json.Unmarshal(raw, &c.body)
	}
	schema := c.route.Operation.RequestBody.Value.Content[formType].Schema.Value
	if c.body, err = decodeForm(string(raw), schema); err != nil {
		return err
	}
	return schema.VisitJSON(c.body, openapi3.VisitAsRequest())
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	c, err := s.find(r)
	if err == nil {
		err = c.validate()
	}
	if err != nil {
		s.t.Errorf("%s %s: %.600s", r.Method, r.URL, err)
		http.Error(w, `{"message":"invalid"}`, http.StatusBadRequest)
		return
	}
	if r.Method != http.MethodGet {
		s.writes = append(s.writes, r.Method+" "+r.URL.Path)
	}
	item := s.apply(c)
	if item == nil {
		http.Error(w, `{"message":"not found"}`, http.StatusNotFound)
		return
	}
	s.answer(w, c, item)
}

// apply does what a call asks, and returns its item, or nil if there is none.
func (s *server) apply(c *call) object {
	if c.envelope == "action" {
		return s.act(c)
	}
	path := strings.TrimSuffix(c.URL.Path, "/resize") // an action that only sets fields
	item, creates := s.items[path], c.route.Path == c.collection
	switch {
	case creates:
		s.lastID++
		item = merge(object{"id": s.lastID}, c.body)
	case item == nil && (c.collection != "" || c.Method != http.MethodPut):
		return nil
	case c.Method == http.MethodGet:
		return item
	case c.Method == http.MethodDelete:
		delete(s.items, path)
		return object{"id": item["id"]}
	case c.Method == http.MethodPut && c.envelope == "": // DigitalOcean's PUT leaves the other fields
		if version := at(item, "metadata.resourceVersion"); version != at(c.body, "metadata.resourceVersion") {
			s.t.Errorf("PUT %s lacks the resourceVersion %v", c.URL, version)
		}
		item = c.body
	default:
		item = merge(item, c.body)
	}
	delete(s.items, path)
	s.items[c.place(item, c.params)] = item
	return item
}

// act starts an action on a droplet, as DigitalOcean does. It has ended by the time that it is polled.
func (s *server) act(c *call) object {
	if c.Method == http.MethodGet {
		return object{"id": 1, "status": "completed"}
	}
	droplet := s.items[strings.TrimSuffix(c.URL.Path, "/actions")]
	switch c.body["type"] {
	case "rename":
		droplet["name"] = c.body["name"]
	case "power_off":
		droplet["status"] = "off"
	case "power_on":
		droplet["status"] = "active"
	case "resize":
		if droplet["status"] != "off" {
			s.t.Error("a droplet that runs cannot be resized")
		}
		droplet["size_slug"] = c.body["size"]
	}
	return object{"id": 1, "status": "in-progress"}
}

// answer writes an item as the operation's first successful answer.
func (s *server) answer(w http.ResponseWriter, c *call, item object) {
	for _, status := range []int{http.StatusOK, http.StatusCreated, http.StatusAccepted, http.StatusNoContent} {
		described := c.route.Operation.Responses.Status(status)
		if described == nil {
			continue
		}
		w.WriteHeader(status)
		if media := described.Value.Content["application/json"]; media != nil {
			if c.envelope != "" {
				item = object{c.envelope: item}
			}
			encoded, _ := json.Marshal(shape(item, media.Schema.Value))
			var answer any
			_ = json.Unmarshal(encoded, &answer)
			err := media.Schema.Value.VisitJSON(answer, openapi3.VisitAsResponse(), openapi3.DisablePatternValidation())
			if err != nil {
				s.t.Errorf("the answer to %s %s: %.600s", c.Method, c.URL, err)
			}
			_, _ = w.Write(encoded)
		}
		return
	}
}

// merge applies a merge patch.
func merge(item, patch object) object {
	for key, v := range patch {
		inner, isObject := v.(object)
		switch before, _ := item[key].(object); {
		case v == nil || v == "":
			delete(item, key)
		case isObject && before != nil:
			merge(before, inner)
		default:
			item[key] = v
		}
	}
	return item
}

// at returns the value at a dotted path, or nil.
func at(v any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		holder, _ := v.(object)
		v = holder[key]
	}
	return v
}

// edit changes the stored items behind the stack's back.
func (s *server) edit(change func(items map[string]object)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change(s.items)
}

// expectWrites checks the requests, other than reads, since it was last called. Their order is free.
func (s *server) expectWrites(want []string) {
	s.t.Helper()
	s.edit(func(map[string]object) {
		got := slices.Sorted(slices.Values(s.writes))
		if want = slices.Sorted(slices.Values(want)); !slices.Equal(got, want) {
			s.t.Errorf("the server got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
		s.writes = nil
	})
}
