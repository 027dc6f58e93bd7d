package infer

import (
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// iamScope says, for each kind of IAM resource, what it overwrites and what follows the owner in its id.
var iamScope = map[model.IAMKind]struct{ doc, id string }{
	model.IAMPolicy: {doc: "It overwrites everything: any binding that it does not list is removed. " +
		"Do not use it together with a binding or a member of the same policy."},
	model.IAMBinding: {id: " {role}", doc: "It overwrites one role: other members lose that role, and other roles stay as they are. " +
		"Do not use it together with a member of the same role."},
	model.IAMMember: {id: " {role} {member}", doc: "It overwrites nothing: it adds one member to one role, and keeps all others."},
}

func (o *owner) iamKey(kind model.IAMKind) key { return o.key.with("#" + string(kind)) }

func (b *builder) buildIAM(o *owner, r *model.Resource) {
	policy, kind := o.Policy, r.IAM.Kind
	r.IAM.Of, r.IAM.Get, r.IAM.Set, r.Beta, r.Why.Exists = policy.Of, policy.Get, policy.Set, policy.Method.Beta, rule.IAMPolicy
	if o.resource != nil {
		r.IAM.Owner = o.resource.Token
	}
	subject := map[model.IAMKind]string{model.IAMPolicy: "The", model.IAMBinding: "One role in the", model.IAMMember: "One grant in the"}[kind]
	b.describe(described{&r.Docs, &r.Lineage, r.Why}, o, policy.Method, subject+" IAM policy of one "+b.phrase(o)+". "+iamScope[kind].doc)

	tree := newTree(o.iamKey(kind), r.Name, nil, nil)
	tree.hasInputs = true
	drafts := b.arguments(o, policy.Params)
	for _, d := range drafts {
		d.Immutable, d.why.Immutable = true, rule.InPath
	}
	drafts = append(drafts, policyEtag())
	if kind == model.IAMPolicy {
		r.IAM.Set, r.IAM.Root = policy.SetAll, policy.Root
		if policy.Root {
			r.Notes = []string{"Deleting this resource leaves the policy as it is, since an empty one would lock everyone out."}
		}
		drafts = append(drafts, ownDraft(model.Field{Name: "policyData", Type: stringType, Required: true, Doc: "The whole policy, as JSON."}))
	} else {
		drafts = append(drafts, b.grantDrafts(tree, kind, policy.HasConditions)...)
	}
	r.Fields = b.finishFields(tree.top(), drafts)

	r.ID.Format = policy.Of + model.Template(iamScope[kind].id)
	for _, format := range importFormats(policy.Of, r.Fields) {
		r.ID.Imports = append(r.ID.Imports, format+model.Template(iamScope[kind].id))
	}
	if kind != model.IAMPolicy && policy.HasConditions {
		r.Notes = []string{"To import one that has a condition, add a space and the condition's title to its id."}
	}
}

func policyEtag() *draft {
	return ownDraft(model.Field{Name: "etag", Wire: "etag", Type: stringType, Output: true, Doc: "The version stamp of the policy as last read."})
}

const memberForms = "such as `user:ada@example.com`, `group:admins@example.com` or `serviceAccount:app@my-project.iam.gserviceaccount.com`."

// grantDrafts are the inputs of a binding or member.
func (b *builder) grantDrafts(tree *tree, kind model.IAMKind, hasConditions bool) []*draft {
	role := model.Field{Name: "role", Type: stringType, Required: true, Immutable: true, Doc: "The role to grant, such as `roles/viewer`."}
	who := model.Field{Name: "member", Type: stringType, Required: true, Immutable: true, Doc: "Who gets the role, " + memberForms}
	if kind == model.IAMBinding {
		who = model.Field{Name: "members", Required: true, Doc: "Everyone who has the role, " + memberForms}
		who.Type = model.Type{Kind: model.KindList, Elem: new(stringType)}
	}
	drafts := []*draft{ownDraft(role), ownDraft(who)}
	if !hasConditions {
		return drafts
	}
	condition := ownDraft(model.Field{Name: "condition", Type: model.Type{Kind: model.KindObject}, Immutable: true, Doc: "When the grant applies."})
	t := typing{builder: b, at: tree.top(), draft: condition}
	node := t.newNode(t.typeName(), t.key(), "Type")
	t.use(node, &condition.Type)
	text := func(name, doc string, required bool) *draft {
		return ownDraft(model.Field{Name: name, Wire: name, Type: stringType, Doc: doc, Required: required})
	}
	node.object = &model.Object{Key: node.key, Input: true, Fields: b.finishFields(place{tree: tree, depth: 1}, []*draft{
		text("description", "What the condition is for.", false),
		text("expression", "The condition, in the Common Expression Language.", true),
		text("title", "A short name, which tells the condition from others on the same role.", true),
	})}
	return append(drafts, condition)
}
