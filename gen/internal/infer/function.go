package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// function is a lookup under one of its names.
type function struct {
	*model.Function
	key    key
	lookup *plan.Lookup
	rules  []override.Rule[override.Function]
	// current is the function under its current name; nil if this is that one.
	current *function
	// item is the type of a list's items.
	item *model.Object
	// own are the fields of its answer, when that is not the owner's item.
	own []*model.Field
}

// lookups returns the owner's lookups, that of its IAM policy included.
func (o *owner) lookups() []*plan.Lookup {
	if o.Policy == nil {
		return o.Lookups
	}
	return append(slices.Clip(o.Lookups), &plan.Lookup{
		Method: o.Policy.Method, Kind: model.GetIAMPolicy, Verb: "get", Suffix: "IamPolicy", Params: o.Policy.Params, Call: o.Policy.Get,
	})
}

func functionName(lookup *plan.Lookup, name, plural string) string {
	if lookup.Standard && lookup.Verb == "list" || lookup.Suffix == "" && lookup.Kind == model.List {
		name = plural
	}
	return lookup.Verb + cmp.Or(name+lookup.Suffix, "Resource")
}

// functionClaims makes the owner's functions, and returns their bids for names.
func (b *builder) functionClaims(o *owner) (claims []claim) {
	add := func(f *function, wanted string, given yamlfile.Pos) {
		f.Key, o.functions = f.key.own, append(o.functions, f)
		claims = append(claims, claim{
			key: f.Key, wanted: wanted, suffix: "Function", given: given, former: f.current != nil,
			rank: [2]int{len(f.lookup.Suffix), strings.Count(o.Key, ".")},
			grant: func(name string) {
				f.Name, f.Token, f.Python = name, model.Token(b.Package, b.module.Name, name), naming.Python(b.Speller.Split(name))
				b.checkLength(f.Key, name)
			},
		})
	}
	for _, lookup := range o.lookups() {
		key := o.key.with("#" + lookup.Verb + lookup.Suffix)
		names := history{current: functionName(lookup, o.name, b.plural(o))}
		f := &function{Function: &model.Function{Why: &model.Why{Name: o.history.reason()}}, key: key, lookup: lookup}
		if o.current != nil {
			if f.current = o.current.function(lookup); f.current != nil && f.current.Why.Name == o.history.reason() {
				f.rules = f.current.rules
				add(f, names.current, yamlfile.Pos{})
			}
			continue
		}
		var excluded model.Reason
		f.rules = b.Rules.Function(functionName(lookup, o.Name, o.Plural), names.current)
		for _, given := range f.rules {
			names.rename(&given.Value.Named)
			excluded = exclusion(given.Value.Exclude, given.Pos, excluded)
		}
		if excluded != "" {
			b.excluded[lookup.Call.Method] = excluded
			continue
		}
		f.Why.Name = cmp.Or(names.reason(), f.Why.Name)
		add(f, names.current, names.given)
		for _, name := range names.former {
			add(&function{Function: &model.Function{Why: &model.Why{}}, key: key.formerly(name), lookup: lookup, rules: f.rules, current: f}, name, yamlfile.Pos{})
		}
	}
	return claims
}

// function returns the current function that an owner makes of a lookup, or nil.
func (o *owner) function(lookup *plan.Lookup) *function {
	at := slices.IndexFunc(o.functions, func(f *function) bool { return f.lookup.Call == lookup.Call && f.current == nil })
	if at < 0 {
		return nil
	}
	return o.functions[at]
}

func (b *builder) buildFunction(o *owner, f *function) {
	lookup := f.lookup
	f.Kind, f.Call, f.Find, f.ID, f.Beta, f.Why.Exists = lookup.Kind, lookup.Call, lookup.Find, lookup.ID, lookup.Method.Beta, rule.Lookup
	if o.resource != nil && lookup.Result == nil {
		f.Resource = o.resource.Token
	}
	b.describeFunction(o, f)

	var rules []yamlfile.Map[override.Field]
	for _, given := range f.rules {
		rules = append(rules, given.Value.Fields)
	}
	at := newTree(f.key, f.Stem(), rules, nil).top()
	args := b.arguments(o, lookup.Params)
	for _, d := range args {
		b.applyRules(at, d)
	}
	f.Args = b.finishFields(at, args)
	for _, arg := range f.Args {
		arg.Always = false
	}
	switch {
	case lookup.Kind == model.GetIAMPolicy:
		f.own = b.finishFields(at, []*draft{policyEtag(), ownDraft(model.Field{Name: "policyData", Type: stringType, Doc: "The whole policy, as JSON."})})
	case lookup.Result != nil:
		f.own = b.answerFields(at, lookup.Result.Fields)
	case o.fields == nil:
		o.fields = b.answerFields(newTree(o.key, o.name, o.fieldRules, nil).top(), o.Item.Fields)
	}
	if lookup.Kind == model.List {
		b.addItems(at, f)
	}
}

func (b *builder) describeFunction(o *owner, f *function) {
	doc := b.Prose.Read(f.lookup.Method.Doc).Doc
	switch {
	case f.Kind == model.GetIAMPolicy:
		doc = "Reads the IAM policy of one " + b.phrase(o) + "."
	case f.Find != nil:
		doc = "Reads one " + b.phrase(o) + "."
	case f.Call.Paging != nil:
		f.Notes = []string{"It reads every page of the answer."}
	}
	d := described{&f.Docs, &f.Lineage, f.Why}
	b.describe(d, o, f.lookup.Method, doc)
	for _, given := range o.Overrides {
		d.deprecate(given.Value.Deprecated, given.Pos)
	}
	for _, given := range f.rules {
		d.deprecate(given.Value.Deprecated, given.Pos)
		b.redescribe(d, given.Value.Docs)
	}
}
