package reference

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// Signature shows how to declare the page's resource, or call its function.
func (b *Book) Signature(page *Page, language snippet.Language) *snippet.Code {
	s := signature{&snippet.Code{}, b, language}
	if page.Function != nil {
		s.function(page)
	} else {
		s.constructor(page)
	}
	return s.Code
}

// Lookup shows how to read a resource that exists, by its id.
func (b *Book) Lookup(r *model.Resource, language snippet.Language) *snippet.Code {
	s := signature{&snippet.Code{}, b, language}
	state := r.Symbol(r.Name + "State")
	switch language {
	case snippet.TypeScript:
		s.call(r.Name+".get", ": "+r.Name,
			"name: string", "id: pulumi.Input<pulumi.ID>", "state?: "+state, "opts?: pulumi.CustomResourceOptions")
	case snippet.Python:
		s.call(r.Name+".get", " -> "+r.Name,
			"resource_name: str", "id: pulumi.Input[str]", pythonResourceOptions, "**state")
	case snippet.Go:
		s.call(r.Symbol("Get"+r.Name), " (*"+r.Name+", error)",
			goContext, "name string", "id pulumi.IDInput", "state *"+state, goResourceOptions)
	case snippet.YAML:
		s.key("type", r.Token).key("\nget", "").key("\n  id", string(r.ID.Format))
	}
	return s.Code
}

const (
	pythonResourceOptions = "opts: pulumi.ResourceOptions | None = None"
	goContext             = "ctx *pulumi.Context"
	goResourceOptions     = "opts ...pulumi.ResourceOption"
)

type signature struct {
	*snippet.Code
	book     *Book
	language snippet.Language
}

func (s signature) constructor(page *Page) {
	r := page.Resource
	args := r.Symbol(r.Name + "Args")
	switch s.language {
	case snippet.TypeScript:
		s.Mark(snippet.Keyword, "new").Write(" ")
		s.call(r.Name, "", "name: string", typescriptArgs(page)+args, "opts?: pulumi.CustomResourceOptions")
	case snippet.Python:
		s.call(r.Name, "", "resource_name: str", pythonResourceOptions, "**inputs")
		s.Write("\n\n")
		s.call(r.Name, "", "resource_name: str", "args: "+args, pythonResourceOptions)
	case snippet.Go:
		s.call(r.Symbol("New"+r.Name), " (*"+r.Name+", error)",
			goContext, "name string", "args *"+args, goResourceOptions)
	case snippet.YAML:
		s.key("type", r.Token).key("\nproperties", "{ ... }").key("\noptions", "{ ... }")
	}
}

func (s signature) function(page *Page) {
	f := page.Function
	result, takes := f.Symbol(f.Stem()+"Result"), len(f.Args) > 0
	when := func(takes bool, parameter string) string {
		if takes {
			return parameter
		}
		return ""
	}
	switch s.language {
	case snippet.TypeScript:
		args := typescriptArgs(page)
		s.call(f.Name, ": Promise<"+result+">",
			when(takes, args+f.Symbol(f.Stem()+"Args")), "opts?: pulumi.InvokeOptions")
		s.Write("\n\n")
		s.call(f.OutputName(), ": pulumi.Output<"+result+">",
			when(takes, args+f.Symbol(f.Stem()+"OutputArgs")), "opts?: pulumi.InvokeOutputOptions")
	case snippet.Python:
		s.call(f.Python, " -> "+result, "*", "opts: pulumi.InvokeOptions | None = None", when(takes, "**inputs"))
		s.Write("\n\n")
		s.call(f.OutputPython(), " -> pulumi.Output["+result+"]",
			"*", "opts: pulumi.InvokeOutputOptions | None = None", when(takes, "**inputs"))
	case snippet.Go:
		const options = "opts ...pulumi.InvokeOption"
		s.call(f.Go, " (*"+f.Symbol(f.Go+"Result")+", error)",
			goContext, when(takes, "args *"+f.Symbol(f.Go+"Args")), options)
		s.Write("\n\n")
		s.call(f.Symbol(f.Go+"Output"), " "+f.Symbol(f.Go+"ResultOutput"),
			goContext, when(takes, "args "+f.Symbol(f.Go+"OutputArgs")), options)
	case snippet.YAML:
		s.key("fn::invoke", "").key("\n  function", f.Token).key("\n  arguments", "{ ... }")
	}
}

func typescriptArgs(page *Page) string {
	if slices.ContainsFunc(page.Inputs.List, (*model.Field).RequiredInSDK) {
		return "args: "
	}
	return "args?: "
}

// call writes a qualified name with its parameters, on one line if they are short. It skips empty ones.
func (s signature) call(name, returns string, parameters ...string) {
	const shortLine = 70
	if s.language != snippet.Go {
		s.Write(snippet.Alias(s.book.Package), ".")
	}
	s.Write(s.book.Module.Name, ".").Mark(snippet.Name, name).Write("(")
	parameters = slices.DeleteFunc(parameters, func(p string) bool { return p == "" })
	before, between, after := "", ", ", ""
	if len(name)+len(returns)+len(strings.Join(parameters, between)) > shortLine {
		before, between, after = "\n    ", ",\n    ", ",\n"
	}
	for _, parameter := range parameters {
		end := strings.IndexAny(parameter+" ", "?: ")
		s.Write(before).Mark(snippet.Key, parameter[:end]).Write(parameter[end:])
		before = between
	}
	s.Write(after, ")", returns)
}

func (s signature) key(key, value string) signature {
	s.Mark(snippet.Key, key).Write(":")
	if value != "" {
		s.Write(" ", value)
	}
	return s
}
