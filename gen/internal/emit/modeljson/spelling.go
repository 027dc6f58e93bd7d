package modeljson

import (
	"cmp"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// A field or an enum value leaves out each spelling that is regular. These rules belong to the format,
// and have to stay as they are if naming's change.

func regularField(f *model.Field) (python, golang string) {
	first := min(1, len(f.Name))
	return model.UsualPython(f.Name), strings.ToUpper(f.Name[:first]) + f.Name[first:]
}

func regularValue(e *model.Enum, v *model.EnumValue) (python, golang string) {
	return v.Value, e.Name + v.Name
}

func leaveOut(spelling *string, regular string) {
	if *spelling == regular {
		*spelling = ""
	}
}

// storedFields copies fields without their regular spellings.
func storedFields(fields []*model.Field) []*model.Field {
	return model.Copies(fields, func(f *model.Field) {
		python, golang := regularField(f)
		leaveOut(&f.Python, python)
		leaveOut(&f.Go, golang)
	})
}

func storedValues(e *model.Enum) []model.EnumValue {
	values := make([]model.EnumValue, len(e.Values))
	for i, v := range e.Values {
		python, golang := regularValue(e, &v)
		leaveOut(&v.Python, python)
		leaveOut(&v.Go, golang)
		values[i] = v
	}
	return values
}

func restoreFieldSpellings(fields []*model.Field) {
	for _, f := range fields {
		python, golang := regularField(f)
		f.Python, f.Go = cmp.Or(f.Python, python), cmp.Or(f.Go, golang)
	}
}

func restoreValueSpellings(e *model.Enum) {
	for i := range e.Values {
		v := &e.Values[i]
		python, golang := regularValue(e, v)
		v.Python, v.Go = cmp.Or(v.Python, python), cmp.Or(v.Go, golang)
	}
}

// restoreSpellings also spells the types with sameAs, which then take their wording from another.
func restoreSpellings(m *model.Module) {
	for _, fields := range m.FieldLists() {
		restoreFieldSpellings(fields)
	}
	for _, e := range m.Enums {
		restoreValueSpellings(e)
	}
}
