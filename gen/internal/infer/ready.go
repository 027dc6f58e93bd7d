package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/model"
)

// upStates are said of machines, where "active" is said of invitations and accounts too.
var upStates = strings.Fields("ready running online available provisioned deployed")

// addWaiting has a resource's writes follow a 202 Accepted, and its status be watched.
func addWaiting(s *classify.Subject, m *model.Module, r *model.Resource) {
	life, item := r.Lifecycle, itemPath(r)
	for _, call := range r.Calls() {
		if call.Verb != "GET" {
			call.Item = item
		}
	}
	if s.Doc.Conventions.StandardMethods || s.IsLink() { // the AIPs have an operation say so
		return
	}
	statuses := statusesOf(s, m, r)
	for _, status := range statuses {
		life.Read.Ready = cmp.Or(life.Read.Ready, status.readiness(s.Create.Accepts))
	}
	if life.Gone == nil && s.Delete != nil && !life.Adopts {
		life.Gone = tombstoneOf(s, r, statuses)
	}
}

// itemPath returns the path of a resource's own URL. One that is read from a list lies where it is deleted, or
// else below the list.
func itemPath(r *model.Resource) model.Template {
	life, params := r.Lifecycle, r.ID.Format.Params()
	if life.Find == nil || len(params) == 0 {
		return life.Read.Path
	}
	own := params[len(params)-1]
	if life.Delete != nil && slices.Contains(life.Delete.Path.Params(), own) {
		return life.Delete.Path
	}
	return model.Template(strings.TrimSuffix(string(life.Read.Path), "/") + "/{" + own + "}")
}

// status is an output that tells a resource's state.
type status struct {
	wire   string // dotted
	values []string
}

// statusesOf returns a resource's statuses, the likeliest first.
func statusesOf(s *classify.Subject, m *model.Module, r *model.Resource) (statuses []status) {
	for _, key := range model.StatusKeys {
		for _, path := range outputsCalled(key, m, r.Fields) {
			if f := s.Item().FieldAt(path); f != nil && f.Schema.Kind == api.String {
				statuses = append(statuses, status{path, enumValues(f.Schema)})
			}
		}
	}
	return statuses
}

func enumValues(s *api.Schema) (values []string) {
	for _, v := range s.Enum {
		values = append(values, v.Value)
	}
	return values
}

// outputsCalled returns the paths of the outputs of that bare name: at the top, or in an object such as status.
func outputsCalled(key string, m *model.Module, fields []*model.Field) (paths []string) {
	for _, f := range fields {
		name := model.BareName(f.Wire)
		if f.Output && name == key {
			paths = append(paths, f.Wire)
		}
		if f.Type.Kind != model.KindObject || !slices.Contains([]string{"status", "properties", "attributes"}, name) {
			continue
		}
		for _, inner := range m.Object(f.Type.Name).Fields {
			if (f.Output || inner.Output) && model.BareName(inner.Wire) == key {
				paths = append(paths, f.Wire+"."+inner.Wire)
			}
		}
	}
	return paths
}

// named returns the values that have one of those bare names.
func (s status) named(names ...string) (values []string) {
	for _, v := range s.values {
		if slices.Contains(names, model.BareState(v)) {
			values = append(values, v)
		}
	}
	return values
}

// meaning returns the bare names of the values that mean a state.
func (s status) meaning(state model.State) (names []string) {
	for _, v := range s.values {
		if model.StateOf(v) == state {
			names = append(names, model.BareState(v))
		}
	}
	return names
}

// readiness sorts a status's values, or returns nil if none is waited for. accepts says that create may answer 202.
func (s status) readiness(accepts bool) *model.Readiness {
	if s.values == nil {
		return &model.Readiness{Wire: s.wire, Busy: model.MakingStates}
	}
	ready := &model.Readiness{Wire: s.wire, Busy: s.meaning(model.StateBusy), Failed: s.meaning(model.StateFailed)}
	isUp, isActive := s.named(upStates...) != nil, s.named("active", "succeeded") != nil
	switch pending := s.meaning(model.StatePending); {
	case accepts && (isUp || isActive):
		ready.Busy = append(ready.Busy, pending...)
	case isUp || isActive && (ready.Busy != nil || ready.Failed != nil):
		ready.Pending = pending
	}
	if ready.Busy == nil && ready.Pending == nil {
		return nil
	}
	return ready
}
