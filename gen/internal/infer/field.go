package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/prose"
)

// draft is a field that has its verdicts, and still lacks its final name and its type.
type draft struct {
	*model.Field
	source   *api.Field // nil for a field that discogen adds
	path     string     // what overrides call it
	history  history
	why      model.Why
	rules    []override.Rule[override.Field]
	excluded bool
	// retype and typeName are an override's word on the type.
	retype, typeName override.Word
}

// facts is what a field's description says wherever the field is used. Many are used hundreds of times.
type facts struct {
	text                          prose.Text
	name                          string
	words                         naming.Words
	vague                         bool // what holds it may show it to be secret
	immutable, secret, deprecated model.Reason
	deprecation                   *model.Deprecation
	// These bear on updates: see package rule.
	capacity, stamp, serverDefault bool
	mirrored                       string
}

func (in *inference) factsOf(f *api.Field) *facts {
	if known := in.facts[f]; known != nil {
		return known
	}
	words := in.tools.Speller.Split(cmp.Or(f.Alias, f.Name)).Or("field")
	text := in.tools.Prose.Read(f.Doc)
	found := &facts{
		text: text, name: words.Camel(), words: words, vague: rule.MayBeSecretIn(f, words),
		immutable: rule.WhyImmutable(text), secret: rule.WhySecret(f, words, text), deprecated: rule.WhyDeprecated(f, text),
	}
	found.capacity, found.stamp = rule.IsCapacity(f, words), rule.ChangesWithAnyUpdate(words)
	found.serverDefault = rule.HasServerDefault(f, text)
	if input := rule.MirroredInput(words); input != nil {
		found.mirrored = input.Camel()
	}
	if found.deprecated != "" {
		found.deprecation = &model.Deprecation{Message: prose.DeprecationMessage(text.Doc)}
	}
	in.facts[f] = found
	return found
}

func (b *builder) newDraft(f *api.Field, path string) *draft {
	facts := b.factsOf(f)
	d := &draft{source: f, path: path, history: history{current: facts.name}}
	d.Field = &model.Field{Doc: facts.text.Doc, Beta: f.Beta, Secret: facts.secret != "", Sample: f.Example, Pattern: f.Pattern}
	if !b.module.Google {
		d.Doc = withServerDefault(d.Doc, f.Default)
	}
	d.Deprecated, d.why.Deprecated, d.why.Secret = facts.deprecation, facts.deprecated, facts.secret
	return d
}

// bodyDraft judges a field of a body.
func (b *builder) bodyDraft(at place, f *api.Field) *draft {
	d, facts := b.newDraft(f, at.child(cmp.Or(f.Alias, f.Name))), b.factsOf(f)
	d.Wire, d.Alias = f.Name, f.Alias
	planned := at.tree.resource
	once := planned != nil && planned.Outputs[d.path] == rule.ShownOnce
	if facts.vague && !d.Secret {
		d.why.Secret = rule.WhySecretIn(b.holderName(at), f, facts.words, facts.text, once)
		d.Secret = d.why.Secret != ""
	}
	if planned == nil {
		return d
	}
	d.why.Output = rule.WhyOutput(f, facts.text, at.isTop() && b.module.Google)
	if once {
		d.why.Output = rule.ShownOnce
	}
	d.why.Required = rule.WhyRequired(f, facts.text, planned.Create.ID)
	d.why.Immutable = facts.immutable
	if d.why.Immutable == "" && at.partlyReached && planned.Reach(d.path) == plan.Unreached {
		d.why.Immutable = rule.NoUpdate
	}
	d.Output, d.Required, d.Immutable = d.why.Output != "", d.why.Required != "", d.why.Immutable != ""
	d.InputOnly = f.WriteOnly || facts.text.Marks.Has(prose.InputOnly)
	if d.why.Output == rule.Etag {
		d.Role = model.RoleEtag
	}
	judgeUpdates(at, d, facts)
	return d
}

// holderName names, in the singular, the field or collection that holds a place's fields. No override changes it.
func (b *builder) holderName(at place) naming.Words {
	path := cmp.Or(at.path, at.tree.key.current)
	path = strings.TrimSuffix(strings.TrimSuffix(path, "#get"), "#list")
	return b.Speller.Singular(b.Speller.Split(path[strings.LastIndexAny(path, ".#/")+1:]).Or("holder"))
}

