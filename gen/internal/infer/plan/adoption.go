package plan

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// planAdoption says whether a resource is there before any program declares it. Such a one is
// taken over, and by default is left as it is at the end, since the stack did not make it.
func (d *draft) planAdoption(r *Resource) {
	isSingular := !d.route(d.read).endsInParam() && len(d.keysOf(d.read)) == 0 && !d.readsList()
	switch d.shape {
	case rule.Singleton, rule.Adopted, rule.EnableAndDisable:
		r.Life.Adopts = true
	case rule.CreateByUpdate:
		r.Life.Adopts = isSingular && r.Life.Delete == nil
	default:
		r.Life.Adopts = d.shape.IsOverride() && d.create == d.update
	}
	if r.Life.Adopts && r.Life.Delete != nil && d.calls.delete == nil {
		r.Life.DeletionPolicy = model.Abandon
	}
	// Settings that are all at their defaults can read as {}. What has a name, or holds others, cannot.
	r.Life.Read.NeverEmpty = d.within != "" || !d.readsList() && !isSingular && hasIdentifier(d.storedItem())
}

func hasIdentifier(s *api.Schema) bool {
	return slices.ContainsFunc(s.Fields, func(f *api.Field) bool {
		return !f.WriteOnly && (f.Required || slices.Contains(identifiers, f.Name))
	})
}

// roots are the collections at the top of Google's resource hierarchy, where access is first granted.
var roots = []string{"billingAccounts", "folders", "organizations", "projects"}

func (r route) isRoot() bool {
	return len(r.segments) == 2 && slices.Contains(roots, r.segments[0].text)
}
