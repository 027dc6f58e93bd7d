// Package labels holds the rules for a resource's labels. A program, the provider's defaultLabels
// and others may each label one resource, and each keeps its own keys. plan/labels.go puts the result in a diff.
package labels

import (
	"maps"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Setting is the provider setting whose labels every resource gets.
const Setting = "defaultLabels"

// Fields are the three views of a resource's labels. Where it has none, every method leaves things as they are.
type Fields struct {
	// Own is the input, with the keys that the program declares.
	Own *model.Field
	// Managed adds the provider's defaults. Check puts it among the inputs, so that a change to them shows in
	// a preview.
	Managed *model.Field
	// Effective is all that the server has.
	Effective *model.Field
}

// Of finds the labels among a resource's fields.
func Of(fields []*model.Field) Fields {
	own := typed.WithRole(fields, model.RoleLabels)
	if own == nil {
		return Fields{}
	}
	return Fields{
		own, typed.WithRole(fields, model.RolePulumiLabels), typed.WithRole(fields, model.RoleEffectiveLabels),
	}
}

// Has reports whether a property is one of the views.
func (l Fields) Has(name string) bool {
	return l.Own != nil && slices.Contains([]string{l.Own.Name, l.Managed.Name, l.Effective.Name}, name)
}

// AddDefaults sets the managed labels of a program's inputs.
func (l Fields) AddDefaults(props, settings value.Map) {
	if l.Own == nil {
		return
	}
	switch defaults := value.AsMap(settings[Setting]); {
	case len(defaults) == 0:
	case value.IsUnknown(props[l.Own.Name]):
		props[l.Managed.Name] = value.Unknown{}
	default:
		props[l.Managed.Name] = value.Merge(defaults, value.AsMap(props[l.Own.Name]))
	}
}

func (l Fields) managed(props value.Map) value.Map {
	return value.Merge(value.AsMap(props[l.Managed.Name]), value.AsMap(props[l.Own.Name]))
}

// removable returns the labels that go once they are no longer declared. Those of an import stay,
// since no program put them there.
func (l Fields) removable(prior value.Map) value.Map {
	if value.IsImported(prior) {
		return nil
	}
	return l.managed(prior)
}

// DefaultChange is a label that changes although the program declares it neither before nor after.
type DefaultChange struct {
	Key           string
	Before, After any
}

// DefaultChanges returns what a change to the provider's defaults does to a resource. It never replaces one.
func (l Fields) DefaultChanges(prior, desired value.Map) []DefaultChange {
	if l.Own == nil || l.Own.Immutable || value.IsUnknown(desired[l.Own.Name]) {
		return nil
	}
	var changes []DefaultChange
	before, after := l.managed(prior), l.managed(desired)
	declared := value.Merge(value.AsMap(prior[l.Own.Name]), value.AsMap(desired[l.Own.Name]))
	for _, key := range value.Keys(l.removable(prior), after) {
		if declared[key] == nil && before[key] != after[key] {
			changes = append(changes, DefaultChange{key, before[key], after[key]})
		}
	}
	return changes
}

// ToSend returns props with the labels for a request: those of live, which is the server's answer,
// less the ones that are no longer declared, and those that are.
func (l Fields) ToSend(props, live, prior, desired value.Map) value.Map {
	if l.Own == nil {
		return props
	}
	sent := value.Merge(value.AsMap(live[l.Own.Wire]))
	for key := range l.removable(prior) {
		delete(sent, key)
	}
	maps.Copy(sent, l.managed(desired))
	if len(sent) == 0 && live[l.Own.Wire] == nil {
		return props
	}
	return value.Merge(props, value.Map{l.Own.Name: sent})
}

// AsWritten returns two sets of inputs with all the labels that a write between them touches as their own.
func (l Fields) AsWritten(prior, desired value.Map) (before, after value.Map) {
	if l.Own == nil {
		return prior, desired
	}
	return value.Merge(prior, value.Map{l.Own.Name: l.removable(prior)}),
		value.Merge(desired, value.Map{l.Own.Name: l.managed(desired)})
}

// Split sorts the server's labels, which outputs hold as their own, into the three views.
func (l Fields) Split(outputs, declared value.Map) {
	if l.Own == nil {
		return
	}
	all := value.AsMap(outputs[l.Own.Name])
	only := func(keys value.Map) value.Map {
		some := value.Merge(all)
		maps.DeleteFunc(some, func(key string, _ any) bool { return keys[key] == nil })
		return some
	}
	outputs[l.Effective.Name], outputs[l.Managed.Name] = value.Merge(all), only(l.managed(declared))
	delete(outputs, l.Own.Name)
	if own := declared[l.Own.Name]; own != nil {
		outputs[l.Own.Name] = only(value.AsMap(own))
	}
}

// DeclareAll returns props with every label of the server's answer, for a resource that no program manages yet.
func (l Fields) DeclareAll(props, live value.Map) value.Map {
	if l.Own == nil || live[l.Own.Wire] == nil {
		return props
	}
	return value.Merge(props, value.Map{l.Own.Name: live[l.Own.Wire]})
}

// LeaveToDefaults takes out of an import's own labels those that the provider's defaults give.
func (l Fields) LeaveToDefaults(imported, settings value.Map) {
	defaults := value.AsMap(settings[Setting])
	if l.Own == nil || len(defaults) == 0 {
		return
	}
	own := value.AsMap(imported[l.Own.Name])
	imported[l.Managed.Name] = value.Merge(own)
	maps.DeleteFunc(own, func(key string, v any) bool { return defaults[key] == v })
	if len(own) == 0 {
		delete(imported, l.Own.Name)
	}
}

// ShareSecrecy marks the other views as secret if the own labels are as a whole, since they repeat the keys.
func (l Fields) ShareSecrecy(marked value.Map) {
	if l.Own != nil && value.IsSecret(marked[l.Own.Name]) {
		marked[l.Managed.Name], marked[l.Effective.Name] = marked[l.Own.Name], marked[l.Own.Name]
	}
}
