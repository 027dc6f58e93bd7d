package docs

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/markdown"
)

// installationPage is named as the Pulumi Registry wants it. That takes this page and the package's index.
const installationPage = "installation-configuration"

// guideView serves the pages outside any module.
type guideView struct {
	front
	// QuotedMetaDesc is the Registry's summary of a page.
	QuotedMetaDesc        string
	Version, Description  string
	Publisher, Homepage   string
	Modules               []row
	Install, Example      tabs
	InstallPlugin         string
	SelfInstalling        bool // the SDKs know where to download the plugin
	Settings, SetCommands string
	InstallationURL       string
}

func (t *target) Package(index *model.Index, encoded [][]byte, out emit.Sink) error {
	parts := make([]part, len(encoded))
	var linked []string
	for i := range parts {
		if err := json.Unmarshal(encoded[i], &parts[i]); err != nil {
			return err
		}
		linked = append(linked, parts[i].Linked...)
	}
	v, folder := t.guide(index, parts), t.templates.Folder(out, "docs/")
	add := func(file, template, title, summary string) {
		v.front, v.QuotedMetaDesc = newFront(&t.options.Package, title, ""), snippet.Quote(summary)
		folder.Render(file, template, v)
	}
	name, summary := cmp.Or(index.About.DisplayName, index.Name), index.About.Description
	if !isWords(summary) {
		summary = "Manage resources with the Pulumi package " + index.Name + "."
	}
	add(indexFile, "index.md.tmpl", name, summary)
	add(installationPage+".md", "installation.md.tmpl", name+" Installation & Configuration",
		"How to install and configure the Pulumi package "+index.Name+".")
	add("provider-settings.md", "provider-settings.md.tmpl", "Provider settings", "")
	for _, resource := range reference.Absent(index, linked) {
		add(reference.PageOf(resource)+".md", "absent.md.tmpl", resource, "")
	}
	return folder.Err()
}

func (t *target) guide(index *model.Index, parts []part) *guideView {
	pkg := &index.Header
	v := &guideView{
		Version: markdown.Text(pkg.Version), Description: markdown.Text(pkg.About.Description),
		Publisher: markdown.Text(pkg.About.Publisher), Homepage: markup.URL(pkg.About.Homepage),
		Install: installTabs(pkg), Example: exampleTabs(pkg, parts),
		InstallPlugin: markdown.Fence("sh", reference.InstallPlugin(pkg)), SelfInstalling: pkg.PluginDownloadURL != "",
		InstallationURL: address(pkg, installationPage+".md", installationPage),
	}
	for _, m := range index.Modules {
		summary := markdown.Text(cmp.Or(m.Title, m.API))
		if m.RenamedTo != "" {
			summary = "Renamed to `" + m.RenamedTo + "`."
		}
		page := address(pkg, m.Name+"/"+indexFile, "api-docs/"+m.Name)
		v.Modules = append(v.Modules, row{link(m.Name, page), summary})
	}
	settings, setCommands := reference.Settings(index)
	v.Settings = open(reference.NewBook(&t.options, &model.Module{})).properties(settings)
	if setCommands != "" {
		v.SetCommands = markdown.Fence("sh", setCommands)
	}
	return v
}

// isForRegistry goes by the publisher, without which the Pulumi Registry takes no package.
func isForRegistry(pkg *model.Header) bool { return pkg.About.Publisher != "" }

// address is where a page is found: beside this one, or in the Registry, which makes its own reference.
func address(pkg *model.Header, here, inRegistry string) string {
	if isForRegistry(pkg) {
		return "https://www.pulumi.com/registry/packages/" + pkg.Name + "/" + inRegistry + "/"
	}
	return here
}

// tabs is something that is said once for each language.
type tabs struct {
	Chooser bool // the Registry's shortcodes show one at a time
	List    []tab
}

type tab struct{ Key, Title, Body string }

// Keys lists the languages as a chooser takes them.
func (t tabs) Keys() string {
	keys := make([]string, len(t.List))
	for i, each := range t.List {
		keys[i] = each.Key
	}
	return strings.Join(keys, ",")
}

// installTabs has Pulumi make the SDK of a language that discogen has none for.
func installTabs(pkg *model.Header) tabs {
	t := tabs{Chooser: isForRegistry(pkg)}
	for _, language := range snippet.Languages {
		if command := reference.InstallSDK(pkg, language); command != "" {
			t.List = append(t.List, tab{language.ID(), language.String(), markdown.Fence("sh", command)})
		}
	}
	add := "pulumi package add " + comment.ShellWord(pkg.Name+"@"+pkg.Version)
	if pkg.PluginDownloadURL != "" {
		add += " --server " + comment.ShellWord(pkg.PluginDownloadURL)
	}
	add = markdown.Fence("sh", add)
	t.List = append(t.List, tab{"csharp", "C#", add}, tab{"java", "Java", add}, tab{"yaml", "YAML", add})
	return t
}

// exampleTabs shows the best of the modules' samples.
func exampleTabs(pkg *model.Header, parts []part) tabs {
	t := tabs{Chooser: isForRegistry(pkg)}
	parts = slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return p.Sample == nil })
	if len(parts) == 0 {
		return t
	}
	best := slices.MinFunc(parts, func(a, b part) int { return a.Sample.compare(b.Sample) })
	for i, language := range snippet.Languages {
		t.List = append(t.List, tab{language.ID(), language.String(), best.Sample.Fences[i]})
	}
	return t
}
