package golang

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// Package implements emit.Target.
func (t *target) Package(index *model.Index, _ [][]byte, out emit.Sink) error {
	return cmp.Or(t.provider(index.Settings(), out), t.config(sdk.StackSettings(index), out),
		out.Add(root+"/"+sdk.PluginFile, sdk.Plugin(&t.header)), t.textFiles(index, out))
}

func (t *target) provider(settings []*model.Field, out emit.Sink) error {
	m := t.newModule(&model.Module{}, root, gotype.RootPackage(&t.header), out)
	about := "Package " + m.pkg + " holds the provider of the Pulumi package " + t.header.Name + "."
	m.save(docStem, m.head(newDoc(about+" Each API has a package below it.", nil)))
	provider := &model.Resource{Name: "Provider", Token: "pulumi:providers:" + t.header.Name}
	inputs := m.fields(settings, comment.OfProvider)
	outputs := slices.DeleteFunc(slices.Clone(inputs), func(f field) bool { return sdk.IsEncoded(f.Field) })
	m.begin("provider")
	const providerDoc = "Provider is a provider with settings of its own. Hand it to a resource with pulumi.Provider."
	m.resourceStruct(provider, providerDoc, "ProviderResourceState", outputs)
	m.constructor(provider, inputs, outputs)
	m.reference(provider, outputs)
	m.end()
	return m.err
}

var settingGetter = declarations(func() []jen.Code {
	return []jen.Code{jen.Func().Id("Get" + member.String()).Params(pulumiContext()).String().Block(
		jen.Return(jen.Qual(configPath, "Get").Call(ctx(), value.id())),
	)}
})

func (t *target) config(settings []*model.Field, out emit.Sink) error {
	m := t.newModule(&model.Module{}, root+"/config", "config", out)
	const about = "Package config reads the stack's settings for the default provider. A list or a map comes as JSON."
	m.save(docStem, m.head(about))
	m.begin("config")
	for _, f := range m.fields(settings, comment.OfProvider) {
		m.body = f.doc.formatted().appendTo(m.body, "")
		m.add(settingGetter, &names{member: f.Go, value: strconv.Quote(t.header.Name + ":" + f.Name)})
	}
	m.end()
	return m.err
}

// textFiles writes the files that come from templates.
func (t *target) textFiles(index *model.Index, out emit.Sink) error {
	data := struct {
		*model.Index
		Notice, Root string
		Credits      []comment.Credit
	}{index, emit.Notice, gotype.RootPackage(&t.header), comment.Credits(index)}
	for _, file := range []string{"README.md", "internal/outputs.go", "internal/plugin.go", "internal/version.go"} {
		name := path.Base(file) + ".tmpl"
		var text bytes.Buffer
		err := t.templates.Execute(&text, name, data)
		content := text.Bytes()
		if err == nil && strings.HasSuffix(file, ".go") {
			content, err = goimports(file, content)
		}
		if err != nil {
			return fmt.Errorf("template %s/%s: %w", root, name, err)
		}
		if err := out.Add(root+"/"+file, content); err != nil {
			return err
		}
	}
	return nil
}
