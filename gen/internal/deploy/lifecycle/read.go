package lifecycle

import (
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Read refreshes a state or, if that has no inputs, imports the resource. It returns the empty
// state for one that does not exist.
func (m Manager) Read(ctx context.Context, old plan.State) (plan.State, error) {
	in, err := m.locate(old)
	if err != nil {
		return plan.State{}, err
	}
	live, err := in.fetchSettled(ctx, old.Outputs)
	importing := len(old.Inputs) == 0 && len(old.Outputs) == 0
	if errors.Is(err, errAnother) {
		in.Warn(in.id() + " is now another resource, so the one that was made is taken to be gone")
	}
	if rest.IsNotFound(err) || !importing && in.isGone(ctx, err) {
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
		state.Outputs = in.outputs(live, in.labels.DeclareAll(state.Inputs, live), old.Outputs)
	default:
		old.Inputs = in.withPresentName(old.Inputs)
		state.Outputs = in.outputs(live, old.Inputs, old.Outputs)
		state.Inputs = in.refresh(in.comparer(), old, state.Outputs)
	}
	memo{kept: notes.kept, stepsLeft: notes.stepsLeft}.write(state.Outputs)
	return state, nil
}

// adopt returns the inputs that would declare a resource as the server has it.
func (in *instance) adopt(live value.Map) value.Map {
	adopted := in.Types.Settable(in.fields, in.withLocal(in.Types.Decode(in.fields, live), nil))
	adopted = in.Types.Rewrite(in.fields, adopted, func(fields []*model.Field, object value.Map) {
		for f := range typed.Current(fields) {
			if f.RequiredInSDK() && !f.InputOnly && object[f.Name] == nil && isFlagOrCount(f) {
				object[f.Name] = typed.Zero(&f.Type)
			}
		}
	})
	in.labels.LeaveToDefaults(adopted, in.Settings)
	if policy := typed.WithRole(in.fields, model.RoleDeletionPolicy); policy != nil {
		delete(adopted, policy.Name) // written into a program, it would stand for a choice that nobody made
	}
	adopted[value.Imported] = true
	return adopted
}

// refresh returns the old inputs with any drift in them, given the outputs as just read.
func (in *instance) refresh(comparer plan.Comparer, old plan.State, outputs value.Map) value.Map {
	baseline := value.Merge(old.Outputs)
	for _, name := range readMemo(old.Outputs).drifted {
		baseline[name] = nil
	}
	return comparer.Refresh(old.Inputs, in.ownPart(baseline, old.Inputs), in.ownPart(outputs, old.Inputs))
}

// differing names the properties that two sets of inputs disagree on.
func differing(a, b value.Map) []string {
	return slices.DeleteFunc(value.Keys(a, b), func(name string) bool { return reflect.DeepEqual(a[name], b[name]) })
}
