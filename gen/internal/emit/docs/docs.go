// Package docs renders the reference as Markdown, for GitHub, Hugo and MkDocs alike. It uses no
// HTML, which Hugo drops, so its only anchors are headings.
package docs

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/quick"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// indexStem names an index as Hugo needs it: with an index.md, it would hide the folder's other pages.
const indexStem = "_index"

type target struct {
	header    model.Header
	templates *quick.Set
}

// New returns the docs target.
func New(options emit.Options) (emit.Target, error) {
	parsed, err := options.ParseTemplates("docs")
	if err != nil {
		return nil, err
	}
	return &target{options.Package, quick.New(parsed)}, nil
}

// module renders the pages of one module.
type module struct {
	*reference.Book
	prose *reference.Prose
}

func (t *target) open(m *model.Module) module {
	book := reference.NewBook(&t.header, m)
	return module{book, book.NewProse(markup.Markdown, fieldPath)}
}

func (t *target) Module(m *model.Module, out emit.Sink) ([]byte, error) {
	pages := t.open(m)
	var buffer bytes.Buffer
	for _, page := range pages.Pages {
		for _, sheet := range page.Sheets {
			if err := t.add(out, &buffer, m.Name+"/"+sheet.Stem, "reference", pages.sheet(sheet)); err != nil {
				return nil, err
			}
		}
	}
	return nil, t.add(out, &buffer, m.Name+"/"+indexStem, "module", pages.index())
}

// guideView serves the pages outside any module.
type guideView struct {
	front
	Version                   string
	Modules                   []row
	InstallSDK, InstallPlugin string
	SelfInstalling            bool // the SDKs know where to download the plugin
	Settings, SetCommands     string
}

func (t *target) Package(index *model.Index, _ [][]byte, out emit.Sink) error {
	v := guideView{Version: markup.Text(index.Version), SelfInstalling: index.PluginDownloadURL != "",
		InstallPlugin: markup.Fence("sh", reference.InstallPlugin(&index.Header))}
	var commands []string
	for _, language := range snippet.Languages {
		if command := reference.InstallSDK(&index.Header, language); command != "" {
			commands = append(commands, command+"  # "+language.String())
		}
	}
	v.InstallSDK = markup.Fence("sh", strings.Join(commands, "\n"))
	for _, m := range index.Modules {
		summary := markup.Text(cmp.Or(m.Title, m.API))
		if m.RenamedTo != "" {
			summary = "Renamed to `" + m.RenamedTo + "`."
		}
		v.Modules = append(v.Modules, row{link(m.Name, m.Name+"/"+indexStem+".md"), summary})
	}
	settings, setCommands := reference.Settings(index)
	if v.Settings = t.open(&model.Module{}).properties(settings); setCommands != "" {
		v.SetCommands = markup.Fence("sh", setCommands)
	}

	add := func(stem, layout, title string) error {
		v.front = newFront(&t.header, title, "")
		return t.add(out, new(bytes.Buffer), stem, layout, &v)
	}
	return errors.Join(add(indexStem, "index", index.Name), add("installation", "installation", "Installation"),
		add("provider-settings", "provider-settings", "Provider settings"))
}

func (t *target) add(out emit.Sink, buffer *bytes.Buffer, stem, layout string, view any) error {
	buffer.Reset()
	if err := t.templates.Execute(buffer, layout+".md.tmpl", view); err != nil {
		return err
	}
	return out.Add("docs/"+stem+".md", buffer.Bytes())
}

// front is what every page starts with.
type front struct {
	Generated, Package, Title  string
	QuotedTitle, QuotedSummary string
}

// newFront leaves out a summary with anything but words in it: themes print it in ways of their own,
// and not all of them escape it.
func newFront(pkg *model.Header, title, summary string) front {
	f := front{Generated: emit.Notice, Package: pkg.Name, Title: markup.Text(title), QuotedTitle: snippet.Quote(title)}
	if summary != "" && !strings.ContainsAny(summary, "<>\"&[]{}`*\\") {
		f.QuotedSummary = snippet.Quote(summary)
	}
	return f
}

func link(text, target string) string { return "[" + text + "](" + target + ")" }
