package typescript

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// variant says by which field, and by which of its values, unions pick an object type.
type variant struct {
	discriminator string
	tags          []string // quoted
}

// findVariants returns the object types that a module's unions pick by a tag, by name.
func findVariants(m *model.Module) map[string]variant {
	variants := map[string]variant{}
	var visit func(t *model.Type)
	visit = func(t *model.Type) {
		t = t.Leaf()
		for i := range t.Variants {
			each := &t.Variants[i]
			visit(each)
			if each.Kind != model.KindObject || each.Tag == "" {
				continue
			}
			if tags, tag := variants[each.Name].tags, literal(each.Tag); !slices.Contains(tags, tag) {
				variants[each.Name] = variant{t.Discriminator, append(tags, tag)}
			}
		}
	}
	visitAll := func(fields []*model.Field) {
		for _, f := range fields {
			visit(&f.Type)
		}
	}
	for _, r := range m.Resources {
		visitAll(r.Fields)
	}
	for _, f := range m.Functions {
		visitAll(f.Results)
	}
	for _, o := range m.Objects {
		visitAll(o.Fields)
	}
	return variants
}

// narrow types the discriminator as its tags, which is how tsc tells a union's variants apart.
func (v variant) narrow(fields members) {
	for i, f := range fields {
		if v.tags != nil && f.Wire == v.discriminator && (f.Type.Kind == model.KindString || f.Type.Kind == model.KindEnum) {
			fields[i].tags = strings.Join(v.tags, " | ")
		}
	}
}
