package typescript

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

type providerFile struct {
	Head, Shape, Properties, ArgsMembers string
	Package                              string // quoted
	ArgsOptional                         bool
}

func newProviderFile(index *model.Index) *providerFile {
	var w typeWriter
	settings := newMembers(&model.Module{}, index.Settings(), comment.OfProvider)
	var about descriptor
	about.fields(settings)
	about.list("encoded", settings.where(sdk.IsEncoded).names())
	return &providerFile{
		Head:         notice + "\n" + importPulumi + "import * as utilities from \"./utilities\";\n",
		Shape:        about.String(),
		Package:      literal(index.Name),
		Properties:   w.properties(settings.where(func(f *model.Field) bool { return !sdk.IsEncoded(f) })),
		ArgsMembers:  w.declare(settings, "", asInput, sdk.RequiredInSDK),
		ArgsOptional: len(settings.where(sdk.RequiredInSDK)) == 0,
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
}

func newConfigFile(index *model.Index) *configFile {
	var w typeWriter
	file := &configFile{Head: notice + "\n" + importPulumi + importUtilities, Package: literal(index.Name)}
	for _, f := range sdk.StackSettings(index) {
		var typeName strings.Builder
		w.bare(&typeName, &f.Type, asOutput)
		doc := docComment("", comment.Field(&model.Module{}, f, comment.OfProvider), f.Deprecated)
		entry := setting{f.Name, doc, typeName.String(), "get"}
		if sdk.IsEncoded(f) {
			entry.Getter = "getObject"
		}
		file.Settings = append(file.Settings, entry)
	}
	return file
}
