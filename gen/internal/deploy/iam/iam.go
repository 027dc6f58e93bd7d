// Package iam manages the resources that edit an IAM policy: the whole of it, one binding, or one member.
package iam

import (
	"context"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/inputs"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Manager runs the steps of one IAM resource.
type Manager struct {
	Resource *model.Resource
	Types    typed.Types
	Client   *rest.Client
	Settings value.Map
	Warn     func(message string)
}

// Check finds the faults in inputs that their types do not show.
func Check(resource *model.Resource, desired value.Map) []inputs.Failure {
	if data, known := desired["policyData"].(string); known && resource.IAM.Kind == model.IAMPolicy {
		if err := checkPolicy(data); err != nil {
			return []inputs.Failure{{Path: "policyData", Reason: err.Error()}}
		}
	}
	return nil
}

// Diff plans the step from a state to checked inputs.
func (m Manager) Diff(old plan.State, desired value.Map) (plan.Plan, error) {
	was, now := m.declared(old.Inputs), m.declared(desired)
	planned := plan.Plan{DeleteFirst: was.mayBe(now)}
	for f := range typed.Current(m.Resource.Fields) {
		before, after := old.Inputs[f.Name], desired[f.Name]
		same, replace := true, true
		switch {
		case f.Output:
		case f.Name == "policyData":
			same, replace = samePolicy(before, after), false
		case f.Name == "members":
			same, replace = sameMembers(value.Texts(before), value.Texts(after)), false
		case f.Name == "member":
			same = fold(was.member) == fold(now.member)
		case f.Name == "condition":
			same = was.grant.condition == now.grant.condition
		case f.Name == "role":
			same = was.grant.role == now.grant.role
		default:
			same = value.Text(was.params[f.Param]) == value.Text(now.params[f.Param])
		}
		if !same || value.Contains[value.Unknown](after) {
			planned.Changes = append(planned.Changes,
				plan.Change{Path: f.Name, Names: []string{f.Name}, Kind: plan.KindOf(before, after), Replace: replace})
		}
	}
	return planned, nil
}

// Preview returns the outputs to expect.
func (m Manager) Preview(_ plan.State, desired value.Map) (value.Map, error) {
	return m.outputs(desired, value.Map{"etag": value.Unknown{}}), nil
}

func (m Manager) outputs(props, policy value.Map) value.Map {
	outputs := value.Map{}
	for f := range typed.Current(m.Resource.Fields) {
		value.Set(outputs, f.Name, props[f.Name])
	}
	value.Set(outputs, "etag", policy["etag"])
	return m.Types.FillZeros(m.Resource.Fields, outputs)
}

// Create writes the resource's part of the policy.
func (m Manager) Create(ctx context.Context, desired value.Map) (plan.State, error) {
	p := m.declared(desired)
	policy, err := m.edit(ctx, p, func(policy value.Map) error {
		switch m.Resource.IAM.Kind {
		case model.IAMPolicy:
			declared, err := parsePolicy(desired["policyData"])
			overwrite(policy, declared)
			return err
		case model.IAMBinding:
			p.grant.set(policy, value.Texts(desired["members"]))
		case model.IAMMember:
			p.grant.add(policy, p.member)
		}
		return nil
	})
	if err != nil {
		return plan.State{}, err
	}
	return plan.State{ID: m.id(p), Inputs: desired, Outputs: m.outputs(desired, policy)}, nil
}

// Update is Create again.
func (m Manager) Update(ctx context.Context, _ plan.State, desired value.Map) (plan.State, error) {
	return m.Create(ctx, desired)
}

// Read refreshes a state or, if that has no inputs, imports the resource.
func (m Manager) Read(ctx context.Context, old plan.State) (plan.State, error) {
	p, err := m.locate(old.ID, old.Inputs)
	if err != nil {
		return plan.State{}, err
	}
	policy, err := m.get(ctx, p)
	if rest.IsNotFound(err) {
		return plan.State{}, nil
	} else if err != nil {
		return plan.State{}, err
	}
	if err := p.complete(policy); err != nil {
		return plan.State{}, err
	}
	props := value.Merge(old.Inputs, ident.Properties(m.Resource.Fields, p.params, old.Inputs))
	kind, members := m.Resource.IAM.Kind, p.grant.members(policy)
	switch {
	case kind == model.IAMPolicy && !samePolicy(props["policyData"], PolicyData(policy)):
		props["policyData"] = PolicyData(policy)
	case kind == model.IAMBinding && len(members) == 0 && len(old.Inputs) == 0:
		return plan.State{}, nil
	case kind == model.IAMBinding && !sameMembers(value.Texts(props["members"]), members):
		props["members"] = value.List(members)
	case kind == model.IAMMember && !slices.Contains(memberSet(members), fold(p.member)):
		return plan.State{}, nil
	case kind == model.IAMMember:
		props["member"] = p.member
	}
	if kind != model.IAMPolicy {
		props["role"] = p.grant.role
		value.Set(props, "condition", p.grant.condition.object())
	}
	return plan.State{ID: m.id(p), Inputs: props, Outputs: m.outputs(props, policy)}, nil
}

func overwrite(policy, with value.Map) {
	policy["bindings"] = append([]any{}, value.AsList(with["bindings"])...)
	value.Set(policy, "auditConfigs", with["auditConfigs"])
}
