package golang

import (
	"fmt"

	"github.com/dave/jennifer/jen"
)

// The pieces from which stencils are built.

func pulumi(name string) *jen.Statement  { return jen.Qual(pulumiPath, name) }
func support(name string) *jen.Statement { return jen.Qual(supportPath, name) }

func ctx() *jen.Statement           { return jen.Id("ctx") }
func background() *jen.Statement    { return jen.Qual("context", "Background").Call() }
func pulumiContext() *jen.Statement { return ctx().Op("*").Add(pulumi("Context")) }

func documented(declaration jen.Code, format string, holes ...any) *jen.Statement {
	return jen.Comment(fmt.Sprintf(format, holes...)).Line().Add(declaration)
}

// typeOf is reflect.TypeFor without the instantiation, which is slow to compile thousands of times.
func typeOf(t jen.Code) *jen.Statement {
	return jen.Qual("reflect", "TypeOf").Call(jen.Parens(jen.Op("*").Add(t)).Call(jen.Nil())).Dot("Elem").Call()
}

func elementType(receiver, element jen.Code) *jen.Statement {
	return jen.Func().Params(receiver).Id("ElementType").Params().Qual("reflect", "Type").
		Block(jen.Return(typeOf(element)))
}

// conversion is the pair of methods by which an input becomes an output: ToXOutput and
// ToXOutputWithContext. Pulumi finds the second by the name of the Output type.
type conversion struct {
	name   string
	result jen.Code
}

func conversionTo(h hole) conversion { return conversionAs(h, h) }

// conversionAs is named for one Output type, which is an alias of the other.
func conversionAs(alias, result hole) conversion {
	return conversion{"To" + alias.String(), result.id()}
}

func conversionToBuiltin(name string) conversion { return conversion{"To" + name, pulumi(name)} }

func (c conversion) signature() *jen.Statement { return jen.Id(c.name).Params().Add(c.result) }

func (c conversion) contextSignature() *jen.Statement {
	return jen.Id(c.name + "WithContext").Params(ctx().Qual("context", "Context")).Add(c.result)
}

// methods implements the pair on the type in the self hole. body is an expression of it and ctx.
func (c conversion) methods(receiver string, body jen.Code) *jen.Statement {
	return c.pair(receiver, jen.Id(receiver).Dot(c.name+"WithContext").Call(background()), body)
}

// identity implements the pair on the Output type itself.
func (c conversion) identity() *jen.Statement { return c.pair("o", jen.Id("o"), jen.Id("o")) }

func (c conversion) pair(receiver string, body, contextBody jen.Code) *jen.Statement {
	return method(receiver, c.signature(), body).Line().Line().Add(method(receiver, c.contextSignature(), contextBody))
}

// method is one of the type in the self hole, which returns an expression.
func method(receiver string, signature, result jen.Code) *jen.Statement {
	return jen.Func().Params(jen.Id(receiver).Add(self.id())).Add(signature).Block(jen.Return(result))
}

// returnOnError makes a call, and returns nil and its error if it fails.
func returnOnError(call jen.Code) *jen.Statement {
	return jen.If(jen.Err().Op(":=").Add(call), jen.Err().Op("!=").Nil()).Block(jen.Return(jen.Nil(), jen.Err()))
}

var (
	structType = declarations(func() []jen.Code {
		return []jen.Code{jen.Type().Add(self.id()).Struct(lines.id())}
	})
	elementTypeMethod = declarations(func() []jen.Code {
		return []jen.Code{elementType(self.id(), plain.id())}
	})
	initFunction = declarations(func() []jen.Code {
		return []jen.Code{jen.Func().Id("init").Params().Block(lines.id())}
	})
)
