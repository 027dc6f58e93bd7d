package golang

import (
	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
)

// The Input and Output types that objects, resources and results have in common. Their methods
// call the SDK's internal package, which spares the compiler a closure for each.

var (
	inputInterface = declarations(func() []jen.Code {
		c := conversionTo(output)
		methods := jen.Interface(pulumi("Input"), jen.Line().Add(c.signature()), c.contextSignature(), lines.id())
		declaration := jen.Type().Add(input.id(), methods)
		return []jen.Code{documented(declaration, "%s accepts %s, or an output.", input, literal)}
	})
	inputMethods = declarations(func() []jen.Code {
		converted := pulumi("ToOutputWithContext").Call(ctx(), jen.Id("i")).Assert(output.id())
		return []jen.Code{conversionTo(output).methods("i", converted)}
	})
	outputType = declarations(func() []jen.Code {
		return []jen.Code{
			jen.Type().Add(self.id()).Struct(jen.Op("*").Add(pulumi("OutputState"))),
			elementType(self.id(), plain.id()),
			conversionTo(self).identity(),
		}
	})
	accessor = outputMethod(member.String(), nil, support("Field").Call(jen.Id("o"), jen.Lit(member.String())))

	registerInput = statement(func() *jen.Statement {
		return support("RegisterInput").Call(jen.New(input.id()), literal.id().Values())
	})
	registerOutput = statement(func() *jen.Statement { return pulumi("RegisterOutputType").Call(self.id().Values()) })
)

func outputMethod(name string, parameter, result jen.Code) stencil {
	return declarations(func() []jen.Code {
		signature := jen.Id(name).Params(parameter).Add(output.id())
		return []jen.Code{method("o", signature, jen.Add(result).Assert(output.id()))}
	})
}

// collectionStencils is what lists and maps differ in.
type collectionStencils struct{ literal, index stencil }

var collections = map[string]collectionStencils{
	gotype.Array: {
		collectionType(jen.Index()),
		outputMethod("Index", jen.Id("i").Add(pulumi("IntInput")), support("Index").Call(jen.Id("o"), jen.Id("i"))),
	},
	gotype.Map: {
		collectionType(jen.Map(jen.String())),
		outputMethod("MapIndex", jen.Id("k").Add(pulumi("StringInput")),
			support("MapIndex").Call(jen.Id("o"), jen.Id("k"))),
	},
}

func collectionType(of jen.Code) stencil {
	return declarations(func() []jen.Code {
		return []jen.Code{jen.Type().Add(self.id(), of, elem.id()), elementType(self.id(), plain.id())}
	})
}

// declareInput declares the Input interface of a form. A program makes such an input with the type maker.
func (m *module) declareInput(form gotype.Form, maker string) {
	n := names{literal: maker, input: form.Input(), output: form.Output()}
	m.around(inputInterface, &n, func() { m.twinSignatures(form) })
}

// declareOutput declares and registers an Output type.
func (m *module) declareOutput(name, plainName string) {
	n := names{self: name, plain: plainName}
	m.add(outputType, &n)
	m.init.add(registerOutput, &n)
}

// accessors gives an Output type a method for each field of its value.
func (m *module) accessors(receiver string, fields []field, present sdk.Presence) {
	for i := range fields {
		f := &fields[i]
		m.body = f.doc.formatted().appendTo(m.body, "")
		m.add(accessor, &names{self: receiver, member: f.Go, output: f.formIn(present).Output()})
	}
}

// collection declares the types of a list or map.
func (m *module) collection(form gotype.Form, asInput bool) {
	item, wrapper := form.Unwrap()
	stencils := collections[wrapper]
	n := names{
		self: form.Literal(), literal: form.Literal(), plain: form.Plain(),
		input: form.Input(), output: form.Output(), elem: item.Input(),
	}
	if asInput {
		m.declareInput(form, n[literal])
		m.add(stencils.literal, &n)
		m.add(inputMethods, &n)
		m.init.add(registerInput, &n)
	}
	m.declareOutput(n[output], n[plain])
	m.add(stencils.index, &names{self: n[output], output: item.Output()})
}
