package projection

import (
	"reflect"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// Vocabulary lists the keys that a stored release could hold, by the name of their struct. A key
// outside it is unknown there, which is not the same as unset, so the diff does not compare it. That
// lets the model gain and lose fields with no new format. A nil Vocabulary has every key.
type Vocabulary map[string][]string

// Current returns the vocabulary of the Stored view.
func Current() Vocabulary {
	current := Vocabulary{}
	for _, f := range modelFields(Stored) {
		current[f.owner] = append(current[f.owner], f.key)
	}
	return current
}

func (held Vocabulary) has(f *field) bool { return slices.Contains(held[f.owner], f.key) }

// Covers reports whether the vocabulary has every compared field that is set in a part of the model.
func (held Vocabulary) Covers(source any) bool {
	if held == nil || !slices.ContainsFunc(modelFields(Compared), func(f *field) bool { return !held.has(f) }) {
		return true
	}
	return held.covers(reflect.ValueOf(source), Compared.Within(held))
}

func (held Vocabulary) covers(value reflect.Value, known *View) bool {
	value = reflect.Indirect(value)
	if value.Kind() == reflect.Slice {
		for i := range value.Len() {
			if !held.covers(value.Index(i), known) {
				return false
			}
		}
		return true
	}
	knownFields := known.fields(value.Type())
	for _, f := range Compared.fields(value.Type()) {
		inner := value.FieldByIndex(f.index)
		if isEmpty(inner) {
			continue
		}
		if !slices.Contains(knownFields, f) || f.holdsStructs() && !held.covers(inner, known) {
			return false
		}
	}
	return true
}

// ParseVocabulary reads lines that each have the name of a struct and then its keys. A name may repeat.
func ParseVocabulary(lines ...string) Vocabulary {
	held := Vocabulary{}
	for _, line := range lines {
		owner, keys, _ := strings.Cut(line, " ")
		held[owner] = append(held[owner], strings.Fields(keys)...)
	}
	return held
}

// FirstBaseline is the vocabulary of a baseline of format 1, which does not state its own.
var FirstBaseline = ParseVocabulary(slices.Concat(inFirstBaseline, knownToBeUnset)...)

// firstModel is the vocabulary of a model.json from the release that wrote those baselines.
var firstModel = ParseVocabulary(slices.Concat(inFirstBaseline, onlyInFirstModel)...)

// These lists describe files that exist, so they never change.
var (
	inFirstBaseline = []string{
		"Package name version npmName pythonName goImportPath module",
		"Module name api apiVersion doc rootUrl stripped setting deprecated formerly renamedTo",
		"Module resource function object enum",
		"Resource token name python key aliases deprecated formerly renamedTo symbols doc examples",
		"Resource field id lifecycle iam why",
		"Identity format imports",
		"Lifecycle create read update delete",
		"Update call style fields",
		"IAM kind owner of get set",
		"Call verb path wait paging",
		"Wait style poll",
		"Function token name python go key kind resource deprecated formerly renamedTo symbols doc",
		"Function arg result call why",
		"Object name key schema doc deprecated formerly renamedTo symbols input field",
		"Enum name key deprecated formerly renamedTo symbols value",
		"EnumValue value name python go doc deprecated why",
		"Field name python go wire alias param role type doc deprecated formerly renamedTo",
		"Field required output immutable secret inputOnly always default setting autoName pattern why",
		"Type kind name elem variant",
		"AutoName maxLength",
		"Why exists name type required output immutable secret default deprecated doc id calls",
	}
	onlyInFirstModel = []string{
		"Package pluginDownloadUrl",
		"Module scopes google credential",
		"Credential kind name setting password",
		"Identity assigned",
		"Assigned param wire",
		"Lifecycle find extra gone beforeDelete",
		"Match wire param",
		"Extra call when into",
		"Step call when",
		"Condition wire values",
		"Update maskDepth accepts afterCreate",
		"Call rootUrl header arg hasBody result beside returns",
		"Arg kind query body from const",
		"Paging next count first",
		"Wait at pollAt name done failed error response target",
		"Function id find",
		"Field unsent env expand",
		"Type format quoted discriminator tag",
	}
	// knownToBeUnset came later, but what that release did is certain: it deleted and replaced freely.
	// So a safeguard that is set today is a true change, and one that users will meet.
	knownToBeUnset = []string{"Lifecycle holdsData deletionPolicy", "Field createOnly"}
)

// HeldBy returns the vocabulary of a package, or of one module, that was read from a model.json.
// The file does not state it, so one that sets no later field is taken to be from the first release.
func HeldBy[T model.Package | model.Module](stored *T) Vocabulary {
	pkg, isPackage := any(stored).(*model.Package)
	if stored == nil || isPackage && pkg.Format > 1 || !firstModel.Covers(stored) {
		return nil
	}
	return ParseVocabulary(slices.Concat(inFirstBaseline, onlyInFirstModel, knownToBeUnset)...)
}
