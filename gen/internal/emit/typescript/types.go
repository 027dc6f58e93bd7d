package typescript

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// declaration is an interface or an enum.
type declaration struct{ Name, Doc, Members string }

type typesFile struct {
	Head, Module string
	Interfaces   []declaration
}

// typesFiles returns a module's object types in their input and their output form.
func typesFiles(m *model.Module) (inputs, outputs *typesFile) {
	inputs, outputs = &typesFile{Module: m.Name}, &typesFile{Module: m.Name, Head: notice}
	w := typeWriter{module: m.Name, inTypes: true}
	tags := sdk.TagsOf(m)
	for _, o := range m.Objects {
		doc, fields := docComment(indent, o.Doc, o.Deprecated), newMembers(m, o.Fields, comment.OfObject)
		fields.narrow(tags)
		body := w.declare(fields, "", asOutput, sdk.RequiredInSDK)
		outputs.Interfaces = append(outputs.Interfaces, declaration{o.Name, doc, body})
		if o.Input {
			body := w.declare(fields, "", asInput, sdk.RequiredInSDK)
			inputs.Interfaces = append(inputs.Interfaces, declaration{o.Name, doc, body})
		}
	}
	inputs.Head = notice + "\n" + importPulumi + w.imports("../")
	return inputs, outputs
}

type enumsFile struct {
	Head  string
	Enums []declaration
}

func newEnumsFile(m *model.Module) *enumsFile {
	file := &enumsFile{Head: notice}
	for _, e := range m.Enums {
		var body strings.Builder
		for _, v := range e.Values {
			doc := docComment(indent, comment.EnumValue(&v), v.Deprecated)
			write(&body, doc, indent, v.Name, ": ", literal(v.Value), ",\n")
		}
		file.Enums = append(file.Enums, declaration{e.Name, docComment("", "", e.Deprecated), body.String()})
	}
	return file
}
