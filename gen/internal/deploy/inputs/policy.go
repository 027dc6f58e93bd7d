package inputs

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// DeletionPolicySetting is the provider setting that gives a policy to each resource that has none.
const DeletionPolicySetting = "deletionPolicy"

// PolicyChoices lists the deletion policies for a message.
const PolicyChoices = "DELETE, PREVENT or ABANDON"

// IsPolicy reports whether a value is a deletion policy.
func IsPolicy(v any) bool {
	return slices.Contains(model.DeletionPolicies, model.DeletionPolicy(value.Text(v)))
}

// Policy is a resource's deletion policy, from each place that can give one. Any may be empty.
type Policy struct {
	Own, Setting, Default model.DeletionPolicy
}

// PolicyOf returns the deletion policy of a resource with those inputs.
func PolicyOf(r *model.Resource, props, settings value.Map) Policy {
	f := typed.WithRole(r.Fields, model.RoleDeletionPolicy)
	if f == nil {
		return Policy{}
	}
	policy := Policy{Default: r.Lifecycle.DeletionPolicy}
	if !value.IsImported(props) { // no program has spoken yet, whatever the inputs hold
		policy.Own = model.DeletionPolicy(value.Text(props[f.Name]))
	}
	if policy.Default != model.Abandon { // a stack that is thrown away still did not make this resource
		policy.Setting = model.DeletionPolicy(value.Text(settings[DeletionPolicySetting]))
	}
	return policy
}

// Asked returns the policy that the program or its stack gives, or nothing.
func (p Policy) Asked() model.DeletionPolicy { return cmp.Or(p.Own, p.Setting) }

// Effective returns the policy that applies.
func (p Policy) Effective() model.DeletionPolicy { return cmp.Or(p.Asked(), p.Default, model.Delete) }

func (c *Checker) deletionPolicy(props value.Map) {
	f := typed.WithRole(c.Fields, model.RoleDeletionPolicy)
	if f == nil {
		return
	}
	if policy, given := props[f.Name].(string); given && !IsPolicy(policy) {
		c.fail(f.Name, "%s has to be %s", f.Name, PolicyChoices)
	}
}
