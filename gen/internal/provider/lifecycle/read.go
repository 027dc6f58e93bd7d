package lifecycle

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/inputs"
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

// adopt returns the inputs that would declare a resource as the server has it.
func (in *instance) adopt(live value.Map) value.Map {
	adopted := in.Types.Settable(in.fields, in.withLocal(in.Types.Decode(in.fields, live), nil))
	adopted = in.Types.Rewrite(in.fields, adopted, func(fields []*model.Field, object value.Map) {
		for f := range shape.Current(fields) {
			if f.Mandatory() && !f.InputOnly && object[f.Name] == nil && isFlagOrCount(f) {
				object[f.Name] = shape.Zero(&f.Type)
			}
		}
	})
	labels, merged := shape.WithRole(in.fields, model.RoleLabels), shape.WithRole(in.fields, model.RolePulumiLabels)
	if defaults := value.AsMap(in.Settings[inputs.DefaultLabels]); labels != nil && merged != nil && len(defaults) > 0 {
		own := value.AsMap(adopted[labels.Name])
		adopted[merged.Name] = value.Merge(own)
		maps.DeleteFunc(own, func(key string, v any) bool { return defaults[key] == v })
		if len(own) == 0 {
			delete(adopted, labels.Name)
		}
	}
	if policy := shape.WithRole(in.fields, model.RoleDeletionPolicy); policy != nil {
		delete(adopted, policy.Name) // written into a program, it would stand for a choice that nobody made
	}
	adopted[inputs.Imported] = true
	return adopted
}

// refresh returns the old inputs with any drift in them, given the outputs as just read.
func (in *instance) refresh(old plan.State, outputs value.Map) value.Map {
	baseline := value.Merge(old.Outputs)
	for _, name := range readMemo(old.Outputs).drifted {
		baseline[name] = nil
	}
	return in.comparer().Refresh(old.Inputs, baseline, outputs)
}

// differing names the properties that two sets of inputs disagree on.
func differing(a, b value.Map) []string {
	return slices.DeleteFunc(value.Keys(a, b), func(name string) bool { return reflect.DeepEqual(a[name], b[name]) })
}
