package lifecycle

import (
	"context"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/rest"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Read refreshes a state or, if that has no inputs, imports the resource. It returns the empty
// state for one that does not exist.
func (m Manager) Read(ctx context.Context, old plan.State) (plan.State, error) {
	in, err := m.locate(old)
	if err != nil {
		return plan.State{}, err
	}
	live, err := in.fetchSettled(ctx, old.Outputs)
	if rest.IsNotFound(err) {
		return plan.State{}, nil
	} else if err != nil {
		return plan.State{}, err
	}
	state := plan.State{ID: in.id()}
	notes := readMemo(old.Outputs)
	switch {
	case notes.unfinished: // this is the first baseline
		state.Inputs, state.Outputs = old.Inputs, in.outputs(live, old.Inputs, old.Outputs)
	case len(old.Inputs) == 0:
		state.Inputs = in.adopt(live)
		state.Outputs = in.outputs(live, in.withAllLabels(state.Inputs, live), old.Outputs)
	default:
		state.Outputs = in.outputs(live, old.Inputs, old.Outputs)
		state.Inputs = in.refresh(old, state.Outputs)
	}
	memo{kept: notes.kept}.write(state.Outputs)
	return state, nil
}

// withAllLabels declares every label that the server has, for a resource that no program manages yet.
func (in *instance) withAllLabels(props, live value.Map) value.Map {
	if f := shape.WithRole(in.fields, model.RoleLabels); f != nil && live[f.Wire] != nil {
		return value.Merge(props, value.Map{f.Name: live[f.Wire]})
	}
	return props
}
