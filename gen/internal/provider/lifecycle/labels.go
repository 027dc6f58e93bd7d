package lifecycle

import (
	"maps"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/inputs"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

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

// withAllLabels declares every label that the server has, for a resource that no program manages yet.
func (in *instance) withAllLabels(props, live value.Map) value.Map {
	if f := shape.WithRole(in.fields, model.RoleLabels); f != nil && live[f.Wire] != nil {
		return value.Merge(props, value.Map{f.Name: live[f.Wire]})
	}
	return props
}

func (m Manager) changesLabels(change plan.Change) bool {
	return shape.IsLabels(shape.WithName(m.Resource.Fields, change.Names[0]))
}
