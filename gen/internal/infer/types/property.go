package types

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// property is a field of the model in the making: one field or parameter of the document at one path.
type property struct {
	facts.Verdicts
	// field has all else that is settled. The verdicts, the final name and the type go in last.
	field *model.Field
	why   model.Why
	// known is nil for a field that discogen adds.
	known   *facts.Field
	path    string // what overrides call it
	history names.History

	overrides []override.Rule[override.Field]
	// retype and typeName are what those say of the type.
	retype, typeName override.Word
}

func (p *property) isAdded() bool { return p.known == nil }

func (p *property) schema() *api.Schema { return p.known.Source.Schema }

// step is the last part of the property's path.
func (p *property) step() string { return p.path[strings.LastIndexByte(p.path, '.')+1:] }

// addedProperty is a field that discogen adds.
func addedProperty(f model.Field) *property {
	p := &property{field: &f, path: f.Name, history: names.History{Current: f.Name}}
	p.Output.Holds, p.Required.Holds, p.Immutable.Holds = f.Output, f.Required, f.Immutable
	p.why.Exists = rule.Convenience.Reason()
	return p
}

func newProperty(doc *facts.Document, known *facts.Field, path string) *property {
	source := known.Source
	p := &property{known: known, path: path, history: names.History{Current: known.Name}}
	p.field = &model.Field{Doc: known.Text.Doc, Beta: source.Beta, Sample: source.Example, Pattern: source.Pattern}
	p.field.Deprecated, p.why.Deprecated = known.Deprecation, known.Deprecated.Reason()
	p.Secret = facts.By(known.Secret)
	if source.Default != nil && doc.Conventions.DocumentDefaults {
		// It is never sent, so that the server stays free to change it.
		encoded, _ := json.Marshal(source.Default) // it was read from JSON
		p.field.Doc = prose.AddParagraph(p.field.Doc, "The API's default is "+prose.Code(string(encoded))+".")
	}
	return p
}

// bodyProperty is a field of a body, with the verdicts of the document and of the resource's calls.
func bodyProperty(at level, source *api.Field) *property {
	known, resource := at.doc().Field(source), at.tree.resource
	p := newProperty(at.doc(), known, at.pathOf(cmp.Or(known.Alias, source.Name)))
	p.field.Wire, p.field.Alias = source.Name, known.Alias
	shownOnce := resource != nil && resource.Outputs[p.path] == rule.ShownOnce
	if resource != nil {
		p.Verdicts = known.InResource(at.tree.create, at.isTop())
		if shownOnce {
			p.Output, p.Etag = facts.By(rule.ShownOnce), false
		}
		p.applyUpdates(at)
	}
	if known.MayBeSecret && !p.Secret.Holds {
		p.Secret = facts.By(known.WhySecretIn(at.holder(), shownOnce))
	}
	return p
}

// paramProperty is an input or argument that fills a parameter.
func paramProperty(doc *facts.Document, param *identity.Param) *property {
	p := newProperty(doc, doc.Field(param.Field), param.Field.Name)
	p.field.Param = param.Var
	if param.WhyImmutable == rule.InPath {
		p.Secret = facts.Verdict{} // secrets/{secret} only names one
	}
	if !param.Required {
		return p
	}
	p.Required = facts.By(cmp.Or(param.WhyImmutable, rule.RequiredFlag))
	if param.WhyImmutable == rule.CreateOnly {
		p.Required = facts.By(rule.RequiredMark)
	}
	p.field.Deprecated, p.why.Deprecated = nil, ""
	setting := strings.TrimSuffix(param.Var, "_id")
	if slices.Contains(doc.Conventions.SettingParams, setting) && !param.IsOwnName {
		p.field.Setting, p.why.Default = setting, rule.ProviderSetting.Reason()
	}
	return p
}

// generateName lets the provider make up a value, within whatever rules the description states.
func (p *property) generateName(why model.Reason) {
	p.field.AutoName, p.why.Default = &model.AutoName{}, why
	p.field.Pattern, p.field.AutoName.MaxLength = rule.NameRules(p.known.Source, p.field.Doc)
}

// precedence orders the properties of a level for naming. An override's name comes last, so that a clash
// is reported and renames nothing else.
func (p *property) precedence() int {
	switch {
	case p.history.Why().IsOverride():
		return 3
	case p.isAdded() || p.field.Param != "":
		return 0
	case p.known.Source.Name == p.history.Current:
		return 1
	}
	return 2
}

// writeVerdicts puts the verdicts in the field, but for those that others make moot.
func (p *property) writeVerdicts(at level) {
	f, isOutput := p.field, p.Output.Holds || at.inOutput
	if isOutput {
		p.refuseInputRules(at)
		p.Required, p.Immutable, p.InputOnly = facts.Verdict{}, facts.Verdict{}, false
		f.Kept, f.ServerDefault = false, false
		f.MustMatch, f.ConflictsWith, f.RequiredUnless, f.References = "", nil, nil, nil
	} else {
		f.ChangesWith = nil
	}
	if isOutput || p.Immutable.Holds {
		f.CreateOnly = false
	}
	// Nobody could write a value of a type that needs another of itself.
	if at.isShared && at.tree.module.shared[p.schema()] && p.schema().Elem == nil {
		p.Required = facts.Verdict{}
	}
	f.Output, p.why.Output = p.Output.Holds, p.Output.Why
	f.Required, p.why.Required = p.Required.Holds, p.Required.Why
	f.Immutable, p.why.Immutable = p.Immutable.Holds, p.Immutable.Why
	f.Secret, p.why.Secret = p.Secret.Holds, p.Secret.Why
	f.InputOnly, p.why.Exists = p.InputOnly, cmp.Or(p.Excluded.Why, p.why.Exists)
	if p.Etag {
		f.Role = model.RoleEtag
	}
}

// formerCopies returns the property under each name in its field's Formerly.
func (p *property) formerCopies() (copies []*property) {
	for _, name := range p.field.Formerly {
		former := new(*p)
		former.field, former.typeName = new(*p.field), override.Word{}
		former.field.Name, former.field.Lineage = name, names.Renamed(p.field.Name, p.field.Name)
		copies = append(copies, former)
	}
	return copies
}

// finish gives a named property its type, and returns its field.
func (p *property) finish(at level) *model.Field {
	f, budget := p.field, &at.tree.module.budget
	f.Python, f.Go = naming.Python(at.doc().Speller.Split(f.Name)), naming.Go(f.Name)
	switch {
	case p.isAdded():
	case p.retype.Text == "any" || budget.err != nil:
		f.Type = model.Type{Kind: model.KindAny}
	default:
		typePosition{at: at, property: p}.setType(&f.Type, p.schema())
	}
	hasZero := f.Type.Kind != model.KindObject && f.Type.Kind != model.KindAny && f.Type.Kind != model.KindUnion
	f.Always = at.isTop() && hasZero && f.Role != model.RoleText && (p.isAdded() || !p.known.Source.Nullable)
	budget.addMember(f.Name, f.Doc)
	if p.why != (model.Why{}) {
		f.Why = new(p.why)
	}
	return f
}
