package calls

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
)

// withGone says how to tell that a resource is gone when its read is refused.
func withGone(w writer, life model.Lifecycle) model.Lifecycle {
	life.Parent = parentRead(w)
	for _, given := range w.subject.Overrides {
		for _, refusal := range given.Value.GoneErrors {
			life.GoneErrors = append(life.GoneErrors, model.GoneError{
				Status: refusal.Status, Phrase: refusal.Phrase, WithParent: refusal.WithParent,
			})
		}
	}
	return life
}

// parentRead returns the read of the nearest thing above the resource that can be deleted, or nil. One that
// cannot, such as a location, may answer 404 only because nothing implements its read.
func parentRead(w writer) *model.Call {
	if !w.doc.Conventions.StandardMethods {
		return nil
	}
	own := w.subject.Route(w.subject.Read)
	for id := w.subject.Collection; id != ""; id = id[:max(strings.LastIndexByte(id, '.'), 0)] {
		if call := readAbove(w, own, w.doc.Method(id+".get"), w.doc.Method(id+".delete")); call != nil {
			return call
		}
	}
	// Some APIs have no nesting in their collections' names.
	for _, c := range w.doc.API.Collections {
		if !strings.Contains(c.ID, ".") {
			if call := readAbove(w, own, c.Method("get"), c.Method("delete")); call != nil {
				return call
			}
		}
	}
	return nil
}

// readAbove returns the call of a get, if what that reads lies above a route and has a delete.
func readAbove(w writer, own route.Route, get, remove *api.Method) *model.Call {
	if get == nil || remove == nil || !w.doc.HasRoute(get) {
		return nil
	}
	at := w.subject.Route(get)
	if !at.EndsInParam() || at.Shared(own) != len(at.Segments) || at.SameAs(own) {
		return nil
	}
	bound, missing := w.address.Bind(at)
	needs := func(f *api.Field) bool { return w.doc.Needs(get, f) }
	if missing != "" || slices.ContainsFunc(get.Query, needs) {
		return nil
	}
	return newCall(get, bound)
}

// canBeMet reports whether a condition's field can have each of its values. If not, its override is at fault.
func canBeMet(w writer, given *override.Condition) bool {
	schema := w.item.FieldAt(given.Field).Schema
	var possible []string
	for _, v := range schema.Enum {
		possible = append(possible, v.Value)
	}
	if schema.Kind == api.Boolean {
		possible = []string{"true", "false"}
	}
	for _, wanted := range given.Is {
		start, isPattern := strings.CutSuffix(wanted, model.AnyValue)
		meets := func(v string) bool { return v == wanted || isPattern && strings.HasPrefix(v, start) }
		// The empty value is that of a field which answers leave out.
		if possible != nil && wanted != "" && !slices.ContainsFunc(possible, meets) {
			w.doc.Overrides.Failf(given.Pos, "%s is never %q%s", given.Field, wanted, suggest.Nearest(wanted, possible))
			return false
		}
	}
	return true
}
