package names

import (
	"cmp"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// Resource is a resource under one of its names.
type Resource struct {
	Declaration
	IAM model.IAMKind // empty for the owner's own resource
}

var iamKinds = []model.IAMKind{model.IAMPolicy, model.IAMBinding, model.IAMMember}

func (d *Declarations) nameResources(speller *naming.Speller) error {
	var resources []*Resource
	var claims []Claim
	for _, o := range d.Owners {
		o.declareResources()
		for _, r := range o.Resources() {
			resources, claims = append(resources, r), append(claims, o.claimFor(r))
		}
	}
	for _, grant := range d.Scope.settle(d.Scope.classes, claims) {
		r := resources[grant.Index]
		if err := r.take(speller, grant.Name); err != nil {
			return err
		}
		if grant.Name != claims[grant.Index].Wanted {
			r.Why = rule.NameClash.Reason()
		}
	}
	for _, r := range resources {
		d.Scope.functions.Claim(r.Key.Own, r.Name, "")
		d.Scope.claimHelpers(&r.Declaration, r.Name, model.ResourceHelpers)
	}
	for _, o := range d.Owners {
		if o.Resource != nil {
			o.Name = o.Resource.Name // its functions and types follow the name that it got
		}
	}
	return nil
}

func (o *Owner) declareResources() {
	if o.Calls.Resource != nil {
		o.Resource = &Resource{Declaration: Declaration{Key: o.Key, Why: o.history.Why()}}
	}
	if o.Calls.Policy == nil {
		return
	}
	for _, kind := range iamKinds {
		declaration := Declaration{Key: o.Key.Part("#" + string(kind)), Why: o.history.Why()}
		o.IAM = append(o.IAM, &Resource{Declaration: declaration, IAM: kind})
	}
}

// claimFor ranks an owner's own resource before every IAM resource, and then the shorter path first.
func (o *Owner) claimFor(r *Resource) Claim {
	claim := Claim{Key: r.Key, Wanted: cmp.Or(o.Name, "Resource"), Suffix: "Resource", Rank: [2]int{0, o.depth()}}
	switch {
	case r.IAM != "":
		claim.Wanted += "Iam" + naming.Upper(string(r.IAM))
		claim.Rank[0] = 1
	case !o.Key.IsFormer():
		claim.Given = o.history.Given
	}
	return claim
}
