package iam

import (
	"context"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Delete takes the resource's part out of the policy, but for what the others declare too. When a
// grant is renamed or replaced, the engine makes the new resource first and then deletes the old one.
func (m Manager) Delete(ctx context.Context, old plan.State, others []plan.Declared) error {
	p, err := m.locate(old.ID, old.Inputs)
	if err != nil {
		return err
	}
	same, maybe := m.onSameOwner(p, others)
	if slices.ContainsFunc(same, func(other plan.Declared) bool { return other.Resource.IAM.Kind == model.IAMPolicy }) {
		return nil // that one says what the whole policy is
	}
	if m.Resource.IAM.Kind == model.IAMPolicy && m.Resource.IAM.Root {
		m.Warn("the policy of " + m.owner(p) + " stays as it is, since emptying it would lock everyone out")
		return nil
	}
	var taken value.Map // the policy before the deletion
	_, err = m.edit(ctx, p, func(policy value.Map) error {
		taken = value.CloneMap(policy)
		if err := p.complete(policy); err != nil {
			return err
		}
		m.revoke(policy, p, old.Inputs)
		for _, other := range same {
			restore(policy, taken, other.Inputs)
		}
		return nil
	})
	// Only the server knows whether a number and a name are one owner, so these are put back afterwards.
	for _, other := range maybe {
		if err == nil {
			_, err = m.edit(ctx, m.of(other).declared(other.Inputs), func(policy value.Map) error {
				restore(policy, taken, other.Inputs)
				return nil
			})
		}
	}
	if rest.IsNotFound(err) {
		return nil
	}
	return err
}

// revoke takes away what the resource grants. A member that someone else has added to a binding stays.
func (m Manager) revoke(policy value.Map, p part, declared value.Map) {
	if m.Resource.IAM.Kind == model.IAMPolicy {
		overwrite(policy, nil)
		return
	}
	own := memberSet(append(value.Texts(declared["members"]), p.member))
	p.grant.set(policy, slices.DeleteFunc(p.grant.members(policy), func(member string) bool {
		return slices.Contains(own, fold(member))
	}))
}

// restore puts back those grants of an earlier policy that some inputs declare.
func restore(policy, earlier, declared value.Map) {
	bindings := []any{declared}
	if whole, err := parsePolicy(declared["policyData"]); err == nil {
		bindings = value.AsList(whole["bindings"])
	}
	for _, binding := range bindings {
		g := grantOf(binding)
		wanted := memberSet(append(value.Texts(value.At(binding, "members")), value.Text(value.At(binding, "member"))))
		for _, member := range g.members(earlier) {
			if slices.Contains(wanted, fold(member)) {
				g.add(policy, member)
			}
		}
	}
}

// onSameOwner returns the IAM resources that edit the same policy, and those that may.
func (m Manager) onSameOwner(p part, others []plan.Declared) (same, maybe []plan.Declared) {
	for _, other := range others {
		if other.Resource.IAM == nil || other.Resource.IAM.Get.Method != m.Resource.IAM.Get.Method {
			continue
		}
		switch q := m.of(other).declared(other.Inputs); {
		case m.owner(q) == m.owner(p):
			same = append(same, other)
		case p.mayHaveOwnerOf(q):
			maybe = append(maybe, other)
		}
	}
	return same, maybe
}

func (m Manager) of(other plan.Declared) Manager {
	m.Resource = other.Resource
	return m
}