// paramDraft makes an input or argument of a parameter.
func (b *builder) paramDraft(param *plan.Param) *draft {
	d := b.newDraft(param.Field, param.Field.Name)
	d.Param, d.Required = param.Var, param.Required
	if param.Fixed == rule.InPath {
		d.Secret, d.why.Secret = false, "" // secrets/{secret} names one
	}
	if d.Required {
		d.why.Required, d.Deprecated, d.why.Deprecated = cmp.Or(param.Fixed, rule.RequiredFlag), nil, ""
	}
	if d.why.Required == rule.CreateOnly {
		d.why.Required = rule.RequiredMark
	}
	if setting := strings.TrimSuffix(param.Var, "_id"); b.module.Google && d.Required && slices.Contains(placeSettings, setting) && !param.Generated {
		d.Setting, d.why.Default = setting, rule.ProviderSetting
	}
	return d
}

// arguments makes fields of the parameters that name an existing thing. They follow the names and
// defaults that overrides give the resource's inputs.
func (b *builder) arguments(o *owner, params []*plan.Param) []*draft {
	drafts := make([]*draft, len(params))
	for i, param := range params {
		d := b.paramDraft(param)
		if param.Fixed != "" && param.Field.Schema.Kind == api.String {
			for _, given := range b.Rules.Field(o.fieldRules, d.path) {
				part := *given
				part.Value = override.Field{Named: given.Value.Named, DefaultFrom: given.Value.DefaultFrom}
				part.Value.Docs = nil // an input's description does not fit an argument
				b.applyNaming(d, &part)
			}
		}
		drafts[i] = d
	}
	return drafts
}

// generate lets the provider make up a value, within whatever rules the description states.
func (d *draft) generate(reason model.Reason) {
	d.AutoName, d.why.Default = &model.AutoName{}, reason
	d.Pattern, d.AutoName.MaxLength = rule.NameRules(d.source, d.Doc)
}

// bodyFields makes the fields of an object or an answer.
func (b *builder) bodyFields(at place, sources []*api.Field) []*model.Field {
	drafts := make([]*draft, len(sources))
	for i, f := range sources {
		drafts[i] = b.bodyDraft(at, f)
		b.applyRules(at, drafts[i])
	}
	return b.finishFields(at, drafts)
}

// finishFields names a list of fields, gives each its type, and adds a copy under each former name.
func (b *builder) finishFields(at place, drafts []*draft) []*model.Field {
	drafts = slices.DeleteFunc(drafts, func(d *draft) bool { return d.excluded })
	b.tieMirrors(drafts)
	names := b.nameFields(at, drafts)
	fields := make([]*model.Field, 0, len(drafts))
	for _, d := range drafts {
		b.settleVerdicts(at, d)
		for _, name := range d.history.former {
			if names.Holder(name) == "" && !naming.IsReservedField(name, at.isTop()) {
				names.Claim(d.path, name, "")
				d.Formerly = append(d.Formerly, name)
			}
		}
		// The field itself goes first, so that it names a type which it shares with its copies.
		unfinished := *d.Field
		fields = append(fields, b.finishField(at, d))
		for _, name := range d.Formerly {
			former, field := *d, unfinished
			former.Field, former.typeName = &field, override.Word{}
			field.Name, field.Lineage = name, renamed(d.Name, d.Name)
			fields = append(fields, b.finishField(at.under(name), &former))
		}
	}
	sortFields(fields)
	return fields
}

// settleVerdicts drops the verdicts that others make moot.
func (b *builder) settleVerdicts(at place, d *draft) {
	if d.Output || at.output {
		d.Required, d.Immutable, d.InputOnly = false, false, false
		d.CreateOnly, d.Kept, d.ServerDefault = false, false, false
		d.why.Required, d.why.Immutable = "", ""
	} else {
		d.ChangesWith = nil
	}
	if d.Immutable {
		d.CreateOnly, d.Kept, d.ServerDefault = false, false, false
	}
	// Nobody could write a value of a type that needs another of itself.
	if at.shared && d.source != nil && b.shared[d.source.Schema] && d.source.Schema.Elem == nil {
		d.Required, d.why.Required = false, ""
	}
}

func (b *builder) finishField(at place, d *draft) *model.Field {
	d.Python, d.Go = naming.Python(b.Speller.Split(d.Name)), naming.Go(d.Name)
	if d.source != nil {
		b.setType(at, d)
	}
	if at.isTop() {
		kind := d.Type.Kind
		d.Always = kind != model.KindObject && kind != model.KindAny && kind != model.KindUnion && (d.source == nil || !d.source.Nullable)
	}
	b.countMember(d.Name, d.Doc)
	if d.why != (model.Why{}) {
		d.Why = new(d.why)
	}
	return d.Field
}

func sortFields(fields []*model.Field) {
	slices.SortFunc(fields, func(x, y *model.Field) int { return cmp.Compare(x.Name, y.Name) })
}
