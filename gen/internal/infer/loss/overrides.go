package loss

import (
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// The names of the input that holds a resource's deletion policy.
const (
	PolicyInput = "deletionPolicy"
	// SparePolicyInput is for a resource to which the API has given a field of the usual name.
	SparePolicyInput = "pulumiDeletionPolicy"
)

// PolicyKey returns what overrides call the input that holds a resource's deletion policy.
func PolicyKey(s *plan.Subject, speller *naming.Speller) string {
	clashes := func(f *api.Field) bool { return strings.EqualFold(speller.Split(f.Name).Camel(), PolicyInput) }
	if slices.ContainsFunc(s.Item.Fields, clashes) ||
		slices.ContainsFunc(s.Resource.Params, func(p *plan.Param) bool { return clashes(p.Field) }) {
		return SparePolicyInput
	}
	return PolicyInput
}

// applyOverrides lays each rule over a verdict in turn, so that the last has its way.
func (j *Judge) applyOverrides(s *plan.Subject, v *Verdict) {
	key := PolicyKey(s, j.Speller)
	for _, given := range s.Overrides {
		holds, reason := given.Value.HoldsData, override.Reason(given.Pos)
		if holds != nil {
			v.HoldsData, v.WhyData = *holds, reason
			if !*holds && v.Policy == model.Prevent {
				v.Policy, v.WhyPolicy = "", reason
			}
		}
		field := j.Rules.OwnField(given.Value.Fields, key)
		if field == nil {
			continue
		}
		switch policy := j.defaultPolicy(field); {
		case policy == model.Prevent && holds != nil && !*holds:
			j.Rules.Failf(field.Pos, "%s: PREVENT is for a resource that holds data, and holdsData is false", key)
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
func (j *Judge) defaultPolicy(field override.Rule[override.Field]) model.DeletionPolicy {
	given := field.Value.Default
	if given.Kind == yamlfile.Null || !reflect.DeepEqual(field.Value, override.Field{Default: given}) {
		j.Rules.Failf(field.Pos, "%s: discogen adds this input, so it takes default and no other key", field.Key)
		return ""
	}
	policy := model.DeletionPolicy(given.Text)
	if !slices.Contains(model.DeletionPolicies, policy) {
		j.Rules.Failf(given.Pos, "%s: the default has to be DELETE, PREVENT or ABANDON", field.Key)
		return ""
	}
	return policy
}
