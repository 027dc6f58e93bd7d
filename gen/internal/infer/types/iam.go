package types

import (
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// iamFields makes the fields of one of an owner's IAM resources.
func iamFields(m *module, o *names.Owner, r *names.Resource) []*model.Field {
	t, policy := newTree(m, r.Key, r.Name, nil), o.Calls.Policy
	t.hasInputs = true
	properties := arguments(o.Calls.Subject, policy.Params)
	for _, p := range properties {
		p.Immutable = facts.By(rule.InPath)
	}
	properties = append(properties, policyEtag())

	const members = "such as `user:ada@example.com`, `group:admins@example.com` or " +
		"`serviceAccount:app@my-project.iam.gserviceaccount.com`."
	role := model.Field{Name: "role", Type: stringType, Required: true, Immutable: true}
	role.Doc = "The role to grant, such as `roles/viewer`."
	switch r.IAM {
	case model.IAMPolicy:
		properties = append(properties, policyData(true))
	case model.IAMBinding:
		properties = append(properties, addedProperty(role), addedProperty(model.Field{
			Name: "members", Type: model.Type{Kind: model.KindList, Elem: new(stringType)}, Required: true,
			Doc: "Everyone who has the role, " + members,
		}))
	case model.IAMMember:
		properties = append(properties, addedProperty(role), addedProperty(model.Field{
			Name: "member", Type: stringType, Required: true, Immutable: true, Doc: "Who gets the role, " + members,
		}))
	}
	if r.IAM != model.IAMPolicy && policy.HasConditions {
		properties = append(properties, policyCondition(t))
	}
	return t.top().finish(properties)
}

func policyEtag() *property {
	return addedProperty(model.Field{
		Name: "etag", Wire: "etag", Type: stringType, Output: true,
		Doc: "The version stamp of the policy as last read.",
	})
}

func policyData(required bool) *property {
	const doc = "The whole policy, as JSON."
	return addedProperty(model.Field{Name: "policyData", Type: stringType, Required: required, Doc: doc})
}

func policyCondition(t *tree) *property {
	condition := addedProperty(model.Field{
		Name: "condition", Type: model.Type{Kind: model.KindObject}, Immutable: true, Doc: "When the grant applies.",
	})
	s := typePosition{at: t.top(), property: condition}
	n := s.newObject(s.wantedName(), s.key())
	s.refer(&condition.field.Type, n)
	text := func(name, doc string, required bool) *property {
		return addedProperty(model.Field{Name: name, Wire: name, Type: stringType, Doc: doc, Required: required})
	}
	n.object.Fields = level{tree: t, depth: 1}.finish([]*property{
		text("description", "What the condition is for.", false),
		text("expression", "The condition, in the Common Expression Language.", true),
		text("title", "A short name, which tells the condition from others on the same role.", true),
	})
	return condition
}
