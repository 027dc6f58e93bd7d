// Package lifecycle creates, reads, updates and deletes a resource by the calls in its model.
package lifecycle

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/labels"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Manager runs the steps of one resource. A step that fails but returns a state with an id has
// done part of its work, and that state has to be recorded.
type Manager struct {
	Resource *model.Resource
	Types    typed.Types
	Client   *rest.Client
	Settings value.Map
	Warn     func(message string)
	Same     plan.Same
	// DescribePaths lists property paths for a message.
	DescribePaths func(paths []string) string
	// HasCustomTimeout says that the program gave the step a time-out, and so is ready to wait.
	HasCustomTimeout bool
}

// instance is a Manager at work on one resource.
type instance struct {
	Manager
	life   *model.Lifecycle
	fields []*model.Field
	labels labels.Fields
	params value.Map
	// declared are the inputs that the resource was found by. A read may take one as an argument.
	declared value.Map
	// recorded are the outputs in the stack's state.
	recorded value.Map
	// isNew says that the resource has just been made, so no read has yet shown which fields the server hides.
	isNew bool
	trail trail
}

func (m Manager) with(declared value.Map) *instance {
	r := m.Resource
	return &instance{
		Manager: m, life: r.Lifecycle, fields: r.Fields, labels: labels.Of(r.Fields),
		params: ident.Params(r.Fields, r.ID.Format, declared), declared: declared,
	}
}

func (m Manager) locate(state plan.State) (in *instance, err error) {
	in = m.with(state.Inputs)
	in.recorded, in.trail = state.Outputs, in.trailIn(state.Outputs)
	if !Unnamed(state) {
		in.params, err = ident.Locate(in.fields, ident.Forms(m.Resource.ID), state.ID, state.Inputs, m.Settings)
	}
	return in, err
}

// Diff plans the step from a state to checked inputs.
func (m Manager) Diff(old plan.State, desired value.Map) (plan.Plan, error) {
	in, err := m.locate(old)
	if err != nil {
		return plan.Plan{}, err
	}
	planned := in.diff(old, desired)
	planned.Unfinished = readMemo(old.Outputs).stepsLeft
	return planned, nil
}

func (in *instance) comparer() plan.Comparer {
	return plan.Comparer{
		Types: in.Types, Resource: in.Resource, Params: value.Merge(in.Settings, in.params), Settings: in.Settings,
		Same: in.Same,
	}
}

func (in *instance) decode(live value.Map) value.Map { return in.Types.Decode(in.fields, live) }

func (in *instance) encode(props value.Map) value.Map {
	return in.Types.Encode(in.fields, props, value.Merge(in.Settings, in.params))
}

// id is empty until every parameter is known.
func (in *instance) id() string {
	if id, complete := ident.Format(in.Resource.ID.Format, in.params); complete {
		return id
	}
	return ""
}

func (in *instance) request(call *model.Call, fields ...value.Map) rest.Request {
	return rest.Request{Call: call, Params: in.params, Fields: fields}
}

func (in *instance) inID(f *model.Field) bool {
	return slices.Contains(in.Resource.ID.Format.Params(), f.Param)
}
