package server_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// fault is a way for one request to go wrong.
type fault string

const (
	emptyBefore  fault = "an empty answer, with no effect"
	emptyAfter   fault = "an empty answer"
	blank        fault = "{}, with no effect"
	cut          fault = "half an answer"
	dropped      fault = "no answer"
	unavailable  fault = "503, with no effect"
	foreignOK    fault = "a proxy's 200"
	foreignGone  fault = "a proxy's 404"
	late         fault = "an effect that shows late"
	lateAndLost  fault = "no answer, and an effect that shows late"
	ignored      fault = "a write that is ignored"
	failedBefore fault = "an operation that fails, with no effect"
	failedAfter  fault = "an operation that fails"
)

var faults = []fault{
	emptyBefore, emptyAfter, blank, cut, dropped, unavailable, foreignOK, foreignGone, late, lateAndLost, ignored,
	failedBefore, failedAfter,
}

// faultyAPI stores one resource and its policy, and spoils a share of the requests for them.
type faultyAPI struct {
	// operations says that writes answer with an operation, and wrapsErrors that errors are Google's.
	operations, wrapsErrors bool

	mu       sync.Mutex
	random   *rand.Rand
	share    float64
	stored   value.Map // nil if there is none
	policy   value.Map
	outcome  value.Map // of the last operation
	pending  func()    // a late effect
	lateness int       // the requests until it shows
	struck   map[fault]int
	log      []string
}

func (a *faultyAPI) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.mu.Lock()
	defer a.mu.Unlock()
	var body value.Map
	_ = json.NewDecoder(r.Body).Decode(&body) // many requests have none
	a.lateness--
	if a.lateness <= 0 || r.Method != http.MethodGet {
		a.catchUp()
	}
	var f fault
	if a.random.Float64() < a.share {
		f = faults[a.random.IntN(len(faults))]
		a.struck[f]++
	}
	a.log = append(a.log, fmt.Sprint(r.Method, " ", r.URL.Path, " ", body, ": ", f))
	w.Header().Set("Connection", "close")
	switch f {
	case emptyBefore:
	case blank:
		fmt.Fprint(w, `{}`)
	case unavailable:
		w.WriteHeader(http.StatusServiceUnavailable)
	case foreignOK:
		fmt.Fprint(w, `{"healthy":true}`)
	case foreignGone:
		w.Header().Set("Content-Type", map[bool]string{true: "text/plain", false: "text/html"}[a.wrapsErrors])
		w.WriteHeader(http.StatusNotFound)
		fmt.Fprint(w, "Not Found")
	default:
		a.answer(w, r, body, f)
	}
}

func (a *faultyAPI) catchUp() {
	if a.pending != nil {
		a.pending()
	}
	a.pending = nil
}

func (a *faultyAPI) answer(w http.ResponseWriter, r *http.Request, body value.Map, f fault) {
	status, answer, effect := a.serve(r, body)
	fails := a.operations && (f == failedBefore || f == failedAfter)
	if effect != nil && a.operations {
		answer, a.outcome = value.Map{"name": parent + "operations/o"}, value.Map{"done": true}
		if fails {
			a.outcome["error"] = value.Map{"code": 13, "message": "Broken."}
		}
	}
	switch {
	case effect == nil || f == ignored || fails && f == failedBefore:
	case f == late || f == lateAndLost:
		a.pending, a.lateness = effect, 2+a.random.IntN(3)
	default:
		effect()
	}
	if status != http.StatusOK {
		answer = value.Map{"error": value.Map{"code": status}}
	}
	encoded := must(json.Marshal(answer))
	switch f {
	case dropped, lateAndLost:
		panic(http.ErrAbortHandler)
	case emptyAfter:
		return
	case cut:
		w.Header().Set("Content-Length", fmt.Sprint(len(encoded)))
		encoded = encoded[:len(encoded)/2]
	}
	w.WriteHeader(status)
	must(w.Write(encoded))
}

// serve returns the answer to a request that goes well, and what it does.
func (a *faultyAPI) serve(r *http.Request, body value.Map) (status int, answer value.Map, effect func()) {
	store := func(resource value.Map) (int, value.Map, func()) {
		return http.StatusOK, resource, func() { a.stored = resource }
	}
	switch path := r.URL.Path; {
	case strings.Contains(path, "/operations/"):
		return http.StatusOK, a.outcome, nil
	case strings.HasSuffix(path, ":getIamPolicy"):
		return http.StatusOK, a.policy, nil
	case strings.HasSuffix(path, ":setIamPolicy") && value.At(body, "policy.etag") != a.policy["etag"]:
		return http.StatusConflict, nil, nil
	case strings.HasSuffix(path, ":setIamPolicy"):
		policy := value.Merge(value.AsMap(body["policy"]), value.Map{"etag": fmt.Sprint(a.policy["etag"], "+")})
		return http.StatusOK, policy, func() { a.policy = policy }
	case r.Method == http.MethodPost && a.stored != nil:
		return http.StatusConflict, nil, nil
	case r.Method == http.MethodPost || r.Method == http.MethodPut:
		return store(value.Merge(body, value.Map{"name": "x"}))
	case a.stored == nil:
		return http.StatusNotFound, nil, nil
	case r.Method == http.MethodPatch:
		patched := value.Merge(a.stored)
		for key := range strings.SplitSeq(r.FormValue("updateMask"), ",") {
			value.Set(patched, key, body[key])
		}
		return store(patched)
	case r.Method == http.MethodDelete:
		return store(nil)
	}
	return http.StatusOK, a.stored, nil
}

// locked runs a step of the test itself, between requests.
func (a *faultyAPI) locked(step func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	step()
}
