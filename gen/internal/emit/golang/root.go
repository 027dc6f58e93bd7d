package golang

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"
	"golang.org/x/tools/imports"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

// Package implements emit.Target.
func (t *target) Package(index *model.Index, _ [][]byte, out emit.Sink) error {
	settings := index.Settings()
	if err := t.provider(settings, out); err != nil {
		return err
	}
	if err := t.config(settings, out); err != nil {
		return err
	}
	if err := t.pluginFile(out); err != nil {
		return err
	}
	return t.textFiles(index, out)
}

// rootPackage is the name of the package that holds the provider.
func (t *target) rootPackage() string {
	name := strings.NewReplacer("-", "", "_", "").Replace(t.header.Name)
	if !token.IsIdentifier(name) || slices.Contains([]string{"main", "init", "documentation"}, name) {
		return "pulumi" + name
	}
	return name
}

func (t *target) provider(settings []*model.Field, out emit.Sink) error {
	m := t.newModule(&model.Module{}, root, t.rootPackage(), out)
	m.save(docStem, m.head(newDoc("Package "+m.pkg+" holds the provider of the Pulumi package "+t.header.Name+". Each API has a package below it.", nil)))
	provider := &model.Resource{Name: "Provider", Token: "pulumi:providers:" + t.header.Name}
	inputs := m.fields(settings, false)
	// The other settings come back as JSON text, so Pulumi's SDKs offer no output for them.
	outputs := slices.DeleteFunc(slices.Clone(inputs), func(f field) bool { return f.Type.Kind != model.KindString })
	m.begin("provider")
	m.resourceStruct(provider, "Provider is a provider with settings of its own. Hand it to a resource with pulumi.Provider.", "ProviderResourceState", outputs)
	m.constructor(provider, inputs, outputs)
	m.reference(provider, outputs)
	m.end()
	return m.err
}

// settingGetters has a shape for each plain type that Pulumi's config package reads.
var settingGetters = map[string]shape{
	"string":  settingGetter("Get"),
	"bool":    settingGetter("GetBool"),
	"int":     settingGetter("GetInt"),
	"float64": settingGetter("GetFloat64"),
}

func settingGetter(reader string) shape {
	return declarations(func() []jen.Code {
		return []jen.Code{jen.Func().Id("Get" + member.String()).Params(pulumiContext()).Add(plain.id()).Block(
			jen.Return(jen.Qual(configPath, reader).Call(ctx(), value.id())),
		)}
	})
}

func (t *target) config(settings []*model.Field, out emit.Sink) error {
	m := t.newModule(&model.Module{}, root+"/config", "config", out)
	m.save(docStem, m.head("Package config reads the stack's settings for the default provider. A list or a map comes as JSON."))
	m.begin("config")
	for _, f := range m.fields(settings, false) {
		n := names{member: f.Go, plain: f.form.Plain(), value: strconv.Quote(t.header.Name + ":" + f.Name)}
		if settingGetters[n[plain]] == nil {
			n[plain] = "string"
		}
		m.body = f.doc.formatted().appendTo(m.body, "")
		m.add(settingGetters[n[plain]], &n)
	}
	m.end()
	return m.err
}

// pluginFile writes the file from which Pulumi learns which provider a program needs.
func (t *target) pluginFile(out emit.Sink) error {
	content, err := json.MarshalIndent(struct {
		Resource bool   `json:"resource"`
		Name     string `json:"name"`
		Version  string `json:"version"`
		Server   string `json:"server,omitempty"`
	}{true, t.header.Name, t.header.Version, t.header.PluginDownloadURL}, "", "  ")
	if err != nil {
		return err
	}
	return out.Add(root+"/pulumi-plugin.json", content, []byte("\n"))
}

// textFiles writes the files that come from templates.
func (t *target) textFiles(index *model.Index, out emit.Sink) error {
	type credit struct{ Module, Source string }
	data := struct {
		*model.Index
		Notice, Root string
		Credits      []credit
	}{Index: index, Notice: emit.Notice, Root: t.rootPackage()}
	for _, m := range index.Modules {
		data.Credits = append(data.Credits, credit{m.Name, comment.Credit(&m.ModuleInfo)})
	}
	for _, path := range []string{"README.md", "internal/outputs.go", "internal/plugin.go", "internal/version.go"} {
		name := path[strings.LastIndex(path, "/")+1:] + ".tmpl"
		var text bytes.Buffer
		err := t.templates.ExecuteTemplate(&text, name, data)
		content := text.Bytes()
		if err == nil && strings.HasSuffix(path, ".go") {
			content, err = imports.Process(path, content, &imports.Options{FormatOnly: true, Comments: true, TabIndent: true, TabWidth: 8})
		}
		if err != nil {
			return fmt.Errorf("template %s/%s: %w", root, name, err)
		}
		if err := out.Add(root+"/"+path, content); err != nil {
			return err
		}
	}
	return nil
}
