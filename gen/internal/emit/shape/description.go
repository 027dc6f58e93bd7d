package shape

import (
	"encoding/binary"
	"strconv"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

// description is all that an SDK says of one type, but for its name and the names of those that it holds.
type description struct {
	text []byte
	held []string
}

func (d *description) reset(place string) {
	d.text, d.held = d.text[:0], d.held[:0]
	d.add(place)
}

func (d *description) add(parts ...string) {
	for _, part := range parts {
		d.text = append(binary.AppendUvarint(d.text, uint64(len(part))), part...)
	}
}

// standAloneIf keeps a deprecated type from having twins, since the warning that it gives has its name.
func (d *description) standAloneIf(deprecated *model.Deprecation, name string) {
	if deprecated != nil {
		d.add(name)
	}
}

func (d *description) enum(e *model.Enum) {
	d.add("enum")
	d.standAloneIf(e.Deprecated, e.Name)
	for i := range e.Values {
		v := &e.Values[i]
		d.add(v.Value, v.Name, v.Python, comment.EnumValue(v))
		d.standAloneIf(v.Deprecated, e.Name)
	}
}

func (d *description) object(m *model.Module, o *model.Object) {
	d.add("object", o.Doc)
	d.standAloneIf(o.Deprecated, o.Name)
	for _, f := range o.Fields {
		d.add(f.Name, f.Python, f.Go, f.RenamedTo, strconv.FormatBool(f.RequiredInSDK()))
		d.add(comment.Field(m, f, comment.OfObject), comment.WithDeprecation("", f.Deprecated))
		d.valueType(&f.Type)
	}
}

func (d *description) valueType(t *model.Type) {
	d.add(string(t.Kind), t.Discriminator, t.Tag, strconv.Itoa(len(t.Variants)))
	if t.Name != "" {
		d.held = append(d.held, t.Name)
	}
	if t.Elem != nil {
		d.valueType(t.Elem)
	}
	for i := range t.Variants {
		d.valueType(&t.Variants[i])
	}
}

// places says where each type that is a variant of a union stands in it. Programs and Pulumi tell
// variants apart by their types, so two of one union must not be twins, however alike they are.
type places map[string]string

func variantPlaces(m *model.Module) places {
	p := places{}
	for _, r := range m.Resources {
		p.addFields(r.Fields)
	}
	for _, f := range m.Functions {
		p.addFields(f.Args)
		p.addFields(f.Results)
	}
	for _, o := range m.Objects {
		p.addFields(o.Fields)
	}
	return p
}

func (p places) addFields(fields []*model.Field) {
	for _, f := range fields {
		p.addVariants(f.Type.Leaf(), "")
	}
}

func (p places) addVariants(union *model.Type, outer string) {
	for i := range union.Variants {
		variant := &union.Variants[i]
		leaf, place := variant.Leaf(), outer+"/"+strconv.Itoa(i)
		p.addVariants(leaf, place)
		if leaf.Name == "" {
			continue
		}
		place += " " + union.Discriminator + "=" + variant.Tag
		if earlier, seen := p[leaf.Name]; seen && earlier != place {
			place = leaf.Name // it has several, and so no twins
		}
		p[leaf.Name] = place
	}
}
