package python

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// typesFile is _inputs.py, outputs.py or _enums.py.
type typesFile[T any] struct {
	Preamble preamble
	Types    []T
}

// alias is the name of a twin, which stands for the class of its home.
type alias struct{ Name, Class string }

// aliases returns those of a home's twins.
func (m *module) aliases(home string) (aliases []alias) {
	for _, twin := range m.shapes.Twins(home) {
		aliases = append(aliases, alias{twin, home})
	}
	return aliases
}

// inputType is an object type in its two input forms, a TypedDict and a class.
type inputType struct {
	DictName string
	Keys     []dictKey
	Args     *inputClass
	Aliases  []alias
}

type dictKey struct{ Name, Type, Docstring string }

func (m *module) inputsFile() *typesFile[inputType] {
	file := &typesFile[inputType]{Preamble: m.preamble(enums)}
	const importRequired = "from typing_extensions import Required as _Required"
	file.Preamble.Imports = slices.Insert(file.Preamble.Imports, 0, importRequired)
	for _, o := range m.Objects {
		if o.Input && m.shapes.IsHome(o.Name) {
			file.Types = append(file.Types, m.inputType(o))
		}
	}
	return file
}

func (m *module) inputType(o *model.Object) inputType {
	docs := m.docs(o.Fields, comment.OfObject)
	args := m.annotator(o.Fields, inputs).args(argsName(o), o.Fields, docs)
	args.Docstring = docstring(comment.WithDeprecation(o.Doc, o.Deprecated), inClass)
	args.Deprecated = deprecation(o.Deprecated)

	keys := make([]dictKey, len(o.Fields))
	for i, f := range o.Fields {
		keys[i] = dictKey{f.Python, args.Fields[i].Type, docstring(docs[i], inClass)}
		if f.RequiredInSDK() {
			keys[i].Type = "_Required[" + keys[i].Type + "]"
		}
	}
	return inputType{dictName(o), keys, args, m.inputAliases(o)}
}

func (m *module) inputAliases(home *model.Object) (aliases []alias) {
	args, dict := argsName(home), dictName(home)
	for _, name := range m.shapes.Twins(home.Name) {
		if twin := m.Object(name); twin.Input {
			aliases = append(aliases, alias{argsName(twin), args}, alias{dictName(twin), dict})
		}
	}
	return aliases
}

func (m *module) outputsFile() *typesFile[outputClass] {
	file := &typesFile[outputClass]{Preamble: m.preamble(0)}
	for _, o := range m.Objects {
		if m.shapes.IsHome(o.Name) {
			file.Types = append(file.Types, m.outputType(o))
		}
	}
	return file
}

func (m *module) outputType(o *model.Object) outputClass {
	docs := m.docs(o.Fields, comment.OfObject)
	properties := m.annotator(o.Fields, outputs).properties(o.Fields, docs, sdk.RequiredInSDK)
	for i, f := range o.Fields {
		hidesDictMethod := f.Python == "items" || f.Python == "keys" || f.Python == "values"
		if hidesDictMethod && f.Type.Elem != nil {
			properties[i].Value = "self._" + string(f.Type.Kind) + `_and_method("` + f.Python + `")`
		}
	}
	doc := docstring(comment.WithDeprecation(o.Doc, o.Deprecated), inClass)
	return outputClass{o.Name, "OutputObject", doc, irregularNames(o.Fields), properties, m.aliases(o.Name)}
}

type enum struct {
	Name, Docstring string
	Members         []enumMember
	Warnings        []warning
	Aliases         []alias
}

type enumMember struct{ Name, Value, Docstring string }

func (m *module) enumsFile() *typesFile[enum] {
	file := &typesFile[enum]{Preamble: m.preamble(0)}
	for _, e := range m.Enums {
		if m.shapes.IsHome(e.Name) {
			file.Types = append(file.Types, m.enumClass(e))
		}
	}
	return file
}

func (m *module) enumClass(e *model.Enum) enum {
	class := enum{Name: e.Name, Members: make([]enumMember, len(e.Values)), Aliases: m.aliases(e.Name)}
	class.Docstring = docstring(comment.WithDeprecation("", e.Deprecated), inClass)
	for i, v := range e.Values {
		doc := comment.WithDeprecation(comment.EnumValue(&v), v.Deprecated)
		class.Members[i] = enumMember{v.Python, quote(v.Value), docstring(doc, inClass)}
		if deprecated := cmp.Or(v.Deprecated, e.Deprecated); deprecated != nil {
			class.Warnings = append(class.Warnings, warning{v.Python, deprecation(deprecated)})
		}
	}
	return class
}
