package diff

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/model/projection"
)

// Explain is Compare with causes. It finds them by experiment: control is the old documents as
// today's discogen, config and overrides read them, so whatever control lacks is the API's doing.
// Control also has the old prose, which a baseline lacks. It counts only for the modules
// whose documents are indeed the old ones.
func Explain(before, control, after *projection.Release) []Change {
	changes := Compare(before, after)
	e := newExperiment(before, control, after, changes)
	for i := range changes {
		change := &changes[i]
		change.Cause = e.cause(change)
		if change.Cause != ByOverride {
			change.Override = ""
		}
		if change.Words == nil {
			change.Words = e.words[change.ID]
		}
	}
	return changes
}

type experiment struct {
	before, after *projection.Release
	// former maps the name of each new module to its old one.
	former map[string]string
	// controlled holds the old modules whose own documents the control read.
	controlled map[string]bool
	// notByAPI holds the ids of the changes that come about with no change to the documents.
	notByAPI map[string]bool
	// words holds word diffs from the control's prose, by id.
	words map[string][]Span
}

// newExperiment takes the changes from before to after.
func newExperiment(before, control, after *projection.Release, changes []Change) *experiment {
	e := &experiment{
		before: before, after: after,
		former: map[string]string{}, controlled: map[string]bool{},
		notByAPI: map[string]bool{}, words: map[string][]Span{},
	}
	for _, p := range matchModules(before.Package, after.Package) {
		e.former[p.latest().Name] = p.earliest().Name
	}
	for _, p := range matchModules(before.Package, control.Package) {
		e.controlled[p.earliest().Name] = p.old != nil && p.new != nil &&
			before.Origins[p.old.Name].Document == control.Origins[p.new.Name].Document
	}
	var notByAPI []Change
	switch control {
	case before: // Only the documents differ.
	case after:
		notByAPI = changes
	default:
		notByAPI = Compare(before, control)
		for _, change := range Compare(control, after) {
			e.words[change.ID] = change.Words
		}
	}
	for _, change := range notByAPI {
		e.notByAPI[change.ID] = true
	}
	return e
}

// An override that sets one of these leaves its place in the model. One that, say, excludes a field does not.
var traceable = []aspect{
	aboutRequired, aboutOutput, aboutImmutable, aboutSecret, aboutDefault, aboutDeprecation,
	aboutHoldsData, aboutDeletionPolicy,
}

// configurable lists the changes that the config's sources can make.
var configurable = []Kind{ModuleAdded, ModuleRemoved, ModuleRenamed, APIVersionChanged}

func (e *experiment) cause(change *Change) Cause {
	former, paired := e.former[change.Module]
	overridden := e.before.Origins[former].Overrides != e.after.Origins[change.Module].Overrides
	switch notByAPI := e.notByAPI[change.ID]; {
	case notByAPI && change.Kind == ModuleRenamed && overridden:
		return ByOverride
	case notByAPI && slices.Contains(configurable, change.Kind):
		return ByConfig
	case !paired: // The package, its provider or a module's former name.
		return change.Cause
	case !e.controlled[former] && overridden && change.Override != "":
		return ByOverride
	case !e.controlled[former] || !notByAPI:
		return ByAPI
	case overridden && (change.Override != "" || !slices.Contains(traceable, rules[change.Kind].about)):
		return ByOverride
	}
	return ByDiscogen
}
