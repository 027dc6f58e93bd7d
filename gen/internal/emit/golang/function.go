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

// invokeShapes is a function's direct form, and the form that takes and returns outputs.
type invokeShapes struct{ direct, lifted shape }

var (
	withArgs    = invokeShapes{directInvoke(jen.Id("args").Op("*").Add(argsType.id()), jen.Id("args")), liftedInvoke(jen.Id("args").Add(argsType.id()), jen.Id("args"))}
	withoutArgs = invokeShapes{directInvoke(nil, jen.Nil()), liftedInvoke(nil, jen.Nil())}
)

func invokeSignature(parameter jen.Code) *jen.Statement {
	return jen.Func().Add(self.id()).Params(pulumiContext(), parameter, jen.Id("opts").Op("...").Add(pulumi("InvokeOption")))
}

func withInvokeDefaults() *jen.Statement { return support("InvokeOptions").Call(jen.Id("opts")) }

func directInvoke(parameter, argument jen.Code) shape {
	return declarations(func() []jen.Code {
		return []jen.Code{invokeSignature(parameter).Params(jen.Op("*").Add(plain.id()), jen.Error()).Block(
			jen.Var().Id("result").Add(plain.id()),
			unless(ctx().Dot("Invoke").Call(value.id(), argument, jen.Op("&").Id("result"), withInvokeDefaults().Op("..."))),
			jen.Return(jen.Op("&").Id("result"), jen.Nil()),
		)}
	})
}

func liftedInvoke(parameter, argument jen.Code) shape {
	return declarations(func() []jen.Code {
		return []jen.Code{invokeSignature(parameter).Add(output.id()).Block(
			jen.Id("options").Op(":=").Add(pulumi("InvokeOutputOptions")).Values(jen.Dict{jen.Id("InvokeOptions"): withInvokeDefaults()}),
			jen.Return(ctx().Dot("InvokeOutput").Call(value.id(), argument, output.id().Values(), jen.Id("options")).Assert(output.id())),
		)}
	})
}

func (m *module) function(f *model.Function) {
	helper := func(suffix string) string { return f.Symbol(f.Go + suffix) }
	args, results := m.fields(f.Args, comment.OfFunction), m.fields(f.Results, comment.OfFunction)
	shapes := withArgs
	if len(args) == 0 {
		shapes = withoutArgs
	}

	deprecated := sdk.FunctionDeprecation(f, m.Module, func(f *model.Function) string { return f.Go })
	direct := names{self: f.Go, argsType: helper("Args"), plain: helper("Result"), value: strconv.Quote(f.Token)}
	text := comment.Function(f, snippet.Usage(m.header, m.Module, f.Examples, snippet.Go))
	m.body = newDoc(text, deprecated).appendTo(m.body, "")
	m.add(shapes.direct, &direct)
	if len(args) > 0 {
		m.structure(direct[argsType], doc(direct[argsType]+" holds the arguments of "+f.Go+"."), args, sdk.Mandatory, gotype.Form.Plain)
	}
	m.structure(direct[plain], doc(direct[plain]+" is what "+f.Go+" returns."), results, sdk.Always, gotype.Form.Plain)

	lifted := names{self: helper("Output"), argsType: helper("OutputArgs"), output: helper("ResultOutput"), value: direct[value]}
	m.body = newDoc(lifted[self]+" is "+f.Go+" for values that may not be known yet.", deprecated).appendTo(m.body, "")
	m.add(shapes.lifted, &lifted)
	if len(args) > 0 {
		m.inputStruct(lifted[argsType], direct[argsType], doc(lifted[argsType]+" holds the arguments of "+lifted[self]+"."), args, sdk.Mandatory)
	}
	m.declareOutput(lifted[output], direct[plain])
	m.accessors(lifted[output], results, sdk.Always)
}
