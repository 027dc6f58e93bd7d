package diff

import (
	"github.com/discogen/discogen/gen/internal/model"
)

func (c *comparison) functions() {
	renamedTo := func(f *model.Function) string { return f.RenamedTo }
	olds, copies := partition(c.old.Functions, renamedTo)
	news, _ := partition(c.new.Functions, renamedTo)
	for _, p := range match(olds, news,
		func(f *model.Function) string { return f.Key + " " + string(f.Kind) },
		func(f *model.Function) string { return f.Name }) {
		switch at := c.functionSite(p); {
		case p.new == nil:
			at.report(FunctionRemoved, Breaking, "is removed")
		case p.old == nil:
			at.report(FunctionAdded, Additive, "is a new function")
		default:
			c.function(at, p.old, p.new)
		}
	}
	for _, former := range copies {
		if c.new.Function(former.Name) == nil {
			c.functionSite(pair[model.Function]{old: former}).formerNameRemoved(former.RenamedTo)
		}
	}
}

func (c *comparison) functionSite(p pair[model.Function]) site {
	at := site{comparison: c, token: p.latest().Token, name: p.latest().Name, formerName: p.earliest().Name}
	home := c.old
	if p.old != nil {
		at.why.old = p.old.Why
	}
	if p.new != nil {
		home, at.why.new = c.new, p.new.Why
	}
	at.family = collection(p.latest().Key)
	if r := resourceByToken(home, p.latest().Resource); r != nil {
		at.family = familyOf(home, r)
	}
	at.symbols = func() Symbols { return functionSymbols(c.old.Name, p.earliest()) }
	return at
}

func (c *comparison) function(at site, before, after *model.Function) {
	var renamed Severity
	if before.Name != after.Name {
		former := c.new.Function(before.Name)
		kept := former != nil && former.RenamedTo == after.Token
		renamed = at.renamed(FunctionRenamed, before.Name, after.Name, kept, c.overrideFile(nameRule(before.Name), "functions", after.Name))
	} else {
		at.respelled("Python", before.Python, after.Python)
		at.respelled("Go", before.Go, after.Go)
		at.helpersMoved(before.Symbols, after.Symbols)
	}
	signatureChanged(at, before, after)
	step := "read"
	if before.Kind == model.List {
		step = "list"
	}
	if c.told[topic{family: at.family, about: aboutID}] == nil {
		at.call(step, before.Call, after.Call)
	}
	at.deprecation(before.Deprecated, after.Deprecated)
	at.prose(before.Doc, after.Doc)

	arguments := scope{
		site: at, renamed: renamed, section: "functions", member: after.Name,
		paths: [2]model.Template{pathOf(before), pathOf(after)},
		olds:  before.Args, news: after.Args, was: flow{input: true}, is: flow{input: true},
		spell: func(f *model.Field, _ bool) Symbols { return argumentSymbols(c.old.Name, before, f) },
	}
	results := arguments
	results.olds, results.news = before.Results, after.Results
	results.section, results.member = "resources", collection(after.Key) // Its lookups share a collection's fields.
	results.was, results.is = flow{output: true}, flow{output: true}
	results.spell = func(f *model.Field, _ bool) Symbols { return resultSymbols(c.old.Name, before).field(f) }
	c.walk(&arguments)
	c.walk(&results)
}

func pathOf(f *model.Function) model.Template {
	if f.Call == nil {
		return ""
	}
	return f.Call.Path
}

// signatureChanged finds a first argument or the loss of the last: a function with none takes no
// arguments object in Go and TypeScript.
func signatureChanged(at site, before, after *model.Function) {
	switch {
	case len(before.Args) == 0 && len(after.Args) > 0:
		at.report(SignatureChanged, Breaking, "takes its first argument, %s", after.Args[0].Name)
	case len(before.Args) > 0 && len(after.Args) == 0:
		at.report(SignatureChanged, Breaking, "no longer takes arguments")
	}
}
