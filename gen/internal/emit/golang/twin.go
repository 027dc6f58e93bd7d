package golang

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/model"
)

// A twin's types are aliases of its home's. Programs also call methods that are named for a type, such as
// ToClusterPscConfigOutput, so the home's types get those of each twin too.

var (
	// These give a type of the home, self, the pair of methods for the twin's Output, member.
	twinIdentity   = declarations(func() []jen.Code { return []jen.Code{conversionAs(member, self).identity()} })
	twinConversion = converting(
		pulumi("ToOutput").Call(jen.Id("v")), pulumi("ToOutputWithContext").Call(ctx(), jen.Id("v")))
	twinPointer = converting(
		support("Pointer").Call(background(), jen.Id("v")), support("Pointer").Call(ctx(), jen.Id("v")))

	shortAlias = declarations(func() []jen.Code {
		return []jen.Code{documented(jen.Type().Add(self.id()).Op("=").Add(plain.id()), "For twins' methods.")}
	})

	twinPointerFunction = declarations(func() []jen.Code {
		return []jen.Code{pointerSignature().Block(jen.Return(member.id().Call(jen.Id("v"))))}
	})
)

// converting takes the two bodies. elem is the short name of the result, whose real one is kept
// for the method that programs call on a value of their own.
func converting(body, contextBody *jen.Statement) stencil {
	return declarations(func() []jen.Code {
		return []jen.Code{
			method("v", conversionAs(member, output).signature(), body.Assert(elem.id())),
			method("v", conversionAs(member, elem).contextSignature(), contextBody.Assert(elem.id())),
		}
	})
}

// short is an unexported alias of a home's type, on which twins declare their methods. That keeps hundreds of
// them out of the type's documentation, and saves a twentieth of the SDK. It depends on that type's name alone.
func short(name string) string {
	const nineDigits = 101559956668416 // in base 36
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return "h" + strconv.FormatUint(hash.Sum64()%nineDigits, 36)
}

// declareShort declares the short names that the twins of a form use.
func (m *module) declareShort(form gotype.Form) {
	twins := m.homes.twins(form)
	if len(twins) > 0 {
		m.add(shortAlias, &names{self: short(form.Output()), plain: form.Output()})
	}
	if form.Wrappers != gotype.Ptr && slices.ContainsFunc(twins, func(o *model.Object) bool { return o.Input }) {
		m.add(shortAlias, &names{self: short(form.Literal()), plain: form.Literal()})
	}
}

// twinSignatures adds, to the Input interface of a form, the methods of the twins that take it from there.
func (m *module) twinSignatures(form gotype.Form) {
	const signatures = "\tTo%[1]s() %[2]s\n\tTo%[1]sWithContext(context.Context) %[3]s\n"
	result := form.Output()
	for _, o := range m.homes.twins(form) {
		if o.Input {
			twin := gotype.Object(o).Wrap(form.Wrappers).Output()
			m.body = fmt.Appendf(m.body, signatures, twin, result, short(result))
		}
	}
}

// twin declares those forms of an object that another declares in full.
func (m *module) twin(o *model.Object, forms []gotype.Form) {
	m.body = append(m.body, "type (\n"...)
	m.rows(m.aliases(o, forms))
	m.body = append(m.body, ")\n\n"...)
	for _, own := range forms {
		m.twinMethods(o, own)
	}
}

func (m *module) twinMethods(o *model.Object, own gotype.Form) {
	home := m.homes.of(own)
	n := names{member: own.Output(), output: home.Output(), elem: short(home.Output())}
	give := func(receiver string, methods stencil) {
		n[self] = short(receiver)
		m.add(methods, &n)
	}
	give(home.Output(), twinIdentity)
	if own.Wrappers != gotype.Ptr {
		if o.Input {
			give(home.Literal(), twinConversion)
		}
		return
	}
	present := m.homes.of(gotype.Object(o)) // an object that is present is one that may be absent too
	give(present.Output(), twinPointer)
	if o.Input {
		give(present.Literal(), twinPointer)
		m.add(twinPointerFunction, &names{
			self: own.Literal(), literal: present.Literal(), input: home.Input(), member: home.Literal(),
		})
	}
}

func (m *module) aliases(o *model.Object, forms []gotype.Form) (rows []row) {
	for _, own := range forms {
		home := m.homes.of(own)
		var d doc
		if own.Wrappers == "" {
			d = memberDoc(o.Doc, nil)
			rows = append(rows, row{d, own.Plain(), "=", home.Plain()})
		}
		if o.Input && own.Wrappers != gotype.Ptr {
			rows = append(rows, row{d, own.Literal(), "=", home.Literal()})
		}
		if o.Input {
			rows = append(rows, row{"", own.Input(), "=", home.Input()})
		}
		rows = append(rows, row{"", own.Output(), "=", home.Output()})
	}
	return rows
}
