package golang

import (
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

var (
	readers = declarations(func() []jen.Code {
		state := func() jen.Code { return jen.Id("state").Op("*").Add(argsType.id()) }
		id := jen.Id("id").Add(pulumi("IDInput"))
		get := jen.Func().Add(member.id()).
			Params(pulumiContext(), jen.Id("name").String(), id, state(), resourceOptions()).
			Params(jen.Op("*").Add(self.id()), jen.Error()).
			Block(append([]jen.Code{lines.id()}, fillResource("ReadResource", jen.Id("id"), jen.Id("state"))...)...)
		ask := ctx().Dot("ExistsResource").
			Call(value.id(), jen.Id("id"), jen.Id("state"), jen.Lit(""), withResourceDefaults())
		exists := jen.Func().Add(literal.id()).
			Params(pulumiContext(), jen.Id("id").Add(pulumi("StringInput")), state(), resourceOptions()).
			Add(pulumi("BoolOutput")).
			Block(jen.Return(ask))
		return []jen.Code{
			documented(get, "%s reads an existing %s by its id, without managing it. state may be nil.", member, self),
			documented(exists, "%s reports whether the %s with that id exists. state may be nil.", literal, self),
		}
	})
	registerResource = statement(func() *jen.Statement {
		return support("RegisterResource").Call(value.id(), jen.Parens(jen.Op("*").Add(self.id())).Call(jen.Nil()))
	})
)

func (m *module) resource(r *model.Resource) {
	fields := m.fields(r.Fields, comment.OfResource)
	inputs := slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return f.Output })
	text := comment.Resource(r, snippet.Usage(m.header, m.Module, r.Examples, snippet.Go))
	m.resourceStruct(r, newDoc(text, r.Deprecated), "CustomResourceState", fields)
	m.constructor(r, inputs, fields)

	state := r.Symbol(r.Name + "State")
	n := names{
		self: r.Name, member: r.Symbol("Get" + r.Name), literal: r.Symbol(r.Name + "Exists"),
		argsType: state, value: strconv.Quote(r.Token),
	}
	m.around(readers, &n, func() { m.secretOutputs(fields) })
	fields = undescribed(fields)
	about := doc(state + " holds what is known of an existing " + r.Name + ", which describes each field.")
	m.arguments(state, about, fields, sdk.Never)

	form := gotype.Resource(r)
	m.reference(r, fields)
	m.collection(form.Wrap(gotype.Array), true)
	m.collection(form.Wrap(gotype.Map), true)
}

// resourceStruct declares the resource itself, around one of Pulumi's state structs.
func (m *module) resourceStruct(r *model.Resource, d doc, embedded string, outputs []field) {
	m.body = d.appendTo(m.body, "")
	m.around(structType, &names{self: r.Name}, func() {
		m.body = append(m.body, "\tpulumi."+embedded+"\n"...)
		if len(outputs) > 0 {
			m.body = append(m.body, '\n')
		}
		m.fieldRows(outputs, sdk.Always, gotype.Form.Output)
	})
	m.init.add(registerResource, &names{self: r.Name, value: strconv.Quote(r.Token)})
}

// arguments declares a struct of inputs, and the unexported one that tells Pulumi their plain types.
func (m *module) arguments(name string, d doc, fields []field, present sdk.Presence) {
	first, size := utf8.DecodeRuneInString(name)
	plainName := string(unicode.ToLower(first)) + name[size:]
	m.inputStruct(name, plainName, d, fields, present)
	bare := slices.Clone(fields)
	for i := range bare {
		bare[i].doc = ""
	}
	m.structure(plainName, "", bare, present, gotype.Form.Plain)
}

// reference declares the types by which the resource is itself an input or an output.
func (m *module) reference(r *model.Resource, outputs []field) {
	form := gotype.Resource(r)
	n := names{
		self: form.Plain(), literal: form.Plain(), plain: form.Plain(), input: form.Input(), output: form.Output(),
	}
	m.declareInput(form, n[literal])
	m.add(elementTypeMethod, &n)
	m.add(inputMethods, &n)
	m.init.add(registerInput, &names{input: n[input], literal: "&" + r.Name})
	m.declareOutput(n[output], n[plain])
	m.accessors(n[output], outputs, sdk.Always)
}
