package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// resourcePair is a resource that is in both releases.
type resourcePair struct {
	location
	old, new *model.Resource
}

var resourceRules = []func(resourcePair){
	aliasRemoved, idFormatChanged, importRemoved, updateChanged, deletionPolicyChanged, dataProtectionChanged,
}

func resourceRenamedTo(r *model.Resource) string { return r.RenamedTo }

func matchResources(oldModule, newModule *model.Module) []pair[model.Resource] {
	before, _ := partition(oldModule.Resources, resourceRenamedTo)
	after, _ := partition(newModule.Resources, resourceRenamedTo)
	return match(before, after,
		func(r *model.Resource) string { return r.Key },
		func(r *model.Resource) string { return r.Name })
}

func (c *comparison) resources() {
	pairs := matchResources(c.old, c.new)
	// An owner goes before its IAM resources, so that what they share is reported for the owner.
	rank := func(p pair[model.Resource]) int {
		if iam := p.latest().IAM; iam != nil {
			return 1 + slices.Index([]model.IAMKind{model.IAMPolicy, model.IAMBinding, model.IAMMember}, iam.Kind)
		}
		return 0
	}
	slices.SortStableFunc(pairs, func(a, b pair[model.Resource]) int { return cmp.Compare(rank(a), rank(b)) })
	for _, p := range pairs {
		switch at := c.resourceLocation(p); {
		case p.new == nil:
			at.report(ResourceRemoved, "is removed")
		case p.old == nil:
			at.report(ResourceAdded, "is a new resource")
		default:
			c.resource(resourcePair{at, p.old, p.new})
		}
	}
	_, copies := partition(c.old.Resources, resourceRenamedTo)
	for _, former := range copies {
		if c.new.Resource(former.Name) == nil {
			c.resourceLocation(pair[model.Resource]{old: former}).formerNameRemoved(former.RenamedTo)
		}
	}
}

func (c *comparison) resourceLocation(p pair[model.Resource]) location {
	at := location{comparison: c, token: p.latest().Token, name: p.latest().Name, formerName: p.earliest().Name}
	if p.old != nil {
		at.family, at.why.old = familyOf(c.old, p.old), p.old.Why
	}
	if p.new != nil {
		at.family, at.why.new = familyOf(c.new, p.new), p.new.Why
	}
	at.symbols = func() Symbols { return resourceSymbols(c.old.Name, p.earliest()) }
	at.named = nameResource(p, c.module)
	at.fill = func(in inside, holder *Name) { in.fields(pick(in, p).Fields, holder) }
	return at
}

func (s location) formerNameRemoved(renamedTo string) {
	_, name := model.SplitToken(renamedTo)
	s.report(FormerNameRemoved, "is gone; use %s", cmp.Or(name, renamedTo))
}

