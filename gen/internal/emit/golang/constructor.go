package golang

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

var (
	// The constructor works on a copy of its arguments, which a program may be sharing.
	newFunction = declarations(func() []jen.Code {
		args := jen.Id("args").Op("*").Add(argsType.id())
		body := []jen.Code{
			jen.Var().Id("inputs").Add(argsType.id()),
			jen.If(jen.Id("args").Op("!=").Nil()).Block(jen.Id("inputs").Op("=").Op("*").Id("args")),
			lines.id(),
		}
		return []jen.Code{jen.Func().Add(member.id()).
			Params(pulumiContext(), jen.Id("name").String(), args, resourceOptions()).
			Params(jen.Op("*").Add(self.id()), jen.Error()).
			Block(append(body, fillResource("RegisterResource", jen.Op("&").Id("inputs"))...)...)}
	})
	requireInput = statement(func() *jen.Statement {
		missing := jen.Qual("errors", "New").Call(jen.Lit(fmt.Sprintf("%s.%s is required", argsType, member)))
		return jen.If(inputField().Op("==").Nil()).Block(jen.Return(jen.Nil(), missing))
	})
	secretInput = statement(func() *jen.Statement {
		secret := pulumi("ToSecret").Call(inputField()).Assert(input.id())
		return jen.If(inputField().Op("!=").Nil()).Block(inputField().Op("=").Add(secret))
	})
	secretsOption = addOption(pulumi("AdditionalSecretOutputs").Call(jen.Index().String().Values(value.id())))
	aliasesOption = addOption(support("FormerTypes").Call(value.id()))
)

func inputField() *jen.Statement { return jen.Id("inputs").Dot(member.String()) }

func resourceOptions() jen.Code { return jen.Id("opts").Op("...").Add(pulumi("ResourceOption")) }

func withResourceDefaults() jen.Code {
	return support("ResourceOptions").Call(jen.Id("opts")).Op("...")
}

// addOption puts an option in front, as an append could write into the caller's slice.
func addOption(option jen.Code) stencil {
	return statement(func() *jen.Statement {
		first := jen.Index().Add(pulumi("ResourceOption")).Values(option)
		return jen.Id("opts").Op("=").Append(first, jen.Id("opts").Op("..."))
	})
}

// fillResource is the end of a function: it declares a resource, has the context's method fill it in,
// and returns it.
func fillResource(method string, given ...jen.Code) []jen.Code {
	arguments := append([]jen.Code{value.id(), jen.Id("name")}, given...)
	arguments = append(arguments, jen.Op("&").Id("resource"), withResourceDefaults())
	return []jen.Code{
		jen.Var().Id("resource").Add(self.id()),
		returnOnError(ctx().Dot(method).Call(arguments...)),
		jen.Return(jen.Op("&").Id("resource"), jen.Nil()),
	}
}

// constructor declares NewX and XArgs.
func (m *module) constructor(r *model.Resource, inputs, outputs []field) {
	n := names{
		self: r.Name, member: r.Symbol("New" + r.Name), argsType: r.Symbol(r.Name + "Args"),
		value: strconv.Quote(r.Token),
	}
	m.body = newDoc(n[member]+" declares the "+r.Name+" with that logical name.", r.Deprecated).appendTo(m.body, "")
	m.around(newFunction, &n, func() {
		for i := range inputs {
			m.prepareInput(n[argsType], &inputs[i])
		}
		m.secretOutputs(outputs)
		if len(r.Aliases) > 0 {
			m.add(aliasesOption, &names{value: quoteAll(r.Aliases)})
		}
	})
	m.arguments(n[argsType], doc(n[argsType]+" holds the arguments of "+n[member]+"."), inputs, sdk.RequiredInSDK)
}

func (m *module) prepareInput(argsName string, f *field) {
	if f.RequiredInSDK() {
		m.add(requireInput, &names{argsType: argsName, member: f.Go})
	}
	if f.Secret {
		m.add(secretInput, &names{member: f.Go, input: f.formIn(sdk.RequiredInSDK).Input()})
	}
}

func (m *module) secretOutputs(outputs []field) {
	var secrets []string
	for _, f := range outputs {
		if f.Secret {
			secrets = append(secrets, f.Name)
		}
	}
	if len(secrets) > 0 {
		m.add(secretsOption, &names{value: quoteAll(secrets)})
	}
}

func quoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return strings.Join(quoted, ", ")
}
