package typescript

import (
	"cmp"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

type providerFile struct {
	Head, Shape, Properties, ArgsMembers string
	Package                              string // quoted
	ArgsOptional                         bool
}

func newProviderFile(index *model.Index) *providerFile {
	var s speller
	settings := newMembers(&model.Module{}, index.Settings(), false)
	isText := func(f *model.Field) bool { return f.Type.Kind == model.KindString }
	var shape shape
	shape.fields(settings)
	shape.list("encoded", settings.where(func(f *model.Field) bool { return !isText(f) }).names())
	return &providerFile{
		Head:    notice + "\n" + importPulumi + "import * as utilities from \"./utilities\";\n",
		Shape:   shape.String(),
		Package: literal(index.Name),
		// The other settings come back as JSON text, so they have no output of their own type.
		Properties:   s.properties(settings.where(isText)),
		ArgsMembers:  s.declare(settings, "", asInput, mandatory),
		ArgsOptional: len(settings.where(mandatory)) == 0,
	}
}

type configFile struct {
	Head     string
	Package  string // quoted
	Settings []setting
}

type setting struct {
	Name, Doc, Type string
	Getter          string // a method of pulumi.Config
	Default         string // an expression, or empty
}

var configGetters = map[model.Kind]string{
	model.KindString: "get", model.KindBoolean: "getBoolean", model.KindInteger: "getNumber", model.KindNumber: "getNumber",
}

func newConfigFile(index *model.Index) *configFile {
	var s speller
	file := &configFile{Head: notice + "\n" + importPulumi + importUtilities, Package: literal(index.Name)}
	for _, f := range index.Settings() {
		var spelt strings.Builder
		s.spell(&spelt, &f.Type, asOutput)
		inStack := *f
		inStack.Env = nil // the provider reads the environment, and this does not
		entry := setting{
			Name: f.Name, Type: spelt.String(), Getter: cmp.Or(configGetters[f.Type.Kind], "getObject"),
			Doc: docComment("", comment.Field(&model.Module{}, &inStack, false), f.Deprecated),
		}
		if value := f.SDKDefault(); value != nil {
			entry.Default = literal(value)
		}
		file.Settings = append(file.Settings, entry)
	}
	return file
}
