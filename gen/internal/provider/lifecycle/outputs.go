package lifecycle

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/ident"
	"github.com/discogen/discogen/gen/internal/provider/inputs"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// outputs makes a resource's outputs of what the server has, what is declared and the outputs before.
func (in *instance) outputs(live, declared, before value.Map) value.Map {
	outputs := in.comparer().Carry(in.Types.Decode(in.fields, live), declared, before)
	for _, name := range readMemo(before).kept {
		if outputs[name] == nil {
			value.Set(outputs, name, before[name])
		}
	}
	in.splitLabels(outputs, declared)
	return in.Types.FillZeros(in.fields, in.withLocal(outputs, declared))
}

// withLocal sets the outputs that do not come from the server.
func (in *instance) withLocal(outputs, declared value.Map) value.Map {
	outputs = value.Merge(outputs)
	params := ident.Properties(in.fields, in.params, declared)
	for f := range shape.Current(in.fields) {
		switch {
		case f.Role == model.RoleDeletionPolicy:
			outputs[f.Name] = inputs.DeletionPolicy(in.fields, declared)
		case f.Output && outputs[f.Name] != nil:
		case params[f.Name] != nil:
			outputs[f.Name] = params[f.Name]
		case f.Wire == "" && !f.Output:
			value.Set(outputs, f.Name, declared[f.Name])
		}
	}
	return outputs
}

// splitLabels leaves in each kind of labels those that belong there. Others may label a resource too.
func (in *instance) splitLabels(outputs, declared value.Map) {
	labels := shape.WithRole(in.fields, model.RoleLabels)
	if labels == nil {
		return
	}
	all := value.AsMap(outputs[labels.Name])
	only := func(keys value.Map) value.Map {
		some := value.Merge(all)
		maps.DeleteFunc(some, func(key string, _ any) bool { return keys[key] == nil })
		return some
	}
	if f := shape.WithRole(in.fields, model.RoleEffectiveLabels); f != nil {
		outputs[f.Name] = value.Merge(all)
	}
	if f := shape.WithRole(in.fields, model.RolePulumiLabels); f != nil {
		outputs[f.Name] = only(inputs.OwnLabels(in.fields, declared))
	}
	if delete(outputs, labels.Name); declared[labels.Name] != nil {
		outputs[labels.Name] = only(value.AsMap(declared[labels.Name]))
	}
}

// withLabels returns props with the labels to send: those that the server has, less the ones that
// are no longer declared, and those that are.
func (in *instance) withLabels(props, live, olds, news value.Map) value.Map {
	f := shape.WithRole(in.fields, model.RoleLabels)
	if f == nil {
		return props
	}
	labels := value.Merge(value.AsMap(live[f.Wire]))
	if olds[inputs.Imported] != true {
		for key := range inputs.OwnLabels(in.fields, olds) {
			delete(labels, key)
		}
	}
	maps.Copy(labels, inputs.OwnLabels(in.fields, news))
	if len(labels) == 0 && live[f.Wire] == nil {
		return props
	}
	return value.Merge(props, value.Map{f.Name: labels})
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

// Preview returns the outputs to expect of a create, if old is empty, or of an update.
//
// An update is taken to leave alone the outputs that the server sets. Were they unknown, everything
// that refers to the resource would seem to need replacing.
func (m Manager) Preview(old plan.State, news value.Map) (value.Map, error) {
	changed := func(*model.Field) bool { return true }
	if old.ID != "" {
		planned, err := m.Diff(old, news)
		if err := cmp.Or(err, planned.InPlace()); err != nil {
			return nil, err
		}
		changed = func(f *model.Field) bool {
			return slices.ContainsFunc(planned.Changes, func(change plan.Change) bool {
				return change.Names[0] == f.Name || f.Role == model.RoleEtag && change.Update != nil || isLabels(f) && isLabels(m.named(change.Names[0]))
			})
		}
	}
	outputs := value.Merge(old.Outputs)
	for f := range shape.Current(m.Resource.Fields) {
		switch {
		case !changed(f):
		case news[f.Name] != nil && !m.Types.Holds(&f.Type, func(*model.Field) bool { return true }):
			outputs[f.Name] = news[f.Name]
		default:
			outputs[f.Name] = value.Unknown{} // the server may add to an object
		}
	}
	return outputs, nil
}

func (m Manager) named(name string) *model.Field {
	return shape.Find(m.Resource.Fields, func(f *model.Field) bool { return f.Name == name })
}

// isFlagOrCount reports whether a field that an answer leaves out is most likely just zero.
func isFlagOrCount(f *model.Field) bool {
	return f.Type.Kind == model.KindBoolean || f.Type.Kind == model.KindInteger || f.Type.Kind == model.KindNumber
}

func isLabels(f *model.Field) bool {
	return f.Role == model.RoleLabels || f.Role == model.RoleEffectiveLabels || f.Role == model.RolePulumiLabels
}
