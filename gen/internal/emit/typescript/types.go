package typescript

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

// declaration is an interface or an enum.
type declaration struct {
	Name, Doc, Members string
	Twins              []twin
}

// twin is a further name under which a declaration is exported.
type twin struct{ Name, Home string }

func twinsOf(shapes *shape.Shapes, home string) (twins []twin) {
	for _, name := range shapes.Twins(home) {
		twins = append(twins, twin{name, home})
	}
	return twins
}

type typesFile struct {
	Head, Module string
	Interfaces   []declaration
}

// typesFiles returns a module's object types in their input and their output form.
func typesFiles(m *model.Module, shapes *shape.Shapes) (inputs, outputs *typesFile) {
	inputs, outputs = &typesFile{Module: m.Name}, &typesFile{Module: m.Name, Head: notice}
	w := typeWriter{module: m.Name, inTypes: shapes}
	tags := sdk.TagsOf(m)
	for _, o := range m.Objects {
		if !shapes.IsHome(o.Name) {
			continue
		}
		d := declaration{Name: o.Name, Doc: docComment(indent, o.Doc, o.Deprecated), Twins: twinsOf(shapes, o.Name)}
		fields := newMembers(m, o.Fields, comment.OfObject)
		fields.narrow(tags)
		d.Members = w.declare(fields, "", asOutput, sdk.RequiredInSDK)
		outputs.Interfaces = append(outputs.Interfaces, d)
		if o.Input {
			d.Members = w.declare(fields, "", asInput, sdk.RequiredInSDK)
			d.Twins = slices.DeleteFunc(slices.Clone(d.Twins), func(t twin) bool { return !m.Object(t.Name).Input })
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
		doc := docComment("", "", e.Deprecated)
		file.Enums = append(file.Enums, declaration{e.Name, doc, body.String(), twinsOf(shapes, e.Name)})
	}
	return file
}
