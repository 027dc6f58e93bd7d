package server

import (
	"sync"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// journal remembers what the engine has asked during one run, which is the life of a provider's
// process. No single request says why a resource is being deleted, or that a Check is for a
// replacement; the order of requests does.
type journal struct {
	mu      sync.Mutex
	entries map[string]entry // by URN
}

// entry is what is known of one resource. It is zero before the first request.
type entry struct {
	last stage
	// given are the inputs of the last Check as the program wrote them, and checked as Check left them.
	given, checked value.Map
	// old is the state that the last Diff started from, and planned what it found.
	old     plan.State
	planned plan.Plan
	// declared is set once the resource is known both to exist and to be in the program.
	declared plan.Declared
	// incarnation is that of the declared resource.
	incarnation string
}

// stage is how far in a run a resource has come.
type stage int

const (
	afterRead       stage = iota + 1 // a Diff that follows only shows what a refresh found
	afterCheck                       // the program declares it
	afterFreshCheck                  // with no old inputs, as for a resource that is to be made
	afterDiff                        // after a Check
	asDependent                      // a Diff with no Check: the engine is about to replace something that it depends on
	afterWrite
)

// afterDiffTo returns the stage that a Diff to those inputs leads to.
func (s stage) afterDiffTo(desired value.Map) stage {
	switch {
	case s == afterCheck || s == afterFreshCheck:
		return afterDiff
	case value.Contains[value.Unknown](desired):
		return asDependent
	}
	return s
}

func (j *journal) get(urn string) entry {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.entries[urn]
}

func (j *journal) note(urn string, change func(*entry)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	e := j.entries[urn]
	change(&e)
	j.entries[urn] = e
}

// successor returns the entry of what is taking the place of a state that the engine deletes, if
// anything is. With an alias, that has another URN.
func (j *journal) successor(urn string, r *model.Resource, id, incarnation string) (entry, bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for other, e := range j.entries {
		related := other == urn || e.declared.Resource == r && e.old.ID == id
		if related && e.replaces(id, incarnation) {
			return e, true
		}
	}
	return entry{}, false
}

func (e entry) replaces(id, incarnation string) bool {
	switch {
	case e.last == asDependent || e.last == afterFreshCheck:
		return true // the old one goes first
	case e.last == afterDiff && e.planned.Replaces():
		return true
	}
	return e.declared.ID != "" && (e.declared.ID != id || e.isNotThe(incarnation))
}

// isNotThe reports whether the declared resource was made by another create than a state with that incarnation.
func (e entry) isNotThe(incarnation string) bool {
	return e.incarnation != "" && e.incarnation != incarnation
}

// others returns what the program declares, but for the resource that is being deleted itself.
func (j *journal) others(urn, incarnation string) []plan.Declared {
	j.mu.Lock()
	defer j.mu.Unlock()
	var others []plan.Declared
	for other, e := range j.entries {
		if e.declared.ID != "" && (other != urn || e.isNotThe(incarnation)) {
			others = append(others, e.declared)
		}
	}
	return others
}
