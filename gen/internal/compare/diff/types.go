package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// FormatClosed is the Format of an enum that takes no other string. Only a Pulumi schema has one.
const FormatClosed = "closed"

func typeChanged(f *fieldPair) { f.types(&f.old.Type, &f.new.Type) }

func (f *fieldPair) types(before, after *model.Type) {
	if before.Kind == after.Kind || isText(before) && isText(after) {
		f.reportRemainder(EncodingChanged, withoutClosed(before), withoutClosed(after))
	}
	switch {
	case before.Kind == after.Kind && before.Elem != nil && after.Elem != nil:
		f.types(before.Elem, after.Elem)
	case before.Kind == model.KindUnion || after.Kind == model.KindUnion:
		f.unions(before, after)
	case isText(before) && isText(after):
		f.enums(before, after)
	case before.Kind != after.Kind || before.Kind == model.KindAny && before.Name != after.Name:
		f.retyped()
	case before.Kind == model.KindObject:
		f.objects(f.comparison.old.Object(before.Name), f.comparison.new.Object(after.Name))
	}
}

// withoutClosed drops FormatClosed, which has a rule of its own.
func withoutClosed(t *model.Type) *model.Type {
	if t.Format != FormatClosed {
		return t
	}
	open := *t
	open.Format = ""
	return &open
}

// retyped spares an input that now takes anything, since every old program still fits.
func (f *fieldPair) retyped() {
	widened := !f.was.output && f.new.Type.Kind == model.KindAny && f.new.Type.Name == ""
	f.exceptIf(widened).report(TypeChanged, "changes type from %s to %s", describe(&f.old.Type), describe(&f.new.Type))
}

func isText(t *model.Type) bool { return t.Kind == model.KindString || t.Kind == model.KindEnum }

func describe(t *model.Type) string {
	switch {
	case t.Elem != nil:
		return string(t.Kind) + " of " + describe(t.Elem)
	case t.Kind == model.KindUnion:
		names := make([]string, len(t.Variants))
		for i := range t.Variants {
			names[i] = describe(&t.Variants[i])
		}
		return strings.Join(names, " or ")
	}
	return cmp.Or(t.Name, string(t.Kind))
}

func (f *fieldPair) objects(before, after *model.Object) {
	if before == nil || after == nil {
		return
	}
	named, first := f.reach(before, after)
	at := f.typeLocation(before.Name, named, func() Symbols {
		return objectSymbols(f.comparison.old.Name, before, f.was.input)
	})
	renamed := f.renamed
	if before.Name != after.Name {
		former := f.comparison.new.Object(before.Name)
		renamed = f.typeRenamed(at, before.Name, after.Name, former != nil && former.RenamedTo != "")
	} else {
		at.helpersRenamed(before.Symbols, after.Symbols)
	}
	// A field with no prose of its own takes its type's.
	if before.Doc != f.old.Doc || after.Doc != f.new.Doc {
		at.prose(before.Doc, after.Doc)
	}
	at.reportRemainder(EncodingChanged, before, after)
	if first {
		f.descend(before, after, named, renamed)
	}
}

// typeLocation is for changes to a named type itself, which are reported once however many fields hold it.
func (f *fieldPair) typeLocation(name string, named *Name, symbols func() Symbols) location {
	at := f.about("type")
	at.part, at.symbols, at.typeName, at.named, at.fill = "type", symbols, name, named, nil
	return at
}

// typeRenamed passes over a name that follows from a rename further out. It returns the worst rename so far.
func (f *fieldPair) typeRenamed(at location, before, after string, kept bool) Severity {
	switch {
	case kept && f.renamed < Deprecation:
		at.exceptIf(true).report(TypeRenamed,
			"has its type renamed from %s to %s; the old name still works", before, after)
		return Deprecation
	case !kept && f.renamed < Breaking:
		change := at.report(TypeRenamed, "has its type renamed from %s to %s", before, after)
		change.Fix = f.override("{typeName: " + Scalar(before) + "}")
		return Breaking
	}
	f.followers = append(f.followers, at.named)
	return f.renamed
}

// unions takes a type that is no union for a union of one. An input must not lose a variant, and
// an output must not gain one.
func (f *fieldPair) unions(before, after *model.Type) {
	variants := func(t *model.Type) []*model.Type {
		if t.Kind == model.KindUnion {
			return pointers(t.Variants)
		}
		return []*model.Type{t}
	}
	newVariants := variants(after)
	pairs := match(variants(before), newVariants, func(t *model.Type) string { return t.Tag }, describe,
		func(t *model.Type) string {
			if isText(t) {
				return "text"
			}
			return ""
		})
	if !slices.ContainsFunc(pairs, func(p pair[model.Type]) bool { return p.old != nil && p.new != nil }) {
		f.retyped()
		return
	}
	if f.comparison.new.API != "" && reordered(pairs, newVariants) { // A Pulumi schema's order means nothing.
		f.about("order").report(EncodingChanged, "now tries its variants in the order %s", describe(after))
	}
	for _, p := range pairs {
		switch name := describe(p.latest()); {
		case p.new == nil:
			f.about(name).exceptIf(!f.was.input).report(VariantRemoved, "can no longer be %s", name)
		case p.old == nil:
			f.about(name).exceptIf(!f.is.output).report(VariantAdded, "can now be %s", name)
		default:
			f.types(p.old, p.new)
		}
	}
}

// formerTypes finds the former names of types that go on their own, and not with their owner's.
func (c *comparison) formerTypes(at location) {
	if slices.ContainsFunc(c.changes, func(change *Change) bool { return change.Kind == FormerNameRemoved }) {
		return
	}
	gone := func(name, renamedTo string) {
		at.name, at.formerName, at.family = name, name, "type "+name
		at.named, at.fill = &Name{Kind: TypeName, Old: alike(name), In: []*Name{c.module}}, nil
		at.formerNameRemoved(renamedTo)
	}
	for _, o := range c.old.Objects {
		if o.RenamedTo != "" && c.new.Object(o.Name) == nil && c.new.Object(o.RenamedTo) != nil {
			gone(o.Name, o.RenamedTo)
		}
	}
	for _, e := range c.old.Enums {
		if e.RenamedTo != "" && c.new.Enum(e.Name) == nil && c.new.Enum(e.RenamedTo) != nil {
			gone(e.Name, e.RenamedTo)
		}
	}
}
