package golang

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// invokeStencils is a function's direct form, and the form that takes and returns outputs.
type invokeStencils struct{ direct, outputForm stencil }

var (
	withArgs = invokeStencils{
		directInvoke(jen.Id("args").Op("*").Add(argsType.id()), jen.Id("args")),
		outputInvoke(jen.Id("args").Add(argsType.id()), jen.Id("args")),
	}
	withoutArgs = invokeStencils{directInvoke(nil, jen.Nil()), outputInvoke(nil, jen.Nil())}
)

func invokeSignature(parameter jen.Code) *jen.Statement {
	options := jen.Id("opts").Op("...").Add(pulumi("InvokeOption"))
	return jen.Func().Add(self.id()).Params(pulumiContext(), parameter, options)
}

func withInvokeDefaults() *jen.Statement { return support("InvokeOptions").Call(jen.Id("opts")) }

func directInvoke(parameter, argument jen.Code) stencil {
	return declarations(func() []jen.Code {
		invoke := ctx().Dot("Invoke").
			Call(value.id(), argument, jen.Op("&").Id("result"), withInvokeDefaults().Op("..."))
		return []jen.Code{invokeSignature(parameter).Params(jen.Op("*").Add(plain.id()), jen.Error()).Block(
			jen.Var().Id("result").Add(plain.id()),
			returnOnError(invoke),
			jen.Return(jen.Op("&").Id("result"), jen.Nil()),
		)}
	})
}

func outputInvoke(parameter, argument jen.Code) stencil {
	return declarations(func() []jen.Code {
		options := pulumi("InvokeOutputOptions").Values(jen.Dict{jen.Id("InvokeOptions"): withInvokeDefaults()})
		invoke := ctx().Dot("InvokeOutput").Call(value.id(), argument, output.id().Values(), jen.Id("options"))
		return []jen.Code{invokeSignature(parameter).Add(output.id()).Block(
			jen.Id("options").Op(":=").Add(options),
			jen.Return(invoke.Assert(output.id())),
		)}
	})
}

func (m *module) function(f *model.Function) {
	helper := func(suffix string) string { return f.Symbol(f.Go + suffix) }
	args, results := m.fields(f.Args, comment.OfFunction), m.fields(f.Results, comment.OfFunction)
	stencils := withArgs
	if len(args) == 0 {
		stencils = withoutArgs
	}

	deprecated := sdk.FunctionDeprecation(f, m.Module, func(f *model.Function) string { return f.Go })
	direct := names{self: f.Go, argsType: helper("Args"), plain: helper("Result"), value: strconv.Quote(f.Token)}
	text := comment.Function(f, snippet.Usage(m.header, m.Module, f.Examples, snippet.Go))
	m.body = newDoc(text, deprecated).appendTo(m.body, "")
	m.add(stencils.direct, &direct)
	if len(args) > 0 {
		about := doc(direct[argsType] + " holds the arguments of " + f.Go + ".")
		m.structure(direct[argsType], about, args, sdk.RequiredInSDK, gotype.Form.Plain)
	}
	m.structure(direct[plain], doc(direct[plain]+" is what "+f.Go+" returns."), results, sdk.Always, gotype.Form.Plain)

	outputForm := names{
		self: helper("Output"), argsType: helper("OutputArgs"), output: helper("ResultOutput"), value: direct[value],
	}
	text = outputForm[self] + " is " + f.Go + " for values that may not be known yet."
	m.body = newDoc(text, deprecated).appendTo(m.body, "")
	m.add(stencils.outputForm, &outputForm)
	if len(args) > 0 {
		about := doc(outputForm[argsType] + " holds the arguments of " + outputForm[self] + ".")
		m.inputStruct(outputForm[argsType], direct[argsType], about, args, sdk.RequiredInSDK)
	}
	m.declareOutput(outputForm[output], direct[plain])
	m.accessors(outputForm[output], results, sdk.Always)
}
