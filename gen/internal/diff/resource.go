package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// resourcePair is a resource that is in both releases.
type resourcePair struct {
	site
	old, new *model.Resource
}

var resourceRules = []func(resourcePair){aliasRemoved, idFormatChanged, importRemoved, updateChanged, callsChanged}

func (c *comparison) resources() {
	renamedTo := func(r *model.Resource) string { return r.RenamedTo }
	olds, copies := partition(c.old.Resources, renamedTo)
	news, _ := partition(c.new.Resources, renamedTo)
	pairs := match(olds, news,
		func(r *model.Resource) string { return r.Key },
		func(r *model.Resource) string { return r.Name })
	// An owner goes before its IAM resources, so that what they share is told of the owner.
	rank := func(p pair[model.Resource]) int {
		if iam := p.latest().IAM; iam != nil {
			return 1 + slices.Index([]model.IAMKind{model.IAMPolicy, model.IAMBinding, model.IAMMember}, iam.Kind)
		}
		return 0
	}
	slices.SortStableFunc(pairs, func(a, b pair[model.Resource]) int { return cmp.Compare(rank(a), rank(b)) })
	for _, p := range pairs {
		switch at := c.resourceSite(p); {
		case p.new == nil:
			at.report(ResourceRemoved, Breaking, "is removed")
		case p.old == nil:
			at.report(ResourceAdded, Additive, "is a new resource")
		default:
			c.resource(resourcePair{at, p.old, p.new})
		}
	}
	for _, former := range copies {
		if c.new.Resource(former.Name) == nil {
			c.resourceSite(pair[model.Resource]{old: former}).formerNameRemoved(former.RenamedTo)
		}
	}
}

func (c *comparison) resourceSite(p pair[model.Resource]) site {
	at := site{comparison: c, token: p.latest().Token, name: p.latest().Name, formerName: p.earliest().Name}
	if p.old != nil {
		at.family, at.why.old = familyOf(c.old, p.old), p.old.Why
	}
	if p.new != nil {
		at.family, at.why.new = familyOf(c.new, p.new), p.new.Why
	}
	at.symbols = func() Symbols { return resourceSymbols(c.old.Name, p.earliest()) }
	return at
}

func (s site) formerNameRemoved(renamedTo string) {
	_, name := model.SplitToken(renamedTo)
	s.report(FormerNameRemoved, Breaking, "is gone; use %s", cmp.Or(name, renamedTo))
}

func (c *comparison) resource(p resourcePair) {
	told := len(c.changes)
	var renamed Severity
	if p.old.Name != p.new.Name {
		former := c.new.Resource(p.old.Name)
		kept := former != nil && former.RenamedTo == p.new.Token
		renamed = p.renamed(ResourceRenamed, p.old.Name, p.new.Name, kept, p.keepName())
	} else {
		p.respelled("Python", p.old.Python, p.new.Python)
		p.helpersMoved(p.old.Symbols, p.new.Symbols)
	}
	for _, rule := range resourceRules {
		rule(p)
	}
	p.deprecation(p.old.Deprecated, p.new.Deprecated)
	p.prose(p.old.Doc, p.new.Doc)
	c.walk(&scope{
		site: p.site, olds: p.old.Fields, news: p.new.Fields, renamed: renamed,
		was:     flow{input: true, output: true, immutable: frozen(p.old)},
		is:      flow{input: true, output: true, immutable: frozen(p.new)},
		section: "resources", member: collection(p.new.Key), paths: [2]model.Template{p.old.ID.Format, p.new.ID.Format},
		spell: func(f *model.Field, _ bool) Symbols { return resourceSymbols(c.old.Name, p.old).field(f) },
	})
	if len(c.changes) == told { // Examples are made from the fields, so any other change may explain theirs.
		p.examples(p.old.Examples, p.new.Examples)
	}
}

// keepName writes the override for a rename. An IAM resource is named after its collection, so
// none can rename it apart from an owner.
func (p resourcePair) keepName() string {
	name := p.old.Name
	if at := strings.LastIndex(name, "Iam"); p.new.IAM != nil {
		if p.new.IAM.Owner != "" || at <= 0 {
			return ""
		}
		name = name[:at]
	}
	return p.overrideFile(nameRule(name), "resources", collection(p.new.Key))
}

// frozen reports whether any change to the resource replaces it.
func frozen(r *model.Resource) bool { return r.Lifecycle != nil && len(r.Lifecycle.Updates) == 0 }

// aliasRemoved finds a former token whose stacks would lose the resource on their next update.
func aliasRemoved(p resourcePair) {
	for _, alias := range p.old.Aliases {
		module, name := model.SplitToken(alias)
		hadCopy := slices.Contains(p.comparison.old.Formerly, module) || name != p.old.Name && p.comparison.old.Resource(name) != nil
		if !slices.Contains(p.new.Aliases, alias) && alias != p.new.Token && !hadCopy {
			p.about(alias).report(FormerNameRemoved, Breaking, "no longer takes over the state of %s", alias)
		}
	}
}

func idFormatChanged(p resourcePair) {
	if shape(p.old.ID.Format) != shape(p.new.ID.Format) {
		p.report(IDFormatChanged, Breaking, "has ids like %s, not %s", p.new.ID.Format, p.old.ID.Format)
	}
}

func importRemoved(p resourcePair) {
	if shape(p.old.ID.Format) != shape(p.new.ID.Format) {
		return
	}
	for _, form := range p.old.ID.Imports {
		if !slices.ContainsFunc(p.new.ID.Imports, func(t model.Template) bool { return shape(t) == shape(form) }) {
			p.about(string(form)).report(ImportRemoved, Breaking, "can no longer be imported as %s", form)
		}
	}
}

func updateChanged(p resourcePair) {
	switch {
	case p.old.Lifecycle == nil || p.new.Lifecycle == nil:
	case frozen(p.new) && !frozen(p.old):
		p.report(UpdateRemoved, Breaking, "can no longer be updated: any change replaces it")
	case frozen(p.old) && !frozen(p.new):
		p.report(UpdateAdded, Additive, "can now be updated in place")
	}
}

// shape is a template without the names of its parameters, which no id or URL shows.
func shape(t model.Template) string { return t.Fill(func(model.Piece) string { return "{}" }) }
