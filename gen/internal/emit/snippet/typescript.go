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
		ts.add("\n")
		if i > 0 {
			ts.add("\n")
		}
		if u.exported() {
			ts.add("export ")
		}
		ts.add("const ", ts.variable(u, false), " = ")
		if u.function != nil {
			ts.add(alias, ".", ts.module.Name, ".", u.function.OutputName(), "(")
		} else {
			ts.add("new ", alias, ".", ts.module.Name, ".", u.resource.Name, "(", Quote(u.Name))
			if len(u.Inputs) > 0 {
				ts.add(", ")
			}
		}
		if len(u.Inputs) > 0 {
			ts.value(model.Value{Kind: model.KindObject, Items: u.Inputs}, 0)
		}
		ts.add(");")
	}
}

func (ts typescript) importAll(alias, from string) {
	ts.add("import * as ", alias, " from ", Quote(from), ";\n")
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
				ts.add(item.Key)
			} else {
				ts.add(Quote(item.Key))
			}
			ts.add(": ")
			ts.value(item, depth)
		})
	default:
		ts.add(v.Text)
	}
}

func (ts typescript) text(v model.Value) {
	if text, plain := plainText(v); plain {
		ts.add(Quote(text))
		return
	}
	before, after := "", ""
	if ts.interpolates(v) {
		before, after = "${", "}"
		ts.add("pulumi.interpolate`")
		defer ts.add("`")
	}
	for span := range v.Spans() {
		if span.Ref {
			target, output := ts.follow(span)
			ts.add(before, ts.variable(target, false), ".", output.Name, after)
		} else {
			quoted := Quote(span.Text)
			ts.add(strings.ReplaceAll(quoted[1:len(quoted)-1], "${", `\${`))
		}
	}
}