func (c *comparison) resource(p resourcePair) {
	reported := len(c.changes)
	var renamed Severity
	if p.old.Name != p.new.Name {
		former := c.new.Resource(p.old.Name)
		kept := former != nil && former.RenamedTo == p.new.Token
		renamed = p.renamed(ResourceRenamed, p.old.Name, p.new.Name, kept, p.keepName())
	} else {
		p.renamedIn("Python", p.old.Python, p.new.Python)
		p.helpersRenamed(p.old.Symbols, p.new.Symbols)
	}
	for _, rule := range resourceRules {
		rule(p)
	}
	p.deprecation(p.old.Deprecated, p.new.Deprecated)
	p.prose(p.old.Doc, p.new.Doc)
	fields := &scope{
		location: p.location, oldFields: p.old.Fields, newFields: p.new.Fields, renamed: renamed,
		was:     verdicts{input: true, output: true, immutable: hasNoUpdate(p.old)},
		is:      verdicts{input: true, output: true, immutable: hasNoUpdate(p.new)},
		section: "resources", member: collection(p.new.Key),
		paths:        pair[model.Template]{&p.old.ID.Format, &p.new.ID.Format},
		fieldSymbols: func(f *model.Field, _ bool) Symbols { return resourceSymbols(c.old.Name, p.old).field(f) },
	}
	fields.aligner = newAligner(fields, withoutParamNames(p.old.ID.Format) != withoutParamNames(p.new.ID.Format))
	callsChanged(p, fields.aligner)
	c.walk(fields)
	if len(c.changes) == reported { // Examples are made from the fields, so any other change may explain theirs.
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

// hasNoUpdate reports whether the resource has no update call.
func hasNoUpdate(r *model.Resource) bool { return r.Lifecycle != nil && len(r.Lifecycle.Updates) == 0 }

// aliasRemoved finds a former token whose stacks would lose the resource on their next update.
func aliasRemoved(p resourcePair) {
	for _, alias := range p.old.Aliases {
		module, name := model.SplitToken(alias)
		hadCopy := slices.Contains(p.comparison.old.Formerly, module) ||
			name != p.old.Name && p.comparison.old.Resource(name) != nil
		if !slices.Contains(p.new.Aliases, alias) && alias != p.new.Token && !hadCopy {
			p.about(alias).report(FormerNameRemoved, "no longer takes over the state of %s", alias)
		}
	}
}

func idFormatChanged(p resourcePair) {
	if withoutParamNames(p.old.ID.Format) != withoutParamNames(p.new.ID.Format) {
		p.report(IDFormatChanged, "has ids like %s, not %s", p.new.ID.Format, p.old.ID.Format)
	}
}

func importRemoved(p resourcePair) {
	if withoutParamNames(p.old.ID.Format) != withoutParamNames(p.new.ID.Format) {
		return
	}
	for _, form := range p.old.ID.Imports {
		sameForm := func(t model.Template) bool { return withoutParamNames(t) == withoutParamNames(form) }
		if !slices.ContainsFunc(p.new.ID.Imports, sameForm) {
			p.about(string(form)).report(ImportRemoved, "can no longer be imported as %s", form)
		}
	}
}

func updateChanged(p resourcePair) {
	switch {
	case p.old.Lifecycle == nil || p.new.Lifecycle == nil:
	case hasNoUpdate(p.new) && !hasNoUpdate(p.old):
		p.report(UpdateRemoved, "can no longer be updated in place")
	case hasNoUpdate(p.old) && !hasNoUpdate(p.new):
		p.report(UpdateAdded, "can now be updated in place")
	}
}

// policyEffects says what each deletion policy does to a resource that leaves the stack.
var policyEffects = map[model.DeletionPolicy]string{
	model.Delete: "deletes it", model.Prevent: "fails", model.Abandon: "leaves it on the server",
}

func deletionPolicyChanged(p resourcePair) {
	if p.old.Lifecycle == nil || p.new.Lifecycle == nil {
		return
	}
	before := cmp.Or(p.old.Lifecycle.DeletionPolicy, model.Delete)
	after := cmp.Or(p.new.Lifecycle.DeletionPolicy, model.Delete)
	if before != after {
		p.report(DeletionPolicyChanged, "has the default deletion policy %s, not %s: removing it from a program now %s",
			after, before, policyEffects[after])
	}
}

func dataProtectionChanged(p resourcePair) {
	switch before, after := p.old.Lifecycle, p.new.Lifecycle; {
	case before == nil || after == nil:
	case before.HoldsData && !after.HoldsData:
		p.report(DataProtectionLost, "no longer counts as holding data: nothing stops a change that replaces it")
	case after.HoldsData && !before.HoldsData:
		p.report(DataProtectionGained, "now counts as holding data: it is replaced only with deletionPolicy DELETE")
	}
}

// withoutParamNames is a template without the names of its parameters, which no id or URL shows.
func withoutParamNames(t model.Template) string {
	return t.Fill(func(model.Piece) string { return "{}" })
}
