package golang

import (
	"sync"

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

// object declares the forms of an object type that are in use.
func (m *module) object(o *model.Object, forms []gotype.Form) {
	var declared, aliased []gotype.Form
	for _, form := range forms {
		if m.homes.of(form).Name == o.Name {
			declared = append(declared, form)
		} else {
			aliased = append(aliased, form)
		}
	}
	if len(aliased) > 0 {
		m.twin(o, aliased)
	}
	fields := sync.OnceValue(func() []field { return m.fields(o.Fields, comment.OfObject) })
	for _, form := range declared {
		switch form.Wrappers {
		case "":
			m.bare(o, fields())
		case gotype.Ptr:
			if o.Input {
				m.pointerInput(forms[0])
			}
			m.pointerOutput(forms[0], fields())
		default:
			m.collection(form, o.Input)
		}
		m.declareShort(form)
	}
}

// bare declares an object's struct, and the Input and Output of one that is present.
func (m *module) bare(o *model.Object, fields []field) {
	form, d := gotype.Object(o), newDoc(o.Doc, o.Deprecated)
	m.structure(o.Name, d, fields, sdk.RequiredInSDK, gotype.Form.Plain)
	if o.Input {
		n := names{self: form.Literal(), literal: form.Literal(), input: form.Input(), output: form.Output()}
		m.declareInput(form, n[literal])
		m.inputStruct(n[self], o.Name, d, fields, sdk.RequiredInSDK)
		m.add(inputMethods, &n)
		m.init.add(registerInput, &n)
	}
	m.declareOutput(form.Output(), o.Name)
	m.accessors(form.Output(), fields, sdk.RequiredInSDK)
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
