package openapi_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"
)

type object = map[string]any

const harbourToken = "harbour-t0ken"

// server plays the harbour and beehive APIs. A request that their documents do not allow fails the test.
type server struct {
	*httptest.Server
	t       *testing.T
	routers []routers.Router

	mutex  sync.Mutex
	stored map[string]object // by path
	lastID int
	writes []string
}

func newServer(t *testing.T, documents ...string) *server {
	// The ids are large enough that a float would print them with an exponent.
	s := &server{t: t, stored: map[string]object{}, lastID: 123456780}
	for _, path := range documents {
		doc, err := openapi3.NewLoader().LoadFromFile(path)
		if err != nil {
			t.Fatal(err)
		}
		doc.Servers = openapi3.Servers{{URL: "/v1"}}
		router, err := legacy.NewRouter(doc)
		if err != nil {
			t.Fatal(err)
		}
		s.routers = append(s.routers, router)
	}
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

func (s *server) validate(r *http.Request) error {
	isHarbour := !strings.HasPrefix(r.URL.Path, "/v1/hives")
	if sent := r.Header.Get("Authorization"); (sent == "Bearer "+harbourToken) != isHarbour {
		return fmt.Errorf("the credentials are %q", sent)
	}
	for _, router := range s.routers {
		if route, params, err := router.FindRoute(r); err == nil {
			options := &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc}
			return openapi3filter.ValidateRequest(r.Context(),
				&openapi3filter.RequestValidationInput{Request: r, PathParams: params, Route: route, Options: options})
		}
	}
	return errors.New("no document has this operation")
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := s.validate(r); err != nil {
		s.t.Errorf("%s %s: %v", r.Method, r.URL, err)
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	var body object
	_ = json.NewDecoder(r.Body).Decode(&body) // a GET or DELETE has none
	path := strings.TrimPrefix(r.URL.Path, "/v1/")
	if r.Method != http.MethodGet {
		sent, _ := json.Marshal(body)
		s.writes = append(s.writes, strings.TrimSuffix(fmt.Sprintf("%s %s %s", r.Method, path, sent), " null"))
	}
	status, answer := s.answer(r, path, body, w.Header())
	w.WriteHeader(status)
	if answer != nil {
		_ = json.NewEncoder(w).Encode(answer)
	}
}

func (s *server) answer(r *http.Request, path string, body object, header http.Header) (int, any) {
	item := s.stored[path]
	switch {
	case r.Method == http.MethodPost:
		return http.StatusCreated, s.create(path, body, header)
	case path == "boats":
		page, _ := strconv.Atoi(r.URL.Query().Get("page"))
		return http.StatusOK, s.boats(max(page, 1))
	case strings.HasPrefix(path, "jobs/"):
		boat, state := s.stored["boats/"+path[len("jobs/"):]], "broken"
		if boat["name"] != "Sieve" {
			boat["afloat"], state = true, "finished"
		}
		return http.StatusOK, object{"job": object{"id": boat["id"], "state": state}}
	case item == nil:
		return http.StatusNotFound, nil
	case r.Method == http.MethodDelete:
		delete(s.stored, path)
		return http.StatusNoContent, nil
	}
	maps.Copy(item, body)
	delete(item, "gateCode")
	if isBoat(path) {
		return http.StatusOK, object{"boat": item}
	} else if r.Method == http.MethodPatch {
		return http.StatusNoContent, nil
	}
	return http.StatusOK, item
}

func isBoat(path string) bool {
	return strings.HasPrefix(path, "boats/") && !strings.Contains(path, "sails")
}

func (s *server) create(collection string, item object, header http.Header) any {
	s.lastID++
	path := fmt.Sprint(collection, "/", s.lastID)
	s.stored[path], item["id"] = item, s.lastID
	switch collection {
	case "boats":
		item["home_port"] = object{"code": item["home_port"]}
		return object{"boat": item, "job": object{"id": s.lastID, "state": "running"}, "cabin_password": "c4bin-word"}
	case "hives":
		item["id"], item["weight"], item["keeper"] = strconv.Itoa(s.lastID), 12.5, nil
		delete(item, "gateCode")
		return item
	}
	header.Set("Location", "/v1/"+path)
	return nil
}

// boats answers with one boat a page.
func (s *server) boats(page int) object {
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(s.stored)), func(path string) bool { return !isBoat(path) })
	answer := object{"boats": []object{s.stored[paths[page-1]]}, "meta": object{"next_page": nil}}
	if page < len(paths) {
		answer["meta"] = object{"next_page": page + 1}
	}
	return answer
}

func (s *server) edit(change func(stored map[string]object)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change(s.stored)
}

// expectWrites checks the requests, other than reads, since it was last called. Their order is free.
func (s *server) expectWrites(want ...string) {
	s.t.Helper()
	s.edit(func(map[string]object) {
		slices.Sort(s.writes)
		slices.Sort(want)
		if !slices.Equal(s.writes, want) {
			s.t.Errorf("the server got\n%s\nwant\n%s", strings.Join(s.writes, "\n"), strings.Join(want, "\n"))
		}
		s.writes = nil
	})
}
