package snippet

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

type python struct{ *program }

var doubleBraces = strings.NewReplacer("{", "{{", "}", "}}")

func (py python) write() {
	alias := Alias(py.pkg)
	if slices.ContainsFunc(py.uses, func(u *use) bool {
		return u.exported() || slices.ContainsFunc(u.Inputs, py.interpolates)
	}) {
		py.Mark(Keyword, "import").Write(" pulumi\n")
	}
	py.Mark(Keyword, "import").Write(" ", py.pkg.PythonName, " ").Mark(Keyword, "as").Write(" ", alias)
	for _, u := range py.uses {
		py.Write("\n\n", py.variable(u, true), " = ", alias, ".", py.module.Name, ".")
		py.call(u)
		if u.exported() {
			py.Write("\npulumi.").Mark(Name, "export")
			py.Write("(").Mark(String, Quote(u.Name)).Write(", ", py.variable(u, true), ")")
		}
	}
}

func (py python) call(u *use) {
	if u.function != nil {
		py.Mark(Name, u.function.OutputPython()).Write("(")
	} else {
		py.Mark(Name, u.resource.Name).Write("(")
	}
	if len(u.Inputs) == 0 {
		if u.resource != nil {
			py.Mark(String, Quote(u.Name))
		}
		py.Write(")")
		return
	}
	if u.resource != nil {
		py.line(spaces, 1).Mark(String, Quote(u.Name)).Write(",")
	}
	for _, input := range u.Inputs {
		py.line(spaces, 1).Mark(Key, fieldNamed(u.inputs, input.Key).Python).Write("=")
		py.value(input, 1)
		py.Write(",")
	}
	py.Write("\n)")
}

func (py python) value(v model.Value, depth int) {
	switch v.Kind {
	case model.KindString:
		py.text(v)
	case model.KindBoolean:
		py.Mark(Literal, strings.ToUpper(v.Text[:1]), v.Text[1:])
	case model.KindList:
		py.brackets(v, depth, py.value)
	case model.KindMap, model.KindObject:
		py.brackets(v, depth, func(item model.Value, depth int) {
			key := item.Key
			if v.Kind == model.KindObject {
				key = fieldNamed(py.module.Object(v.Object).Fields, key).Python
			}
			py.Mark(Key, Quote(key)).Write(": ")
			py.value(item, depth)
		})
	default:
		py.Mark(Literal, v.Text)
	}
}

func (py python) text(v model.Value) {
	if text, plain := plainText(v); plain {
		py.Mark(String, Quote(text))
		return
	}
	format, refs := interpolate(v, doubleBraces, "{}")
	separator := ""
	if py.interpolates(v) {
		separator = ", "
		py.Write("pulumi.Output.").Mark(Name, "format").Write("(").Mark(String, Quote(format))
		defer py.Write(")")
	}
	for _, ref := range refs {
		target, output := py.follow(ref)
		py.Write(separator, py.variable(target, true), ".", output.Python)
	}
}
