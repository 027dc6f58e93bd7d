package snippet

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

type typescript struct{ *program }

func (ts typescript) write() {
	alias := Alias(ts.pkg)
	if slices.ContainsFunc(ts.uses, func(u *use) bool { return slices.ContainsFunc(u.Inputs, ts.interpolates) }) {
		ts.importAll("pulumi", "@pulumi/pulumi")
	}
	ts.importAll(alias, ts.pkg.NpmName)
	for i, u := range ts.uses {
		ts.Write("\n")
		if i > 0 {
			ts.Write("\n")
		}
		if u.exported() {
			ts.Mark(Keyword, "export").Write(" ")
		}
		ts.Mark(Keyword, "const").Write(" ", ts.variable(u, false), " = ")
		if u.function != nil {
			ts.Write(alias, ".", ts.module.Name, ".").Mark(Name, u.function.OutputName()).Write("(")
		} else {
			ts.Mark(Keyword, "new").Write(" ", alias, ".", ts.module.Name, ".").Mark(Name, u.resource.Name)
			ts.Write("(").Mark(String, Quote(u.Name))
			if len(u.Inputs) > 0 {
				ts.Write(", ")
			}
		}
		if len(u.Inputs) > 0 {
			ts.value(model.Value{Kind: model.KindObject, Items: u.Inputs}, 0)
		}
		ts.Write(");")
	}
}

func (ts typescript) importAll(alias, from string) {
	ts.Mark(Keyword, "import").Write(" * ").Mark(Keyword, "as").Write(" ", alias, " ")
	ts.Mark(Keyword, "from").Write(" ").Mark(String, Quote(from)).Write(";\n")
}

func (ts typescript) value(v model.Value, depth int) {
	switch v.Kind {
	case model.KindString:
		ts.text(v)
	case model.KindList:
		ts.brackets(v, depth, ts.value)
	case model.KindMap, model.KindObject:
		ts.brackets(v, depth, func(item model.Value, depth int) {
			if isIdentifier(item.Key) {
				ts.Mark(Key, item.Key)
			} else {
				ts.Mark(Key, Quote(item.Key))
			}
			ts.Write(": ")
			ts.value(item, depth)
		})
	default:
		ts.Mark(Literal, v.Text)
	}
}

func (ts typescript) text(v model.Value) {
	if text, plain := plainText(v); plain {
		ts.Mark(String, Quote(text))
		return
	}
	before, after := "", ""
	if ts.interpolates(v) {
		before, after = "${", "}"
		ts.Write("pulumi.").Mark(Name, "interpolate").Mark(String, "`")
		defer ts.Mark(String, "`")
	}
	for span := range v.Spans() {
		if span.Ref {
			target, output := ts.follow(span)
			ts.Write(before, ts.variable(target, false), ".", output.Name, after)
		} else {
			quoted := Quote(span.Text)
			ts.Mark(String, strings.ReplaceAll(quoted[1:len(quoted)-1], "${", `\${`))
		}
	}
}
