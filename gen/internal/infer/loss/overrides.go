package loss

import (
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// The names of the input that holds a resource's deletion policy.
const (
	PolicyInput = "deletionPolicy"
	// SparePolicyInput is for a resource to which the API has given a field of the usual name.
	SparePolicyInput = "pulumiDeletionPolicy"
)

// PolicyKey returns what overrides call the input that holds a resource's deletion policy.
func PolicyKey(s *calls.Set) string {
	clashes := func(f *api.Field) bool { return strings.EqualFold(s.Subject.Doc.Field(f).Name, PolicyInput) }
	if slices.ContainsFunc(s.Item.Fields, clashes) ||
		slices.ContainsFunc(s.Resource.Params, func(p *identity.Param) bool { return clashes(p.Field) }) {
		return SparePolicyInput
	}
	return PolicyInput
}

// applyOverrides lays each rule over a verdict in turn, so that the last has its way.
func (j *judge) applyOverrides(s *calls.Set, v *Verdict) {
	key := PolicyKey(s)
	for _, given := range s.Subject.Overrides {
		holds, reason := given.Value.HoldsData, override.Reason(given.Pos)
		if holds != nil {
			v.HoldsData, v.WhyData = *holds, reason
			if !*holds && v.Policy == model.Prevent {
				v.Policy, v.WhyPolicy = "", reason
			}
		}
		field := j.doc.Overrides.OwnField(given.Value.Fields, key)
		if field == nil {
			continue
		}
		switch policy := j.defaultPolicy(field); {
		case policy == model.Prevent && holds != nil && !*holds:
			j.doc.Overrides.Failf(field.Pos,
				"%s: PREVENT is for a resource that holds data, and holdsData is false", key)
		case policy != "":
			v.setPolicy(policy, override.Reason(field.Pos))
		}
	}
}

func (v *Verdict) setPolicy(policy model.DeletionPolicy, reason model.Reason) {
	v.Policy, v.WhyPolicy = policy, reason
	switch {
	case policy == model.Delete:
		v.Policy = ""
	case policy == model.Prevent && !v.HoldsData:
		v.HoldsData, v.WhyData = true, reason
	}
}

// defaultPolicy returns the policy that a rule gives, or reports the rule and returns nothing.
func (j *judge) defaultPolicy(field override.Rule[override.Field]) model.DeletionPolicy {
	given := field.Value.Default
	if given.Kind == yamlfile.Null || !reflect.DeepEqual(field.Value, override.Field{Default: given}) {
		j.doc.Overrides.Failf(field.Pos,
			"%s: discogen adds this input, so it takes default and no other key", field.Key)
		return ""
	}
	policy := model.DeletionPolicy(given.Text)
	if !slices.Contains(model.DeletionPolicies, policy) {
		j.doc.Overrides.Failf(given.Pos, "%s: the default has to be DELETE, PREVENT or ABANDON", field.Key)
		return ""
	}
	return policy
}
