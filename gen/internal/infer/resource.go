package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

func (b *builder) buildResource(o *owner) {
	r, planned := o.resource, o.Resource
	life := planned.Life
	r.Lifecycle, r.ID, r.Notes, r.Beta = &life, planned.ID, planned.Notes, planned.Create.Beta
	r.Why.Exists, r.Why.ID, r.Why.Calls = planned.Shape, planned.WhyID, planned.WhyCalls
	d := described{&r.Docs, &r.Lineage, r.Why}
	b.describe(d, o, planned.Create, b.Prose.Read(cmp.Or(o.Item.Doc, planned.Create.Doc)).Doc)
	for _, given := range o.Overrides {
		b.redescribe(d, given.Value.Docs)
	}

	at := newTree(o.key, o.name, o.fieldRules, planned).top()
	var drafts []*draft
	for _, param := range planned.Params {
		drafts = append(drafts, b.resourceParam(at, param, o.Item))
	}
	for _, f := range o.Item.Fields {
		if !slices.ContainsFunc(planned.Params, func(p *plan.Param) bool { return p.Wire == f.Name }) {
			drafts = append(drafts, b.resourceField(at, f, planned))
		}
	}
	b.tieOutputs(at, drafts)
	r.Fields = b.finishFields(at, b.withConveniences(b.withDeletionPolicy(o, drafts)))
	b.fillTypes()
	o.fields = r.Fields
	life.Updates = usefulUpdates(life.Updates, r.Fields)
	r.ID.Imports = importFormats(r.ID.Format, r.Fields)
}

func (b *builder) resourceParam(at place, param *plan.Param, item *api.Schema) *draft {
	d := b.paramDraft(param)
	d.Wire, d.Unsent, d.Expand = param.Wire, param.Unsent, param.Expand
	d.InputOnly = param.Wire == "" && param.Fixed != rule.InPath
	d.Immutable, d.why.Immutable = param.Fixed != "", param.Fixed
	if param.Fixed == rule.CreateOnly && !param.Generated && at.tree.resource.MayChange(param.Field) {
		d.Immutable, d.CreateOnly, d.why.Immutable = false, true, rule.MayChange
	}
	if param.Generated {
		d.generate(rule.GeneratedName)
	}
	if item.Field(param.Wire) != nil {
		d.path = param.Wire
	}
	b.applyRules(at, d)
	return d
}

func (b *builder) resourceField(at place, f *api.Field, planned *plan.Resource) *draft {
	d := b.bodyDraft(at, f)
	if reason := planned.Outputs[f.Name]; reason != "" && !d.Output {
		d.Output, d.why.Output = true, reason
	}
	// Create is then an update, which cannot set the field, and replacing the resource would make no other.
	if existsAlready := planned.Shape == rule.Singleton || planned.Shape == rule.Adopted; existsAlready && !d.Output && d.why.Immutable == rule.ImmutableMark {
		d.Output, d.why.Output = true, rule.FixedAlready
	}
	if f.Name == "name" && planned.OptionalName {
		d.Expand, d.Required, d.Immutable, d.why.Immutable = planned.NameExpand, false, true, rule.InPath
	}
	b.applyRules(at, d)
	return d
}

// usefulUpdates leaves out the setters of fields that turned out to be no inputs.
func usefulUpdates(updates []model.Update, fields []*model.Field) []model.Update {
	isInput := func(path string) bool {
		first, _, _ := strings.Cut(path, ".")
		return slices.ContainsFunc(fields, func(f *model.Field) bool { return f.Wire == first && !f.Output })
	}
	return slices.DeleteFunc(slices.Clone(updates), func(update model.Update) bool {
		return update.Fields != nil && !slices.ContainsFunc(update.Fields, isInput)
	})
}

// importFormats lists the id, then its parameters alone, then those with each leading one that the provider can supply left out.
func importFormats(format model.Template, fields []*model.Field) []model.Template {
	formats := []model.Template{format}
	if strings.Contains(string(format), "{+") {
		return formats // nothing would show where a parameter with slashes ends
	}
	for params := format.Params(); len(params) > 0; params = params[1:] {
		if short := model.Template("{" + strings.Join(params, "}/{") + "}"); short != format {
			formats = append(formats, short)
		}
		if !slices.ContainsFunc(fields, func(f *model.Field) bool { return f.Param == params[0] && f.Setting != "" }) {
			break
		}
	}
	return formats
}
