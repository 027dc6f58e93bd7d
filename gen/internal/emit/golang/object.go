package golang

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

var (
	pointerMethods = declarations(func() []jen.Code {
		converted := support("Pointer").Call(ctx(), jen.Id("v")).Assert(output.id())
		return []jen.Code{conversionTo(output).methods("v", converted)}
	})
	pointerFunction = declarations(func() []jen.Code {
		absent := pulumi("ToOutput").Call(jen.Parens(plain.id()).Call(jen.Nil())).Assert(output.id())
		return []jen.Code{pointerSignature().Block(
			jen.If(jen.Id("v").Op("==").Nil()).Block(jen.Return(absent)),
			jen.Return(jen.Id("v")),
		)}
	})
	elemMethod = outputMethod("Elem", nil, support("Elem").Call(jen.Id("o")))
)

func pointerSignature() *jen.Statement {
	return jen.Func().Add(self.id()).Params(jen.Id("v").Op("*").Add(literal.id())).Add(input.id())
}

// object declares an object type, and the forms of it that are in use.
func (m *module) object(o *model.Object, wrappers []string) {
	form, fields, d := gotype.Object(o), m.fields(o.Fields, comment.OfObject), newDoc(o.Doc, o.Deprecated)
	optional := slices.Contains(wrappers, gotype.Ptr)
	m.structure(o.Name, d, fields, sdk.RequiredInSDK, gotype.Form.Plain)
	if o.Input {
		n := names{self: form.Literal(), literal: form.Literal(), input: form.Input(), output: form.Output()}
		m.declareInput(form, n[literal])
		m.inputStruct(n[self], o.Name, d, fields, sdk.RequiredInSDK)
		m.add(inputMethods, &n)
		m.init.add(registerInput, &n)
		if optional {
			m.pointerInput(form)
		}
	}
	m.declareOutput(form.Output(), o.Name)
	m.accessors(form.Output(), fields, sdk.RequiredInSDK)
	if optional {
		m.pointerOutput(form, fields)
	}
	for _, wrapper := range wrappers {
		if wrapper != gotype.Ptr {
			m.collection(form.Wrap(wrapper), o.Input)
		}
	}
}

func (m *module) pointerInput(form gotype.Form) {
	pointer := form.Optional()
	n := names{
		self: form.Literal(), literal: form.Literal(),
		plain: pointer.Plain(), input: pointer.Input(), output: pointer.Output(),
	}
	m.add(pointerMethods, &n)
	m.declareInput(pointer, n[literal])
	n[self] = pointer.Literal()
	m.add(pointerFunction, &n)
	m.init.add(registerInput, &n)
}

func (m *module) pointerOutput(form gotype.Form, fields []field) {
	pointer := form.Optional()
	present, optional := form.Output(), pointer.Output()
	m.add(pointerMethods, &names{self: present, output: optional})
	m.declareOutput(optional, pointer.Plain())
	m.add(elemMethod, &names{self: optional, output: present})
	m.accessors(optional, fields, sdk.Never)
}
