package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// claim is one thing's bid for a name.
type claim struct {
	key, wanted string
	suffix      string // what it adds to the name if it loses
	helpers     []model.Helper
	given       yamlfile.Pos // where an override gave the name, if one did
	former      bool
	// rank orders claims: shorter paths, then what is in no list.
	rank  [2]int
	grant func(name string)
}

// settle grants claims in a fixed order. A name that the last release gave goes to its owner again.
func (b *builder) settle(table *naming.Table, claims []claim) {
	released := func(c *claim) string {
		name := b.Released[c.key]
		if rest, ok := strings.CutPrefix(name, c.wanted); ok && (rest == "" || strings.TrimRight(rest, "0123456789") == c.suffix) {
			return name
		}
		return ""
	}
	tier := func(c *claim) int {
		switch {
		case released(c) != "":
			return 0
		case c.former:
			return 3
		case c.given.File != "":
			return 2 // after the inferred names, so that a clash is reported and renames nothing else
		}
		return 1
	}
	tiers := make([][]*claim, 4)
	for i := range claims {
		at := tier(&claims[i])
		tiers[at] = append(tiers[at], &claims[i])
	}
	for _, claims := range tiers {
		slices.SortFunc(claims, func(x, y *claim) int { return cmp.Or(slices.Compare(x.rank[:], y.rank[:]), cmp.Compare(x.key, y.key)) })
		for _, c := range claims {
			name, rival := table.Claim(c.key, cmp.Or(released(c), c.wanted), c.suffix, c.helpers...)
			if name != c.wanted {
				b.clash(c.key, c.wanted, name, cmp.Or(rival, table.Holder(c.wanted), "the last release"), c.given)
			}
			c.grant(name)
		}
	}
}

// clash records a name that gave way. If an override asked for that name, it is the override's fault.
func (b *builder) clash(subject, wanted, got, rival string, given yamlfile.Pos) {
	if given.File != "" {
		b.Rules.Failf(given, "the name %s is taken by %s", wanted, rival)
	}
	b.module.Clashes = append(b.module.Clashes, model.Clash{Subject: subject, Wanted: wanted, Got: got, Cause: "taken by " + rival})
}

// nameOwners names the resources and functions, then their helpers. Those come before every type.
func (b *builder) nameOwners() {
	b.names = naming.NewTable(16 * len(b.API.Schemas))
	functions := naming.NewTable(0)
	for _, name := range naming.ReservedClasses {
		b.names.Claim("a language or file system", name, "")
	}
	defer b.holdReleasedTypes()()
	var claims []claim
	for _, o := range b.owners {
		claims = append(claims, b.resourceClaims(o)...)
	}
	b.settle(b.names, claims)
	claims = nil
	for _, o := range b.owners {
		if o.resource != nil {
			o.name = o.resource.Name
		}
		for _, r := range o.resources() {
			functions.Claim(r.Key, r.Name, "") // a function's file lies beside the resources' files
			b.claimHelpers(&r.Symbols, r.Key, r.Name, model.ResourceHelpers)
		}
		claims = append(claims, b.functionClaims(o)...)
	}
	b.settle(functions, claims)
	for _, o := range b.owners {
		for _, f := range o.functions {
			b.nameInGo(f.Function)
		}
	}
	for _, o := range b.owners {
		for _, f := range o.functions {
			b.claimFunctionHelpers(functions, f.Function)
		}
		for _, r := range o.resources() {
			b.claimHelpers(&r.Symbols, r.Key, r.Name, model.CollectionHelpers)
		}
		if o.resource == nil && b.names.Holder(o.name+"State") == "" {
			// Its state enum is then called the same on the day that it gains a create.
			b.names.Claim("a helper of "+o.key.own, o.name+"State", "")
		}
	}
}

// holdReleasedTypes keeps the names of the last release's types from new resources and their helpers.
func (b *builder) holdReleasedTypes() (letGo func()) {
	const holder = "a type of the last release"
	var held []string
	for key, name := range b.Released {
		if strings.Contains(key, "/") && b.names.Holder(name) == "" {
			b.names.Claim(holder, name, "")
			held = append(held, name)
		}
	}
	return func() {
		for _, name := range held {
			b.names.Release(holder, name)
		}
	}
}

var iamKinds = []model.IAMKind{model.IAMPolicy, model.IAMBinding, model.IAMMember}

