package openapi

import (
	"cmp"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/discogen/discogen/gen/internal/api"
)

// union makes s the choice that one part offers. Each variant also has all that the other parts say.
func (c *converter) union(s *api.Schema, parts composition, choice *openapi3.Schema) {
	s.Kind = api.Union
	if choice.Discriminator != nil {
		s.Discriminator = choice.Discriminator.PropertyName
	}
	met := map[*openapi3.Schema]bool{}
	variants := c.variants(choice)
	c.spend(c.working, len(variants)*len(variants)/cheapPerStep) // settle compares each with every other
	for _, ref := range variants {
		own, base := c.target(ref), parts
		if met[own] || c.err != nil {
			continue
		}
		met[own] = true
		if own == choice {
			base = append(slices.Clip(parts), chosenItself)
		}
		whole := c.compose(base, ref)
		variant := c.schema(whole)
		if variant.Kind == api.String && len(variant.Enum) == 1 && variant.Name == "" {
			variant.Enum[0].Doc, variant.Enum[0].Deprecated = own.Description, own.Deprecated
		}
		for _, tag := range c.tags(choice, ref, whole) {
			s.Variants = append(s.Variants, api.Variant{Schema: variant, Tag: tag})
		}
	}
	c.unions = append(c.unions, s)
}

// tags returns the discriminator's values that pick a variant: those of the mapping, else those
// that the variant allows, else its name. With no discriminator there is one, which is empty.
func (c *converter) tags(choice *openapi3.Schema, ref *openapi3.SchemaRef, whole composition) []string {
	if choice.Discriminator == nil {
		return []string{""}
	}
	var tags []string
	own := c.compose(nil, ref)
	for tag, mapped := range choice.Discriminator.Mapping {
		if (ref.Ref == "" || ref.Ref == mapped.Ref) &&
			slices.Contains(own, c.target(&openapi3.SchemaRef{Ref: mapped.Ref})) {
			tags = append(tags, tag)
		}
	}
	slices.Sort(tags)
	if tags != nil {
		return tags
	}
	if values := c.compose(nil, whole.property(choice.Discriminator.PropertyName)...).values(); len(values) == 1 {
		if tag, ok := values[0].(string); ok {
			return []string{tag}
		}
	}
	if ref.Ref == "" {
		return []string{""}
	}
	return []string{schemaName(c.definitions[ref.Ref].at)}
}

// unionOfTypes makes s the choice that a list of types offers.
func (c *converter) unionOfTypes(s *api.Schema, parts composition, types []string) {
	s.Kind = api.Union
	for _, jsonType := range types {
		variant := &api.Schema{}
		c.fill(variant, parts, jsonType)
		s.Variants = append(s.Variants, api.Variant{Schema: variant})
	}
	c.unions = append(c.unions, s)
}

// settle simplifies a union. It runs when all schemas are whole, which those in a cycle are not
// while they are being made.
func settle(s *api.Schema) {
	s.Variants = mergeScalars(leaves(s, map[*api.Schema]bool{}))
	switch {
	case len(s.Variants) == 0 ||
		slices.ContainsFunc(s.Variants, func(v api.Variant) bool { return v.Schema.Kind == api.Any }):
		*s = api.Schema{Name: s.Name, Doc: s.Doc}
	case !slices.ContainsFunc(s.Variants, func(v api.Variant) bool { return v.Schema != s.Variants[0].Schema }):
		name, doc := s.Name, s.Doc
		*s = *s.Variants[0].Schema
		s.Name, s.Doc = cmp.Or(name, s.Name), cmp.Or(doc, s.Doc)
	case s.Discriminator == "":
		findDiscriminator(s)
	}
}

// leaves returns a union's variants, with those of the unions among them in their place.
func leaves(s *api.Schema, seen map[*api.Schema]bool) []api.Variant {
	seen[s] = true
	var variants []api.Variant
	for _, v := range s.Variants {
		if v.Schema.Kind != api.Union {
			variants = append(variants, v)
		} else if !seen[v.Schema] {
			for _, inner := range leaves(v.Schema, seen) {
				if v.Schema.Discriminator != s.Discriminator {
					inner.Tag = v.Tag
				}
				variants = append(variants, inner)
			}
		}
	}
	return variants
}

// mergeScalars leaves one variant of each scalar kind. Strings' enums are joined, and a plain
// string adds nothing to them, since an enum takes any string.
func mergeScalars(variants []api.Variant) []api.Variant {
	var merged []api.Variant
	for _, v := range variants {
		kind := v.Schema.Kind
		i := slices.IndexFunc(merged, func(m api.Variant) bool { return m.Schema.Kind == kind })
		if i < 0 || kind < api.String || kind > api.Boolean {
			if !slices.Contains(merged, v) {
				merged = append(merged, v)
			}
			continue
		}
		merged[i].Schema = joinScalars(merged[i].Schema, v.Schema)
	}
	return merged
}

func joinScalars(a, b *api.Schema) *api.Schema {
	joined := &api.Schema{Kind: a.Kind, Enum: distinct(slices.Concat(a.Enum, b.Enum))}
	if a.Format == b.Format || a.Format == "password" {
		joined.Format = a.Format
	} else if b.Format == "password" {
		joined.Format = b.Format
	}
	return joined
}

// findDiscriminator looks for a field that has a different constant in every variant.
func findDiscriminator(s *api.Schema) {
	for _, candidate := range s.Variants[0].Schema.Fields {
		var tags []string
		for _, v := range s.Variants {
			f := v.Schema.Field(candidate.Name)
			if f != nil && len(f.Schema.Enum) == 1 && !slices.Contains(tags, f.Schema.Enum[0].Value) {
				tags = append(tags, f.Schema.Enum[0].Value)
			}
		}
		if len(tags) == len(s.Variants) {
			s.Discriminator = candidate.Name
			for i, tag := range tags {
				s.Variants[i].Tag = tag
			}
			return
		}
	}
}
