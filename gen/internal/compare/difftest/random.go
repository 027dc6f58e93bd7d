package difftest

import (
	"fmt"

	"pgregory.net/rapid"

	"github.com/discogen/discogen/gen/internal/model"
)

// Place is a field of a random package, with what the fields around it make of it.
type Place struct {
	*model.Field
	Token, Path string
	// In is the list that holds the field.
	In *[]*model.Field
	// Enum is the field's, if it has one.
	Enum *model.Enum
	// Settable and Replaces are the effective verdicts; Hidden says that an enclosing field is secret.
	Settable, Replaces, Hidden bool
}

// Random draws a package whose types nest, recur and lie behind lists and maps. It returns every field too.
func Random(t *rapid.T) (*model.Package, []Place) {
	g := generator{T: t, module: &model.Module{ModuleInfo: model.ModuleInfo{Name: "lib", API: "lib", APIVersion: "v1"}}}
	for i := range rapid.IntRange(1, 3).Draw(t, "resources") {
		r := resource(fmt.Sprint("Thing", i))
		g.fields(r.Name, Place{Token: r.Token, In: &r.Fields, Settable: true}, 0)
		g.module.Resources = append(g.module.Resources, r)
	}
	sortModule(g.module)
	return &model.Package{Format: model.Format, Header: model.Header{Name: "acme"},
		Modules: []*model.Module{g.module}}, g.places
}

type generator struct {
	*rapid.T
	module *model.Module
	places []Place
}

func (g *generator) sometimes(label string) bool { return rapid.IntRange(0, 4).Draw(g.T, label) == 4 }

func (g *generator) fields(owner string, around Place, depth int) {
	for i := range rapid.IntRange(1, 4).Draw(g.T, "fields") {
		f := field(fmt.Sprint("f", i), text)
		f.Required, f.Output = g.sometimes("required"), g.sometimes("output")
		f.Immutable, f.Secret = g.sometimes("immutable"), g.sometimes("secret")
		f.Doc = rapid.String().Draw(g.T, "doc")
		place := around
		place.Field, place.Path = f, around.Path+f.Wire
		place.Settable, place.Replaces = around.Settable && !f.Output, around.Replaces || f.Immutable
		switch name := owner + f.Go; rapid.IntRange(0, 3).Draw(g.T, "type") {
		case 1:
			place.Enum, f.Type = enum(name, "A", rapid.StringMatching(`[^A]*`).Draw(g.T, "value")), enumType(name)
			g.module.Enums = append(g.module.Enums, place.Enum)
		case 2, 3:
			if depth < 3 {
				f.Type = g.object(name, place, depth)
			}
		}
		for range rapid.IntRange(0, 2).Draw(g.T, "wrappers") {
			kind := rapid.SampledFrom([]model.Kind{model.KindList, model.KindMap}).Draw(g.T, "wrapper")
			f.Type = model.Type{Kind: kind, Elem: new(f.Type)}
		}
		*around.In, g.places = append(*around.In, f), append(g.places, place)
	}
}

func (g *generator) object(name string, holder Place, depth int) model.Type {
	o := &model.Object{Name: name, Key: name}
	inner := holder
	inner.In, inner.Path, inner.Hidden = &o.Fields, holder.Path+".", holder.Hidden || holder.Secret
	g.fields(name, inner, depth+1)
	if g.sometimes("recursive") {
		o.Fields = append(o.Fields, field("more", model.Type{Kind: model.KindList, Elem: new(object(name))}))
	}
	g.module.Objects = append(g.module.Objects, o)
	return object(name)
}