func (b *builder) resourceClaims(o *owner) (claims []claim) {
	add := func(r *model.Resource, wanted string, given yamlfile.Pos, order int) {
		claims = append(claims, claim{
			key: r.Key, wanted: wanted, suffix: "Resource", given: given, former: o.current != nil,
			rank: [2]int{order, strings.Count(o.Key, ".")},
			grant: func(name string) {
				r.Name, r.Token, r.Python = name, model.Token(b.Package, b.module.Name, name), naming.Python(b.Speller.Split(name))
				if b.checkLength(r.Key, name); name != wanted {
					r.Why.Name = rule.NameClash
				}
			},
		})
	}
	if o.Resource != nil {
		o.resource = &model.Resource{Key: o.key.own, Why: &model.Why{Name: o.history.reason()}}
		given := o.history.given
		if o.current != nil {
			given = yamlfile.Pos{}
		}
		add(o.resource, cmp.Or(o.name, "Resource"), given, 0)
	}
	if o.Policy != nil {
		for _, kind := range iamKinds {
			suffix := "Iam" + naming.Upper(string(kind))
			r := &model.Resource{Key: o.iamKey(kind).own, IAM: &model.IAM{Kind: kind}, Why: &model.Why{Name: o.history.reason()}}
			o.iam = append(o.iam, r)
			add(r, cmp.Or(o.name, "Resource")+suffix, yamlfile.Pos{}, 1)
		}
	}
	return claims
}

func (b *builder) claimHelpers(symbols *model.Symbols, key, name string, helpers []model.Helper) {
	for _, helper := range helpers {
		b.claimSymbol(b.names, symbols, key, helper.Of(name), "Type")
	}
}

// claimSymbol gives a helper its conventional identifier, or notes in symbols the one it got instead.
func (b *builder) claimSymbol(table *naming.Table, symbols *model.Symbols, key, conventional, suffix string) string {
	name, rival := table.Claim("a helper of "+key, conventional, suffix)
	if name != conventional {
		if *symbols == nil {
			*symbols = model.Symbols{}
		}
		(*symbols)[conventional] = name
		b.clash(key, conventional, name, rival, yamlfile.Pos{})
	}
	return name
}

// nameInGo follows Pulumi: a function that would be called like a resource's GetX is LookupX.
func (b *builder) nameInGo(f *model.Function) {
	wanted := f.Stem()
	if rest, isGet := strings.CutPrefix(wanted, "Get"); isGet && b.names.Holder(wanted) != "" {
		wanted = "Lookup" + rest
	}
	f.Go, _ = b.names.Claim(f.Key, wanted, "Function")
}

func (b *builder) claimFunctionHelpers(functions *naming.Table, f *model.Function) {
	b.claimHelpers(&f.Symbols, f.Key, f.Go, model.FunctionHelpers)
	if f.Go != f.Stem() {
		// The other languages' types keep the Get.
		b.claimHelpers(&f.Symbols, f.Key, f.Stem(), slices.DeleteFunc(slices.Clone(model.FunctionHelpers), func(h model.Helper) bool {
			return strings.HasSuffix(h.Suffix, "Output")
		}))
	}
	if name := b.claimSymbol(functions, &f.Symbols, f.Key, f.Name+"Output", "Form"); name != f.Name+"Output" {
		f.Symbols[f.Python+"_output"] = b.Speller.Split(name).Snake()
	}
}

// nameFields gives each field a name of its own. One that cannot have the name it wants takes the prefix api.
func (b *builder) nameFields(at place, drafts []*draft) *naming.Table {
	precedence := func(d *draft) int {
		switch {
		case d.history.overridden():
			return 3
		case d.source == nil || d.Param != "":
			return 0
		case d.source.Name == d.history.current:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(drafts, func(x, y *draft) int { return cmp.Compare(precedence(x), precedence(y)) })
	names := naming.NewTable(len(drafts))
	for _, d := range drafts {
		wanted := d.history.current
		rival := names.Holder(wanted)
		if d.source != nil && naming.IsReservedField(wanted, at.isTop()) {
			rival = "Pulumi or a language"
		}
		d.why.Name = d.history.reason()
		if rival == "" {
			d.Name, _ = names.Claim(d.path, wanted, "")
			continue
		}
		d.Name, _ = names.Claim(d.path, "api"+naming.Upper(wanted), "Field")
		d.why.Name = rule.NameClash
		b.clash(at.tree.key.own+"/"+d.path, wanted, d.Name, rival, d.history.given)
	}
	return names
}
