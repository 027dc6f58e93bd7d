package reference

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// Forms holds the lines of a signature in each of snippet.Languages. They leave out the types of the context and
// the options, which are Pulumi's own.
type Forms [len(snippet.Languages)][]string

// Signature shows how to declare the page's resource, or call its function.
func (p *Page) Signature() Forms {
	args := "args?: "
	if slices.ContainsFunc(p.Inputs.List, (*model.Field).RequiredInSDK) {
		args = "args: "
	}
	if p.Function != nil {
		return functionForms(p.Function, args)
	}
	r := p.Resource
	class := r.Symbol(r.Name + "Args")
	return Forms{
		snippet.TypeScript: {"new " + r.Name + "(name, " + args + class + ", opts?)"},
		snippet.Python: {
			r.Name + "(resource_name, opts=None, **inputs)", r.Name + "(resource_name, args: " + class + ", opts=None)",
		},
		snippet.Go:   {r.Symbol("New"+r.Name) + "(ctx, name, *" + class + ", opts...) (*" + r.Name + ", error)"},
		snippet.YAML: {"type: " + r.Token},
	}
}

func functionForms(f *model.Function, args string) Forms {
	inputs := func(before, class, after string) string {
		if len(f.Args) == 0 {
			return ""
		}
		return before + class + after
	}
	result, keywords := f.Symbol(f.Stem()+"Result"), "(*, opts=None"+inputs(", ", "**inputs", "")+") -> "
	return Forms{
		snippet.TypeScript: {
			f.Name + "(" + inputs(args, f.Symbol(f.Stem()+"Args"), ", ") + "opts?): Promise<" + result + ">",
			f.OutputName() + "(" + inputs(args, f.Symbol(f.Stem()+"OutputArgs"), ", ") +
				"opts?): Output<" + result + ">",
		},
		snippet.Python: {f.Python + keywords + result, f.OutputPython() + keywords + "Output[" + result + "]"},
		snippet.Go: {
			f.Go + "(ctx, " + inputs("*", f.Symbol(f.Go+"Args"), ", ") +
				"opts...) (*" + f.Symbol(f.Go+"Result") + ", error)",
			f.Symbol(f.Go+"Output") + "(ctx, " + inputs("", f.Symbol(f.Go+"OutputArgs"), ", ") + "opts...) " +
				f.Symbol(f.Go+"ResultOutput"),
		},
		snippet.YAML: {"fn::invoke: {function: " + f.Token + inputs(", ", "arguments: ", "...") + "}"},
	}
}

// Lookup shows how to read a resource that exists, by its id.
func Lookup(r *model.Resource) Forms {
	state, get := r.Symbol(r.Name+"State"), r.Symbol("Get"+r.Name)
	return Forms{
		snippet.TypeScript: {r.Name + ".get(name, id, state?: " + state + ", opts?)"},
		snippet.Python:     {r.Name + ".get(resource_name, id, opts=None, **state)"},
		snippet.Go:         {get + "(ctx, name, id, *" + state + ", opts...) (*" + r.Name + ", error)"},
		snippet.YAML:       {"type: " + r.Token, "get: {id: ...}"},
	}
}
