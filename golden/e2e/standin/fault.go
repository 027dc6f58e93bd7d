package standin

import (
	"maps"
	"net/http"
	"strings"
)

// Fault makes some requests go wrong.
type Fault struct {
	Kind   FaultKind
	Method string // the end of the id of the methods to hit, such as "topics.create"
	Times  int    // how many requests to hit; zero means one
}

// FaultKind is a way to go wrong.
type FaultKind int

// The kinds of fault.
const (
	Throttle          FaultKind = iota + 1 // 429 with Retry-After, and no effect
	Unavailable                            // 503, and no effect
	DropBefore                             // the connection breaks, with no effect
	DropAfter                              // the request takes effect, then the connection breaks
	FailOperation                          // the operation ends in FailureMessage, with no effect
	FailOperationLate                      // the operation ends in FailureMessage, though it took effect
	SlowOperation                          // the operation needs three polls
	Race                                   // someone else writes the IAM policy just before the request does
)

// FailureMessage is what a failed operation says.
const FailureMessage = "The zone does not have enough resources available to fulfill the request."

// Inject queues faults. Those for one method strike in the order given.
func (s *Server) Inject(faults ...Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, fault := range faults {
		fault.Times = max(fault.Times, 1)
		s.faults = append(s.faults, &fault)
	}
}

// Unspent returns the faults that have yet to strike.
func (s *Server) Unspent() []Fault {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var faults []Fault
	for _, fault := range s.faults {
		if fault.Times > 0 {
			faults = append(faults, *fault)
		}
	}
	return faults
}

func (s *Server) takeFault(method string) FaultKind {
	for _, fault := range s.faults {
		if fault.Times > 0 && strings.HasSuffix(method, fault.Method) {
			fault.Times--
			return fault.Kind
		}
	}
	return 0
}

func (s *service) serveWith(fault FaultKind, c *call) (Object, error) {
	switch fault {
	case Throttle:
		return nil, refuse(http.StatusTooManyRequests, "RESOURCE_EXHAUSTED", "Quota exceeded.")
	case Unavailable, DropBefore:
		return nil, refuse(http.StatusServiceUnavailable, "UNAVAILABLE", "The service is currently unavailable.")
	}
	if fault == FailOperation || c.argument("validateOnly") == true {
		items, deleted := maps.Clone(s.items), maps.Clone(s.deleted)
		defer func() { s.items, s.deleted = items, deleted }()
	}
	c.fault = fault
	return s.serveOnce(c)
}
