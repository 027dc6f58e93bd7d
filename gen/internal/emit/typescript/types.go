package typescript

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

// declaration is an interface or an enum. A twin has the name of its home, and no members.
type declaration struct{ Name, Doc, Members, Home string }

type typesFile struct {
	Head, Module string
	Interfaces   []declaration
}

// typesFiles returns a module's object types in their input and their output form.
func typesFiles(m *model.Module, shapes *shape.Shapes) (inputs, outputs *typesFile) {
	inputs, outputs = &typesFile{Module: m.Name}, &typesFile{Module: m.Name, Head: notice}
	w := typeWriter{module: m.Name, inTypes: true}
	tags := sdk.TagsOf(m)
	for _, o := range m.Objects {
		d := declaration{Name: o.Name, Doc: docComment(indent, o.Doc, o.Deprecated)}
		var fields members
		if shapes.IsHome(o.Name) {
			fields = newMembers(m, o.Fields, comment.OfObject)
			fields.narrow(tags)
		} else {
			d.Home = shapes.Home(o.Name)
		}
		d.Members = w.declare(fields, "", asOutput, sdk.RequiredInSDK)
		outputs.Interfaces = append(outputs.Interfaces, d)
		if o.Input {
			d.Members = w.declare(fields, "", asInput, sdk.RequiredInSDK)
			inputs.Interfaces = append(inputs.Interfaces, d)
		}
	}
	inputs.Head = notice + "\n" + importPulumi + w.imports("../")
	return inputs, outputs
}

type enumsFile struct {
	Head  string
	Enums []declaration
}

func newEnumsFile(m *model.Module, shapes *shape.Shapes) *enumsFile {
	file := &enumsFile{Head: notice}
	for _, e := range m.Enums {
		if !shapes.IsHome(e.Name) {
			continue
		}
		var body strings.Builder
		for _, v := range e.Values {
			doc := docComment(indent, comment.EnumValue(&v), v.Deprecated)
			write(&body, doc, indent, v.Name, ": ", literal(v.Value), ",\n")
		}
		file.Enums = append(file.Enums, declaration{e.Name, docComment("", "", e.Deprecated), body.String(), ""})
		for _, twin := range shapes.Twins(e.Name) {
			file.Enums = append(file.Enums, declaration{Name: twin, Home: e.Name})
		}
	}
	return file
}
