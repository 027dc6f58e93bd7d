package lifecycle

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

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
				return change.Names[0] == f.Name || f.Role == model.RoleEtag && change.Update != nil || shape.IsLabels(f) && m.changesLabels(change)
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
