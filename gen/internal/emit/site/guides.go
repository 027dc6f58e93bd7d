package site

import (
	"errors"
	"html"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// guideView serves the pages outside any module: the overview, installation and provider settings.
// Only these name the package's version, so that a new one leaves the modules' pages as they are.
type guideView struct {
	frame
	Version, License, Repository string
	Resources, Functions         int
	Cards                        []card
	InstallSDK, InstallPlugin    string
	Changelog                    bool
	SelfInstalling               bool // the SDKs know where to download the plugin
	Settings, SetCommands        string
}

// card is a module on the overview.
type card struct {
	Name, Title, Summary string
	Resources, Functions int
}

func (t *target) addGuides(out emit.Sink, index *model.Index) error {
	v := guideView{
		Version:        html.EscapeString(index.Version),
		License:        html.EscapeString(index.License),
		Repository:     html.EscapeString(markup.URL(index.Repository)),
		InstallPlugin:  shellBlock(reference.InstallPlugin(&index.Header)),
		Changelog:      len(t.History) > 0,
		SelfInstalling: index.PluginDownloadURL != "",
	}
	for _, language := range snippet.Languages {
		if command := reference.InstallSDK(&index.Header, language); command != "" {
			v.InstallSDK += `<div class="` + languageClasses[language] + `">` + shellBlock(command) + "</div>"
		}
	}
	for _, m := range index.Modules {
		if m.RenamedTo == "" {
			title, summary := moduleTitle(&m.ModuleInfo), markup.InlineHTML(reference.Summary(m.Doc))
			v.Cards = append(v.Cards, card{m.Name, title, summary, len(m.Resources), len(m.Functions)})
			v.Resources, v.Functions = v.Resources+len(m.Resources), v.Functions+len(m.Functions)
		}
	}
	settings, commands := reference.Settings(index)
	v.Settings = t.open(reference.NewBook(&t.Options, &model.Module{})).section(settings)
	if commands != "" {
		v.SetCommands = shellBlock(commands)
	}

	add := func(stem, title string) error {
		v.frame = t.frame(title, "")
		return t.addPage(out, stem, stem, &v)
	}
	return errors.Join(
		add("index", "Overview"),
		add("installation", "Installation"),
		add("provider-settings", "Provider settings"),
	)
}

// addAbsent writes a page for each resource that a module links to, and that the package lacks.
func (t *target) addAbsent(out emit.Sink, index *model.Index, parts []part) (err error) {
	var linked []string
	for _, p := range parts {
		linked = append(linked, p.Linked...)
	}
	for _, resource := range reference.Absent(index, linked) {
		page := t.frame(resource, "")
		page.Root = "../"
		err = errors.Join(err, t.addPage(out, reference.PageOf(resource), "absent", page))
	}
	return err
}
