package sdk

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// Tags holds each field that tells the variants of a union apart, with the values that pick its
// object. An SDK types such a field as those values, which is how a type checker or Pulumi picks too.
type Tags map[*model.Field][]string

// TagsOf finds the tags of every union in a module.
func TagsOf(m *model.Module) Tags {
	tags := Tags{}
	visit := func(fields []*model.Field) {
		for _, f := range fields {
			tags.add(m, f.Type.Leaf())
		}
	}
	for _, r := range m.Resources {
		visit(r.Fields)
	}
	for _, f := range m.Functions {
		visit(f.Results)
	}
	for _, o := range m.Objects {
		visit(o.Fields)
	}
	return tags
}

func (tags Tags) add(m *model.Module, union *model.Type) {
	for i := range union.Variants {
		variant := &union.Variants[i]
		tags.add(m, variant.Leaf())
		if variant.Kind != model.KindObject || variant.Tag == "" {
			continue
		}
		for _, f := range m.Object(variant.Name).Fields {
			isText := f.Type.Kind == model.KindString || f.Type.Kind == model.KindEnum
			if isText && f.Wire == union.Discriminator && !slices.Contains(tags[f], variant.Tag) {
				tags[f] = append(tags[f], variant.Tag)
			}
		}
	}
}

// Discriminator returns the field, under its current name, whose value picks a variant of a union.
// It is nil if the variant has no tag or no such field.
func Discriminator(m *model.Module, union, variant *model.Type) *model.Field {
	if variant.Kind != model.KindObject || variant.Tag == "" {
		return nil
	}
	for _, f := range m.Object(variant.Name).Fields {
		if f.Wire == union.Discriminator && f.RenamedTo == "" {
			return f
		}
	}
	return nil
}
