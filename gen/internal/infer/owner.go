package infer

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// owner is a subject under one of its names, with everything that is made of it.
type owner struct {
	*plan.Subject
	key     key
	history history
	name    string
	// current is the owner under the subject's current name; nil if this is that one.
	current *owner
	// variants are the subject under each of its names, the current one first.
	variants   []*owner
	fieldRules []yamlfile.Map[override.Field]

	resource  *model.Resource
	iam       []*model.Resource
	functions []*function
	// fields are those of the resource, or of the item that the standard lookups give.
	fields []*model.Field
}

// chooseOwners makes an owner of each subject that no override leaves out, and one more for each former name.
func (b *builder) chooseOwners() {
	for _, subject := range b.plan.Subjects {
		current := &owner{Subject: subject, key: key{subject.Key, subject.Key}, history: history{current: subject.Name}}
		var excluded model.Reason
		for _, rule := range subject.Overrides {
			current.history.rename(&rule.Value.Named)
			current.fieldRules = append(current.fieldRules, rule.Value.Fields)
			excluded = exclusion(rule.Value.Exclude, rule.Pos, excluded)
			if rule.Value.HoldsData != nil && subject.Resource == nil && !override.IsPattern(rule.Key) {
				b.Rules.Failf(rule.Pos, "%s: holdsData needs a resource, and this has only lookups or IAM", rule.Key)
			}
		}
		if excluded != "" {
			b.excludeSubject(subject, excluded)
			continue
		}
		current.name = current.history.current
		variants := []*owner{current}
		for _, name := range current.history.former {
			former := *current
			former.key, former.name, former.current = current.key.formerly(name), name, current
			variants = append(variants, &former)
		}
		for _, o := range variants {
			o.variants = variants
		}
		b.owners = append(b.owners, variants...)
	}
}

// exclusion is the reason for leaving something out after one more rule; it is empty to keep it.
func exclusion(exclude *bool, pos yamlfile.Pos, before model.Reason) model.Reason {
	switch {
	case exclude == nil:
		return before
	case *exclude:
		return override.Reason(pos)
	}
	return ""
}

func (b *builder) plural(o *owner) string {
	if o.name == o.Name {
		return o.Plural
	}
	return b.Speller.Plural(b.Speller.Split(o.name)).Pascal()
}

// phrase is what prose calls the owner: "key ring".
func (b *builder) phrase(o *owner) string {
	return b.Speller.Split(o.variants[0].name).Or("resource").Phrase()
}

// resources returns the owner's resource and its IAM resources.
func (o *owner) resources() []*model.Resource {
	if o.resource == nil {
		return o.iam
	}
	return slices.Concat([]*model.Resource{o.resource}, o.iam)
}

// buildOwner makes the fields, and the still nameless types, of all that an owner has.
func (b *builder) buildOwner(o *owner) {
	if o.resource != nil {
		b.buildResource(o)
	}
	for _, r := range o.iam {
		b.buildIAM(o, r)
	}
	for _, f := range o.functions {
		b.buildFunction(o, f)
	}
}

// finishOwner does what needs every name, and adds what the owner has to the module.
func (b *builder) finishOwner(o *owner) {
	for i, r := range o.resources() {
		for _, given := range o.Overrides {
			described{&r.Docs, &r.Lineage, r.Why}.deprecate(given.Value.Deprecated, given.Pos)
		}
		b.linkResource(o, i)
		b.module.Resources = append(b.module.Resources, r)
	}
	for _, f := range o.functions {
		b.finishFunction(o, f)
		b.module.Functions = append(b.module.Functions, f.Function)
	}
}

// linkResource ties an owner's i-th resource to the same resource under its other names.
func (b *builder) linkResource(o *owner, i int) {
	r, current := o.resources()[i], o.variants[0].resources()[i]
	currentToken := model.Token(b.Package, b.moduleName.current, current.Name)
	for _, module := range append([]string{b.moduleName.current}, b.moduleName.former...) {
		for _, variant := range o.variants {
			if token := model.Token(b.Package, module, variant.resources()[i].Name); token != r.Token && token != currentToken {
				r.Aliases = append(r.Aliases, token)
			}
		}
	}
	if r.Token != currentToken {
		r.Lineage = renamed(currentToken, b.moduleName.current+"."+current.Name)
		return
	}
	for _, variant := range o.variants[1:] {
		r.Formerly = append(r.Formerly, variant.resources()[i].Name)
	}
}
