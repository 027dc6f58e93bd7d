package python

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

func providerFile(index *model.Index) *resourceFile {
	settings := index.Settings()
	a := rootModule.annotator(settings, 0)
	file := a.constructor("Provider", "ProviderArgs", settings, comment.OfProvider)
	file.Preamble = preamble{emit.Notice, []string{"from . import _utilities"}, []string{"ProviderArgs", "Provider"}}
	file.Summary = comment.Provider(&index.Header)
	file.Docstring = docstring(file.Summary, inClass)
	file.Secrets, file.IrregularNames = secrets(settings), file.Args.IrregularNames
	file.Properties = a.resourceProperties(slices.DeleteFunc(settings, sdk.IsEncoded), comment.OfProvider)
	return file
}

// rootModule stands in where there is no module. Settings name no types.
var rootModule = &module{Module: &model.Module{}}

type configFile struct {
	Notice, Package string
	Settings        []setting
}

type setting struct{ Name, PulumiName, Docstring string }

func newConfigFile(index *model.Index) *configFile {
	file := &configFile{Notice: emit.Notice, Package: index.Name}
	settings := sdk.StackSettings(index)
	docs := rootModule.docs(settings, comment.OfProvider)
	for i, f := range settings {
		file.Settings = append(file.Settings, setting{f.Python, f.Name, docstring(docs[i], 0)})
	}
	return file
}
