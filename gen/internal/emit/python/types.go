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

// inputType is an object type in its two input forms, a TypedDict and a class.
type inputType struct {
	DictName string
	Keys     []dictKey
	Args     *inputClass
}

type dictKey struct{ Name, Type, Docstring string }

func (m *module) inputsFile() *typesFile[inputType] {
	file := &typesFile[inputType]{Preamble: m.preamble(enums)}
	const importRequired = "from typing_extensions import Required as _Required"
	file.Preamble.Imports = slices.Insert(file.Preamble.Imports, 0, importRequired)
	for _, o := range m.Objects {
		if o.Input {
			file.Types = append(file.Types, m.inputType(o))
			file.Preamble.Exports = append(file.Preamble.Exports, argsName(o), dictName(o))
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
	return inputType{dictName(o), keys, args}
}

func (m *module) outputsFile() *typesFile[outputClass] {
	file := &typesFile[outputClass]{Preamble: m.preamble(0), Types: make([]outputClass, len(m.Objects))}
	for i, o := range m.Objects {
		file.Types[i] = m.outputType(o)
		file.Preamble.Exports = append(file.Preamble.Exports, o.Name)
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
	return outputClass{o.Name, "_utilities.OutputObject", doc, properties}
}

type enum struct {
	Name, Docstring string
	Members         []enumMember
	Warnings        []warning
}

type enumMember struct{ Name, Value, Docstring string }

func (m *module) enumsFile() *typesFile[enum] {
	file := &typesFile[enum]{Preamble: m.preamble(0), Types: make([]enum, len(m.Enums))}
	for i, e := range m.Enums {
		file.Types[i] = enumClass(e)
		file.Preamble.Exports = append(file.Preamble.Exports, e.Name)
	}
	return file
}

func enumClass(e *model.Enum) enum {
	class := enum{Name: e.Name, Members: make([]enumMember, len(e.Values))}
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
