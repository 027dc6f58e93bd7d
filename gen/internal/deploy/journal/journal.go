// Package journal remembers what the engine has asked during one run. No single request says why a
// resource is being deleted, or that a Check is for a replacement; the order of requests does.
package journal

import (
	"maps"
	"slices"
	"sync"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// Stage is how far in a run a resource has come.
type Stage int

// The stages.
const (
	Read         Stage = iota + 1 // a Diff that follows only shows what a refresh found
	Checked                       // the program declares it
	CheckedAsNew                  // with no old inputs: it is to be made, or to be replaced
	Diffed                        // after a Check
	Dependent                     // a Diff with no Check: the engine is about to replace something that it depends on
	Written
)

// AfterDiff returns the stage that a Diff to those inputs leads to.
func (s Stage) AfterDiff(desired value.Map) Stage {
	switch {
	case s == Checked || s == CheckedAsNew:
		return Diffed
	case value.Contains[value.Unknown](desired):
		return Dependent
	}
	return s
}

// Instance is one state of a resource. Two that have one id, as when a grant is replaced by itself, differ in
// Incarnation.
type Instance struct {
	Token, ID, Incarnation string
	// Account tells apart the servers or accounts that each have a resource of that id.
	Account string
}

// Entry is what is known of one URN. It is zero before the first request.
type Entry struct {
	URN   string
	Stage Stage
	// Old is the state that the last Diff started from, and Replaces says that the Diff asked for a new one.
	Old      Instance
	Replaces bool
	// Declared is set while the resource is known both to exist and to be wanted by the program.
	Declared Instance
	// Inputs are as last checked. Other processes see only Public in their place.
	Inputs value.Map `json:"-"`
	Public value.Map
	// OldState and Plan are those of the last Diff, for this process alone.
	OldState plan.State `json:"-"`
	Plan     plan.Plan  `json:"-"`
}

// Journal holds the entries of a run. It is safe for concurrent use.
type Journal struct {
	mu      sync.Mutex
	entries map[string]Entry // by URN
	shared  *sharedFile      // nil until Share
}

// Get returns this process's entry for a URN.
func (j *Journal) Get(urn string) Entry {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.entries[urn]
}

// Note changes an entry.
func (j *Journal) Note(urn string, change func(*Entry)) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.entries == nil {
		j.entries = map[string]Entry{}
	}
	e := j.entries[urn]
	change(&e)
	e.URN = urn
	j.entries[urn] = e
	return j.shared.append(e)
}

// Deletion is what a run says of a state that the engine asks to delete.
type Deletion struct {
	// Successor is what takes its place. It is nil if the resource has just left the program.
	Successor *Entry
	// Others are the resources of its account that the program still declares.
	Others []Entry
}

// Explain finds out why a state is being deleted. With an alias, its successor has another URN.
func (j *Journal) Explain(urn string, old Instance) (Deletion, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	entries, err := j.shared.ofOtherProcesses()
	var found Deletion
	for _, e := range slices.AppendSeq(entries, maps.Values(j.entries)) {
		follows := e.URN == urn || e.Old.Token == old.Token && e.Old.ID == old.ID && e.Old.Account == old.Account
		if follows && e.replaces(old) {
			found.Successor = &e
		}
		if e.Declared.ID != "" && e.Declared.Account == old.Account && (e.URN != urn || e.isReborn(old)) {
			found.Others = append(found.Others, e)
		}
	}
	return found, err
}

func (e Entry) replaces(old Instance) bool {
	deletesFirst := e.Stage == Dependent || e.Stage == CheckedAsNew || e.Stage == Diffed && e.Replaces
	return deletesFirst || e.Declared.ID != "" && (e.Declared.ID != old.ID || e.isReborn(old))
}

// isReborn reports whether the declared resource was made by another create than that state.
func (e Entry) isReborn(old Instance) bool {
	return e.Declared.Incarnation != "" && e.Declared.Incarnation != old.Incarnation
}
