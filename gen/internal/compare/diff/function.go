package diff

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

func functionRenamedTo(f *model.Function) string { return f.RenamedTo }

func matchFunctions(oldModule, newModule *model.Module) []pair[model.Function] {
	before, _ := partition(oldModule.Functions, functionRenamedTo)
	after, _ := partition(newModule.Functions, functionRenamedTo)
	return match(before, after,
		func(f *model.Function) string { return f.Key + " " + string(f.Kind) },
		func(f *model.Function) string { return f.Name })
}

func (c *comparison) functions() {
	for _, p := range matchFunctions(c.old, c.new) {
		switch at := c.functionLocation(p); {
		case p.new == nil:
			at.report(FunctionRemoved, "is removed")
		case p.old == nil && isMethod(p.new):
			at.report(FunctionAdded, "is a new method")
		case p.old == nil:
			at.report(FunctionAdded, "is a new function")
		default:
			c.function(at, p.old, p.new)
		}
	}
	_, copies := partition(c.old.Functions, functionRenamedTo)
	for _, former := range copies {
		if c.new.Function(former.Name) == nil {
			c.functionLocation(pair[model.Function]{old: former}).formerNameRemoved(former.RenamedTo)
		}
	}
}

func (c *comparison) functionLocation(p pair[model.Function]) location {
	at := location{comparison: c, token: p.latest().Token, name: p.latest().Name, formerName: p.earliest().Name}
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
	at.named = nameFunction(p, c.module)
	at.fill = func(in inside, holder *Name) { in.function(pick(in, p), holder) }
	return at
}

func (c *comparison) function(at location, before, after *model.Function) {
	var renamed Severity
	if before.Name != after.Name {
		former := c.new.Function(before.Name)
		kept := former != nil && former.RenamedTo == after.Token
		fix := c.overrideFile(nameRule(before.Name), "functions", after.Name)
		renamed = at.renamed(FunctionRenamed, before.Name, after.Name, kept, fix)
	} else {
		at.renamedIn("Python", before.Python, after.Python)
		at.renamedIn("Go", before.Go, after.Go)
		at.helpersRenamed(before.Symbols, after.Symbols)
	}
	signatureChanged(at, before, after)
	at.deprecation(before.Deprecated, after.Deprecated)
	at.prose(before.Doc, after.Doc)

	arguments := scope{
		location: at, renamed: renamed, section: "functions", member: after.Name,
		paths:     pair[model.Template]{new(pathOf(before)), new(pathOf(after))},
		oldFields: before.Args, newFields: after.Args, was: verdicts{input: true}, is: verdicts{input: true},
		fieldSymbols: func(f *model.Field, _ bool) Symbols { return argumentSymbols(c.old.Name, before, f) },
	}
	results := arguments
	results.oldFields, results.newFields = before.Results, after.Results
	results.section, results.member = "resources", collection(after.Key) // Its lookups share a collection's fields.
	results.was, results.is = verdicts{output: true}, verdicts{output: true}
	results.fieldSymbols = func(f *model.Field, _ bool) Symbols { return resultSymbols(c.old.Name, before).field(f) }
	idChanged := c.reported[topic{family: at.family, about: aboutID}] != nil
	aligner := newAligner(&arguments, idChanged)
	aligner.bodies = &results
	arguments.aligner, results.aligner = aligner, aligner
	functionCallChanged(at, before, after, aligner)
	c.walk(&arguments)
	c.walk(&results)
}

// isMethod reports whether a function is a method of a resource or the provider. Only a Pulumi schema has one.
func isMethod(f *model.Function) bool {
	_, name := model.SplitToken(f.Token)
	return strings.Contains(name, "/")
}

func pathOf(f *model.Function) model.Template {
	if f.Call == nil {
		return ""
	}
	return f.Call.Path
}

// signatureChanged finds a first argument or the loss of the last: a function with none takes no
// arguments object in Go and TypeScript.
func signatureChanged(at location, before, after *model.Function) {
	switch {
	case len(before.Args) == 0 && len(after.Args) > 0:
		at.report(SignatureChanged, "takes its first argument, %s", after.Args[0].Name)
	case len(before.Args) > 0 && len(after.Args) == 0:
		at.report(SignatureChanged, "no longer takes arguments")
	}
}
