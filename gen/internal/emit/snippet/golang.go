package snippet

import (
	"fmt"
	"go/format"
	"slices"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/model"
)

type golang struct{ *program }

var doublePercent = strings.NewReplacer("%", "%%")

func (g golang) write() {
	g.add("package main\n\nimport (\n\t")
	g.add(`"github.com/pulumi/pulumi/sdk/v3/go/pulumi"`, "\n\n\t")
	g.add(Quote(g.pkg.GoImportPath+"/"+g.module.Name), "\n)\n\n")
	g.add("func main() {\n\tpulumi.Run(func(ctx *pulumi.Context) error {")
	declared := false // whether err is
	for i, u := range g.uses {
		g.line("\t", 2)
		if u.function != nil {
			g.call(u)
			continue
		}
		g.declare(u, declared)
		declared = true
		if i == len(g.uses)-1 {
			g.line("\t", 2).add("return err\n\t})\n}")
			return
		}
		g.line("\t", 2).add("if err != nil {")
		g.line("\t", 3).add("return err").line("\t", 2).add("}")
	}
	g.line("\t", 2).add("return nil\n\t})\n}")
}

func (g golang) declare(u *use, errDeclared bool) {
	switch {
	case u.referred:
		g.add(g.variable(u, false), ", err := ")
	case errDeclared:
		g.add("_, err = ")
	default:
		g.add("_, err := ")
	}
	r := u.resource
	g.add(g.module.Name, ".", r.Symbol("New"+r.Name))
	g.add("(ctx, ", Quote(u.Name), ", ")
	if len(u.Inputs) == 0 {
		g.add("nil")
	} else {
		g.add("&")
		g.structure(r.Symbol(r.Name+"Args"), u.inputs, u.Inputs, 2)
	}
	g.add(")")
}

func (g golang) call(u *use) {
	f := u.function
	g.add(g.variable(u, false), " := ", g.module.Name, ".", f.Symbol(f.Go+"Output"), "(ctx")
	if len(f.Args) > 0 {
		g.add(", ")
		g.structure(f.Symbol(f.Go+"OutputArgs"), u.inputs, u.Inputs, 2)
	}
	g.add(")")
	if u.exported() {
		g.line("\t", 2).add("ctx.Export(", Quote(u.Name), ", ", g.variable(u, false), ")")
	}
}

func (g golang) structure(name string, fields []*model.Field, values []model.Value, depth int) {
	g.add(g.module.Name, ".", name)
	g.entries(values, depth, func(v model.Value) (string, *model.Type) {
		f := fieldNamed(fields, v.Key)
		return f.Go, &f.Type
	})
}

// anyType is that of whatever an untyped value holds.
var anyType = &model.Type{Kind: model.KindAny}

func (g golang) value(v model.Value, t *model.Type, depth int) {
	switch v.Kind {
	case model.KindString:
		g.text(v)
	case model.KindObject:
		o := g.module.Object(v.Object)
		g.add("&")
		g.structure(o.Symbol(o.Name+"Args"), o.Fields, v.Items, depth)
	case model.KindList, model.KindMap:
		g.collection(v, t, depth)
	default:
		g.add("pulumi.", goScalars[v.Kind], "(", v.Text, ")")
	}
}

var goScalars = map[model.Kind]string{
	model.KindInteger: "Int", model.KindNumber: "Float64", model.KindBoolean: "Bool",
}

func (g golang) collection(v model.Value, t *model.Type, depth int) {
	if gotype.Of(g.module, t).Wrappers == "" { // untyped in Go
		t = &model.Type{Kind: v.Kind, Elem: anyType}
	}
	for t.Kind == model.KindUnion { // whose variants are all one in Go
		t = &t.Variants[0]
	}
	form := gotype.Of(g.module, t)
	if name, builtin := strings.CutPrefix(form.Literal(), "pulumi."); builtin {
		g.add("pulumi.", name)
	} else {
		g.add(g.module.Name, ".", name)
	}
	// Go types only so many levels, so what the items are follows from the form.
	elem := t.Elem
	if item, _ := form.Unwrap(); item.Plain() != gotype.Of(g.module, elem).Plain() {
		elem = &model.Type{Kind: elem.Kind, Elem: anyType}
	}
	g.entries(v.Items, depth, func(item model.Value) (string, *model.Type) {
		if v.Kind == model.KindList {
			return "", elem
		}
		return Quote(item.Key), elem
	})
}

// entries writes the braces of a composite literal, an entry a line, aligned as gofmt would.
func (g golang) entries(values []model.Value, depth int, describe func(model.Value) (key string, t *model.Type)) {
	keys, types := make([]string, len(values)), make([]*model.Type, len(values))
	for i, v := range values {
		keys[i], types[i] = describe(v)
	}
	g.add("{")
	for i, gap := range gaps(keys, values) {
		g.line("\t", depth+1)
		if keys[i] != "" {
			g.add(keys[i], ":", gap)
		}
		g.value(values[i], types[i], depth+1)
		g.add(",")
	}
	if len(values) > 0 {
		g.line("\t", depth)
	}
	g.add("}")
}

// gaps returns the spaces that gofmt puts after each key's colon. It formats the keys alone, since
// to format a whole example would be slow.
func gaps(keys []string, values []model.Value) []string {
	if len(keys) < 2 || keys[0] == "" {
		return slices.Repeat([]string{" "}, len(keys))
	}
	source := []byte("package p\nvar _ = T{\n")
	for i, key := range keys {
		value := "0"
		if len(values[i].Items) > 0 {
			value = "T{\n0,\n}"
		}
		source = fmt.Appendf(source, "%s: %s,\n", key, value)
	}
	gaps, known := knownGaps.Load(string(source))
	if !known {
		gaps, _ = knownGaps.LoadOrStore(string(source), gapsIn(append(source, '}'), keys))
	}
	return gaps.([]string)
}

// knownGaps holds the gaps of each literal, since several targets show every example.
var knownGaps sync.Map

func gapsIn(source []byte, keys []string) []string {
	gaps := slices.Repeat([]string{" "}, len(keys))
	formatted, err := format.Source(source)
	if err != nil { // no identifier or quoted string can cause it
		return gaps
	}
	rest := string(formatted)
	for i, key := range keys {
		_, rest, _ = strings.Cut(rest, "\n\t"+key+":")
		gaps[i] = rest[:len(rest)-len(strings.TrimLeft(rest, " "))]
	}
	return gaps
}

func (g golang) text(v model.Value) {
	if text, plain := plainText(v); plain {
		g.add("pulumi.String(", Quote(text), ")")
		return
	}
	pattern, refs := interpolate(v, doublePercent, "%s")
	separator := ""
	if pattern != "%s" {
		separator = ", "
		g.add("pulumi.Sprintf(", Quote(pattern))
		defer g.add(")")
	}
	for _, ref := range refs {
		target, output := g.follow(ref)
		g.add(separator, g.variable(target, false), ".", output.Go)
		if target.function != nil {
			g.add("()")
		}
		if !output.Always {
			g.add(".Elem()")
		}
	}
}
