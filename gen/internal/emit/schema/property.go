package schema

import (
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// use says in which direction a field's value travels.
type use int

const (
	asOutput use = iota
	asInput
	asResourceInput
	asNested // an object type serves as input and as output
)

// property is Pulumi's PropertySpec. With only the first group of members, it is a TypeSpec.
type property struct {
	Type                 string         `json:"type,omitempty"`
	Ref                  string         `json:"$ref,omitempty"`
	Items                *property      `json:"items,omitempty"`
	AdditionalProperties *property      `json:"additionalProperties,omitempty"`
	OneOf                []*property    `json:"oneOf,omitempty"`
	Discriminator        *discriminator `json:"discriminator,omitempty"`

	Secret               bool   `json:"secret,omitempty"`
	WillReplaceOnChanges bool   `json:"willReplaceOnChanges,omitempty"`
	DeprecationMessage   string `json:"deprecationMessage,omitempty"`
	Description          string `json:"description,omitempty"`

	Language *propertyLanguage `json:"language,omitempty"`
}

type propertyLanguage struct {
	CSharp csharpProperty `json:"csharp"`
}

type csharpProperty struct {
	Name string `json:"name"`
}

type discriminator struct {
	PropertyName string            `json:"propertyName"`
	Mapping      map[string]string `json:"mapping,omitempty"`
}

func (m module) properties(key string, fields []*model.Field, owner comment.Owner, as use) {
	if len(fields) == 0 {
		return
	}
	m.object(key, func() {
		for _, f := range fields {
			m.value(f.Name, m.property(f, owner, as))
		}
	})
}

// property has no default, which Pulumi's generators would have an SDK fill in. Only the provider can
// tell a new resource, which takes the default, from one that exists.
func (m module) property(f *model.Field, owner comment.Owner, as use) *property {
	p := m.typeOf(&f.Type, as)
	if !m.undescribed {
		p.Description = prose(comment.Field(m.Module, f, owner))
	}
	p.DeprecationMessage = notice(f.Deprecated)
	p.Secret = f.Secret
	p.WillReplaceOnChanges = f.Immutable && (as == asResourceInput || as == asNested)
	if name := m.class.member(f); name != "" {
		p.Language = &propertyLanguage{csharpProperty{name}}
	}
	return p
}

func (m module) typeOf(t *model.Type, as use) *property {
	switch t.Kind {
	case model.KindAny:
		return &property{Ref: "pulumi.json#/Any"}
	case model.KindAsset: // which takes an archive too
		return &property{Ref: "pulumi.json#/Asset"}
	case model.KindList:
		return &property{Type: "array", Items: m.typeOf(t.Elem, as)}
	case model.KindMap:
		return &property{Type: "object", AdditionalProperties: m.typeOf(t.Elem, as)}
	case model.KindObject:
		return &property{Ref: m.ref(t.Name)}
	case model.KindEnum:
		if as == asOutput {
			return &property{Type: "string"}
		}
		return &property{Type: "string", OneOf: []*property{{Type: "string"}, {Ref: m.ref(t.Name)}}}
	case model.KindUnion:
		return m.union(t, as)
	}
	return &property{Type: string(t.Kind)} // the scalars have Pulumi's names
}

func (m module) ref(name string) string { return "#/types/" + m.token(name) }

// union lists each distinct variant once, since Pulumi refuses a choice of fewer than two.
func (m module) union(t *model.Type, as use) *property {
	var variants []*property
	for i := range t.Variants {
		variant := m.typeOf(&t.Variants[i], as)
		choices := variant.OneOf
		if choices == nil {
			choices = []*property{variant}
		}
		for _, choice := range choices {
			if !slices.ContainsFunc(variants, func(p *property) bool { return reflect.DeepEqual(p, choice) }) {
				variants = append(variants, choice)
			}
		}
	}
	if len(variants) == 1 {
		return variants[0]
	}
	return &property{OneOf: variants, Discriminator: m.discriminator(t)}
}

// discriminator returns nil unless some variant has the field that tells them apart.
func (m module) discriminator(t *model.Type) *discriminator {
	d := &discriminator{Mapping: map[string]string{}}
	for _, variant := range t.Variants {
		if variant.Kind == model.KindObject && variant.Tag != "" {
			d.Mapping[variant.Tag] = m.ref(variant.Name)
		}
		if f := sdk.Discriminator(m.Module, t, &variant); f != nil {
			d.PropertyName = f.Name
		}
	}
	if d.PropertyName == "" {
		return nil
	}
	return d
}
