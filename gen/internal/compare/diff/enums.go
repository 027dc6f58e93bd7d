package diff

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// enums compares two types that are each a string or an enum.
func (f *fieldPair) enums(before, after *model.Type) {
	was, is := f.comparison.old.Enum(before.Name), f.comparison.new.Enum(after.Name)
	if f.was.input && f.is.input && after.Format == FormatClosed && before.Format != FormatClosed {
		f.report(EnumClosed, "now takes only the values of %s", after.Name)
	}
	switch {
	case was != nil && is != nil:
		f.enum(was, is)
	case was != nil && f.was.input == f.is.input:
		f.report(EnumRemoved, "is now a plain string: the constants of %s are gone", was.Name)
	case is != nil && f.was.input == f.is.input:
		f.report(EnumAdded, "now has constants, in %s", is.Name)
	}
}

func (f *fieldPair) enum(before, after *model.Enum) {
	module := f.comparison.old.Name
	named := nameEnum(pair[model.Enum]{before, after}, f.named)
	whole := f.typeLocation(before.Name, named, func() Symbols { return enumSymbols(module, before, nil) })
	if before.Name != after.Name {
		former := f.comparison.new.Enum(before.Name)
		f.typeRenamed(whole, before.Name, after.Name, former != nil && former.RenamedTo != "")
	} else {
		whole.helpersRenamed(before.Symbols, after.Symbols)
	}
	whole.reportRemainder(EncodingChanged, before, after)
	moved := onlyValuesMoved(before.Values, after.Values)
	key := func(v *model.EnumValue) string { return "=" + v.Value }
	for _, p := range match(pointers(before.Values), pointers(after.Values), key) {
		value := p.latest().Value
		at := f.about(value)
		at.part, at.typeName, at.named, at.fill = "value "+value, before.Name, nameValue(p, named), nil
		at.symbols = func() Symbols { return enumSymbols(module, before, p.earliest()) }
		switch {
		case p.new == nil:
			at.why = pair[model.Why]{old: p.old.Why}
			at.report(EnumValueRemoved, "loses the value %s", value)
		case p.old == nil && f.is.input:
			at.why = pair[model.Why]{new: p.new.Why}
			at.report(EnumValueAdded, "gains the value %s", value)
		case p.old == nil:
			at.why = pair[model.Why]{new: p.new.Why}
			at.exceptIf(true).report(EnumValueAdded, "may now come back as %s", value)
		default:
			at.why = pair[model.Why]{p.old.Why, p.new.Why}
			f.enumValue(at, p.old, p.new, before.Name == after.Name)
			if !moved {
				at.prose(p.old.Doc, p.new.Doc)
			}
		}
	}
}

func (f *fieldPair) enumValue(at location, before, after *model.EnumValue, sameEnum bool) {
	if before.Name != after.Name {
		change := at.report(EnumValueRenamed, "has the constant for %s renamed from %s to %s",
			after.Value, before.Name, after.Name)
		change.Fix = f.override("{name: "+Scalar(before.Name)+"}", "values", after.Value)
	} else {
		at.renamedIn("Python", before.Python, after.Python)
		if sameEnum { // A Go constant starts with the name of its enum.
			at.renamedIn("Go", before.Go, after.Go)
		} else {
			f.followers = append(f.followers, at.named)
		}
	}
	at.deprecation(before.Deprecated, after.Deprecated)
	at.reportRemainder(EncodingChanged, before, after)
}

// onlyValuesMoved reports whether an enum's descriptions read as they did, from first to last.
// Discovery lists them apart from the values, so a new order of values is no change of prose.
func onlyValuesMoved(before, after []model.EnumValue) bool {
	common := min(len(before), len(after))
	return slices.EqualFunc(before[:common], after[:common], func(a, b model.EnumValue) bool {
		return a.Doc == b.Doc || projection.Digest(a.Doc) == projection.Digest(b.Doc)
	})
}
