package types

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/loss"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// resourceFields makes the fields of an owner's own resource, and their types.
func resourceFields(m *module, o *names.Owner, onDelete loss.Verdict) []*model.Field {
	s, resource := o.Calls.Subject, o.Calls.Resource
	t := newTree(m, o.Key, o.Name, s.FieldRules())
	t.create, t.resource, t.hasInputs = s.Create, resource, true
	at := t.top()

	var properties []*property
	for _, param := range resource.Params {
		properties = append(properties, resourceParam(at, param))
	}
	for _, source := range resource.Item.Fields {
		isSameInput := func(param *identity.Param) bool { return param.Wire == source.Name }
		if !slices.ContainsFunc(resource.Params, isSameInput) {
			properties = append(properties, resourceProperty(at, s, source))
		}
	}
	for _, p := range properties {
		p.applyOverrides(at)
		if p.field.Wire != "" && !p.Output.Holds && !p.Excluded.Holds {
			t.inputs = append(t.inputs, &api.Field{Name: p.field.Wire, Schema: p.schema()})
		}
	}
	for _, p := range properties {
		p.applyChangesWith(at)
	}
	for _, option := range calls.Options(s) {
		properties = append(properties, addedProperty(model.Field{
			Name: option.Key, Type: model.Type{Kind: model.KindBoolean}, Doc: prose.Unwrap(option.Value),
		}))
	}
	properties = withDeletionPolicy(o.Calls, onDelete, properties)
	if m.doc.Conventions.DefaultLabels {
		properties = withLabels(properties)
	}
	fields := at.finish(properties)
	m.fillNodes()
	return fields
}

// resourceParam is an input that goes outside the body, or there as well.
func resourceParam(at level, param *identity.Param) *property {
	resource, p := at.tree.resource, paramProperty(at.doc(), param)
	p.path = cmp.Or(param.Wire, p.path)
	p.field.Wire, p.field.Unsent, p.field.Expand = param.Wire, param.Unsent, param.Expand
	p.InputOnly = param.Wire == "" && param.WhyImmutable != rule.InPath
	mayChange := param.WhyImmutable == rule.CreateOnly && !param.IsOwnName && resource.MayChange(param.Field)
	if !param.IsRenamable || resource.ID.Moves == nil {
		p.forbidChange(param.WhyImmutable, mayChange)
	}
	if param.IsOwnName {
		p.generateName(rule.GeneratedName.Reason())
	}
	return p
}

// resourceProperty is a top-level field of the body, with what follows for it from the resource's id and create.
func resourceProperty(at level, s *classify.Subject, source *api.Field) *property {
	resource, p := at.tree.resource, bodyProperty(at, source)
	switch {
	case p.Output.Holds:
	case resource.Outputs[source.Name] != "":
		p.Output = facts.By(resource.Outputs[source.Name])
	case s.FoundBy(rule.Singleton, rule.Adopted) && p.Immutable.Why.Rule() == rule.ImmutableMark:
		// Create is an update, which cannot set the field, and replacing the resource would make no other.
		p.Output = facts.By(rule.FixedAlready)
	}
	if moves := resource.ID.Moves; moves != nil && moves.Wire == source.Name && p.Output.Holds {
		p.field.ChangesWith = resource.MadeFrom
	}
	if source.Name == "name" && resource.OptionalName {
		p.field.Expand, p.Required.Holds, p.Immutable = resource.NameExpand, false, facts.By(rule.InPath)
	}
	return p
}

const labelsNote = "Only the labels set here are managed: those that others put on the resource stay. " +
	"`effectiveLabels` has them all."

// withLabels marks the input labels, if there is one, and adds the outputs that Pulumi's users expect beside it.
func withLabels(properties []*property) []*property {
	at := slices.IndexFunc(properties, func(p *property) bool {
		isInput := p.field.Wire == "labels" && !p.Output.Holds && !p.Excluded.Holds
		return isInput && p.schema().Kind == api.Map && p.schema().Elem.Kind == api.String
	})
	if at < 0 {
		return properties
	}
	labels := properties[at].field
	labels.Role, labels.Doc = model.RoleLabels, prose.AddParagraph(labels.Doc, labelsNote)
	return append(properties,
		addedProperty(model.Field{
			Name: "effectiveLabels", Role: model.RoleEffectiveLabels, Type: stringMap(), Output: true,
			Doc: "Every label on the resource, whoever set it.",
		}),
		addedProperty(model.Field{
			Name: "pulumiLabels", Role: model.RolePulumiLabels, Type: stringMap(), Output: true,
			Doc: "The labels that Pulumi manages: the resource's own, over the provider's `defaultLabels`.",
		}))
}

// withDeletionPolicy adds the input by which a program says what deleting the resource does.
func withDeletionPolicy(set *calls.Set, verdict loss.Verdict, properties []*property) []*property {
	name := loss.PolicyInput
	hasName := func(p *property) bool {
		return strings.EqualFold(p.history.Current, name) || slices.Contains(p.history.Former, name)
	}
	switch {
	case set.Subject.Doc.Conventions.AlwaysDeletionPolicy: // a field of the API's gives way to it
	case !verdict.HoldsData && verdict.Policy == "":
		return properties
	case loss.PolicyKey(set) != name || slices.ContainsFunc(properties, hasName):
		name = loss.SparePolicyInput
	}
	input := model.Field{Name: name, Role: model.RoleDeletionPolicy, Type: stringType, Doc: verdict.InputDoc()}
	return append(properties, addedProperty(input))
}
