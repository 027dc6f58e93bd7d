package golang

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

// A twin's types are aliases of its home's. Programs also call methods that are named for a type, such as
// ToClusterPscConfigOutput, so the home's types get those of each twin too.

var (
	// twinConversion and twinIdentity give the home's types the pair of methods for the twin's Output, member.
	twinConversion = declarations(func() []jen.Code {
		call := func(method string, args ...jen.Code) jen.Code { return jen.Id("v").Dot(method).Call(args...) }
		home := conversionTo(output)
		return []jen.Code{conversionAs(member, output).pair("v", call(home.name), call(home.name+"WithContext", ctx()))}
	})
	twinIdentity        = declarations(func() []jen.Code { return []jen.Code{conversionAs(member, self).identity()} })
	twinPointerFunction = declarations(func() []jen.Code {
		return []jen.Code{pointerSignature().Block(jen.Return(member.id().Call(jen.Id("v"))))}
	})
)

// shapesOf lets objects be twins only if they have the same forms. A home then declares none for the sake of a
// twin, which would be gone when that twin is.
func shapesOf(uses *usage) *shape.Shapes {
	return shape.Of(uses.module, func(o *model.Object) string {
		return strconv.FormatBool(o.Input) + strings.Join(uses.wrappers[o.Name], " ")
	})
}

// twinSignatures adds, to the Input interface of one of a home's forms, the methods of its twins.
func (m *module) twinSignatures(form gotype.Form) {
	result := form.Output()
	for _, name := range m.shapes.Twins(form.Name) {
		twin := gotype.Object(m.Object(name)).Wrap(form.Wrappers).Output()
		m.body = fmt.Appendf(m.body, "\tTo%s() %s\n\tTo%[1]sWithContext(ctx context.Context) %[2]s\n", twin, result)
	}
}

// twin declares an object whose shape another declares.
func (m *module) twin(o *model.Object, wrappers []string) {
	own, home := gotype.Object(o), gotype.Object(m.Object(m.shapes.Home(o.Name)))
	wrappers = append([]string{""}, wrappers...)
	m.body = append(m.body, "type (\n"...)
	m.rows(aliases(o, home, wrappers))
	m.body = append(m.body, ")\n\n"...)
	for _, wrapper := range wrappers {
		from := home.Wrap(wrapper)
		n := names{self: from.Output(), member: own.Wrap(wrapper).Output(), output: from.Output()}
		m.add(twinIdentity, &n)
		if wrapper == gotype.Ptr { // an object that is present is one that may be absent too
			from = home
			n[self] = from.Output()
			m.add(twinConversion, &n)
		}
		if o.Input {
			n[self] = from.Literal()
			m.add(twinConversion, &n)
		}
		if o.Input && wrapper == gotype.Ptr {
			m.add(twinPointerFunction, &names{
				self: own.Optional().Literal(), literal: home.Literal(),
				input: home.Optional().Input(), member: home.Optional().Literal(),
			})
		}
	}
}

func aliases(o *model.Object, home gotype.Form, wrappers []string) []row {
	own, d := gotype.Object(o), memberDoc(o.Doc, nil)
	rows := []row{{d, own.Plain(), "=", home.Plain()}}
	for _, wrapper := range wrappers {
		from, to := own.Wrap(wrapper), home.Wrap(wrapper)
		switch {
		case o.Input && wrapper == "":
			rows = append(rows, row{d, from.Literal(), "=", to.Literal()})
		case o.Input && wrapper != gotype.Ptr:
			rows = append(rows, row{"", from.Literal(), "=", to.Literal()})
		}
		if o.Input {
			rows = append(rows, row{"", from.Input(), "=", to.Input()})
		}
		rows = append(rows, row{"", from.Output(), "=", to.Output()})
	}
	return rows
}
