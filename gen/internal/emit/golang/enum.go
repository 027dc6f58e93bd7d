package golang

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

// An enum's constants are string inputs, so a field takes one of them or any other string.
var enumType = declarations(func() []jen.Code {
	declared := []jen.Code{
		jen.Type().Add(self.id()).String(),
		jen.Const().Defs(lines.id()),
		elementType(self.id(), jen.String()),
	}
	for _, c := range []conversion{conversionToBuiltin("StringOutput"), conversionToBuiltin("StringPtrOutput")} {
		converted := pulumi("String").Call(jen.Id("e")).Dot(c.name + "WithContext").Call(ctx())
		declared = append(declared, c.methods("e", converted))
	}
	return declared
})

// An enum's twin has constants of its own, since those are named for it.
var enumTwin = declarations(func() []jen.Code {
	return []jen.Code{jen.Type().Add(self.id()).Op("=").Add(plain.id()), jen.Const().Defs(lines.id())}
})

func (m *module) enum(e *model.Enum) {
	m.body = newDoc("", e.Deprecated).appendTo(m.body, "")
	home, declaration := m.Enum(m.homes.shapes.Home(e.Name)), enumType
	rows := make([]row, len(e.Values))
	for i := range e.Values {
		v := &e.Values[i]
		rows[i] = row{memberDoc(comment.EnumValue(v), v.Deprecated), v.Go, e.Name, "= " + strconv.Quote(v.Value)}
		if home != e {
			rows[i].typ, rows[i].rest = "=", home.Values[i].Go
		}
	}
	if home != e {
		declaration = enumTwin
	}
	m.around(declaration, &names{self: e.Name, plain: home.Name}, func() { m.rows(rows) })
}
