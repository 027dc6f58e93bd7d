package model

import "strings"

// Symbols maps each helper that could not have its conventional identifier to the one it has
// instead. With resources Widget and WidgetOutput, Widget's holds "WidgetOutput": "WidgetOutputType".
type Symbols map[string]string

// Symbol returns the identifier of one of the owner's helpers, given the conventional one. An
// emitter declares no exported name in a module other than the model's names and these helpers.
func (s Symbols) Symbol(conventional string) string {
	if moved, ok := s[conventional]; ok {
		return moved
	}
	return conventional
}

// Helper is the form of a conventional identifier: what goes around its owner's name.
type Helper struct{ Prefix, Suffix string }

// Of returns the conventional identifier for an owner of that name.
func (h Helper) Of(name string) string { return h.Prefix + name + h.Suffix }

// The helpers of every language together, so that one name table serves them all.
var (
	ResourceHelpers = append(suffixes("Args", "ArgsDict", "State", "Exists", "Input", "Output"), Helper{Prefix: "New"},
		Helper{Prefix: "Get"})
	// CollectionHelpers belong to resources, objects and enums.
	CollectionHelpers = suffixes("Array", "ArrayInput", "ArrayOutput", "Map", "MapInput", "MapOutput")
	TypeHelpers       = suffixes("Args", "ArgsDict", "Input", "Output", "Ptr", "PtrInput", "PtrOutput")
	// NestedHelpers belong to an object type that some field holds in a list or map of lists or maps.
	// Deeper nesting than that is untyped in Go.
	NestedHelpers = suffixes(
		"ArrayArray", "ArrayArrayInput", "ArrayArrayOutput", "ArrayMap", "ArrayMapInput", "ArrayMapOutput",
		"MapArray", "MapArrayInput", "MapArrayOutput", "MapMap", "MapMapInput", "MapMapOutput")
	// FunctionHelpers go around both Function.Stem and Function.Go. The Output one is the function's
	// output form, which OutputName and OutputPython spell for the other languages.
	FunctionHelpers = suffixes("Args", "Result", "Output", "OutputArgs", "ResultOutput")
)

func suffixes(list ...string) []Helper {
	helpers := make([]Helper, len(list))
	for i, suffix := range list {
		helpers[i].Suffix = suffix
	}
	return helpers
}

// Stem is the function's name as the start of a type's: "GetCluster".
func (f *Function) Stem() string { return strings.ToUpper(f.Name[:1]) + f.Name[1:] }

// OutputName is the TypeScript name of the form that takes and returns outputs.
func (f *Function) OutputName() string { return f.Symbol(f.Name + "Output") }

// OutputPython is the Python name of that form.
func (f *Function) OutputPython() string { return f.Symbol(f.Python + "_output") }
