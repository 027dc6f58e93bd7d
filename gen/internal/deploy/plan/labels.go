package plan

import (
	"github.com/discogen/discogen/gen/internal/deploy/labels"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// defaultLabels records what a change to the provider's default labels does to the resource.
func (d *differ) defaultLabels(at position, prior, desired value.Map) {
	views := labels.Of(d.Resource.Fields)
	wire := []string{views.Own.Wire}
	update := d.updateFor(wire)
	if update == nil {
		return
	}
	for _, label := range views.DefaultChanges(prior, desired) {
		d.changes = append(d.changes, Change{
			Path: value.Join(at.path, label.Key), Kind: KindOf(label.Before, label.After), Names: at.names, Wire: wire,
			Update: update,
		})
	}
}

// keepsOtherKeys reports whether a map's keys stay when the program lacks them, as the labels of an import do.
func (at position) keepsOtherKeys() bool { return at.adopted && at.field.Role == model.RoleLabels }
