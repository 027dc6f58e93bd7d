package standin

import (
	"maps"
	"net/http"
	"slices"
	"strings"
)

// Fault makes one request go wrong.
type Fault struct {
	Kind   FaultKind
	Method string // the end of the id of the methods to hit, such as "topics.create"
	// Lasting makes it strike every such request, until Heal.
	Lasting bool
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
	Ignore                                 // the request succeeds, with no effect
	EmptyAnswer                            // 200 with no body, and no effect
	EmptyObject                            // 200 with {}, and no effect
	NotFound                               // the API's own 404, and no effect
	ForeignNotFound                        // a proxy's 404 in plain text, and no effect
)

// FailureMessage is what a failed operation says.
const FailureMessage = "The zone does not have enough resources available to fulfill the request."

// Inject queues faults. Those for one method strike in the order given.
func (s *Server) Inject(faults ...Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.faults = append(s.faults, faults...)
}

// Heal takes away every fault.
func (s *Server) Heal() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.faults = nil
}

// Unspent returns the faults that have yet to strike.
func (s *Server) Unspent() []Fault {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.faults)
}

func (s *Server) takeFault(method string) FaultKind {
	for i, fault := range s.faults {
		if strings.HasSuffix(method, fault.Method) {
			if !fault.Lasting {
				s.faults = slices.Delete(s.faults, i, i+1)
			}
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
	case NotFound, ForeignNotFound:
		return nil, notFound(c.key)
	case EmptyAnswer, EmptyObject:
		return Object{}, nil
	}
	if fault == FailOperation || fault == Ignore || c.argument("validateOnly") == true {
		items, deleted := maps.Clone(s.items), maps.Clone(s.deleted)
		defer func() { s.items, s.deleted = items, deleted }()
	}
	c.fault = fault
	return s.serveOnce(c)
}
