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
		py.add("import pulumi\n")
	}
	py.add("import ", py.pkg.PythonName, " as ", alias)
	for _, u := range py.uses {
		py.add("\n\n", py.variable(u, true), " = ", alias, ".", py.module.Name, ".")
		py.call(u)
		if u.exported() {
			py.add("\npulumi.export(", Quote(u.Name), ", ", py.variable(u, true), ")")
		}
	}
}

func (py python) call(u *use) {
	if u.function != nil {
		py.add(u.function.OutputPython(), "(")
	} else {
		py.add(u.resource.Name, "(")
	}
	if len(u.Inputs) == 0 {
		if u.resource != nil {
			py.add(Quote(u.Name))
		}
		py.add(")")
		return
	}
	if u.resource != nil {
		py.line(spaces, 1).add(Quote(u.Name), ",")
	}
	for _, input := range u.Inputs {
		py.line(spaces, 1).add(fieldNamed(u.inputs, input.Key).Python, "=")
		py.value(input, 1)
		py.add(",")
	}
	py.add("\n)")
}

func (py python) value(v model.Value, depth int) {
	switch v.Kind {
	case model.KindString:
		py.text(v)
	case model.KindBoolean:
		py.add(strings.ToUpper(v.Text[:1]), v.Text[1:])
	case model.KindList:
		py.brackets(v, depth, py.value)
	case model.KindMap, model.KindObject:
		py.brackets(v, depth, func(item model.Value, depth int) {
			key := item.Key
			if v.Kind == model.KindObject {
				key = fieldNamed(py.module.Object(v.Object).Fields, key).Python
			}
			py.add(Quote(key), ": ")
			py.value(item, depth)
		})
	default:
		py.add(v.Text)
	}
}

func (py python) text(v model.Value) {
	if text, plain := plainText(v); plain {
		py.add(Quote(text))
		return
	}
	format, refs := interpolate(v, doubleBraces, "{}")
	separator := ""
	if py.interpolates(v) {
		separator = ", "
		py.add("pulumi.Output.format(", Quote(format))
		defer py.add(")")
	}
	for _, ref := range refs {
		target, output := py.follow(ref)
		py.add(separator, py.variable(target, true), ".", output.Python)
	}
}
