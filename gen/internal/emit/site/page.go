package site

import (
	"cmp"
	"html"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
)

// frame is what surrounds every page. Each string that a template is given is already HTML.
type frame struct {
	Title, Package string
	Root           string // the way to the site's top: "../"
	Module         string
	Changelog      bool
	Contents       []link // the page's own sections
	Modules        []link // for the sidebar of a page outside any module
}

type link struct{ Href, Text string }

func (t *target) frame(title, module string) frame {
	f := frame{Title: title, Package: t.Options.Package.Name, Module: module, Changelog: len(t.History) > 0}
	if module != "" {
		f.Root = "../"
	}
	return f
}

// sheetView is a resource's or function's page, or one of the further sheets of its types.
type sheetView struct {
	frame
	Kind, Name, Token, Marks string
	IsFunction, HasTypes     bool
	Notice, Description      string
	Notes                    []string
	Links, Related           []link
	Examples                 []exampleView
	Signature                string
	Inputs, Outputs          string
	Lookup                   string
	Types                    string
	Sheets                   []link // all of the page's, if it has several
	Imports                  []string
	ImportCommand            string
	RootURL                  string
	Calls                    []callView
	History                  []releaseView
}

type exampleView struct{ Title, Code string }

type callView struct{ Step, Verb, Path, Method string }

func (m *module) sheet(sheet *reference.Sheet) *sheetView {
	page := sheet.Page
	v := &sheetView{frame: m.frame(m.Book.Module.Name+"."+page.Name, m.Book.Module.Name),
		Kind: "Resource", Name: pageName(page), Token: page.Token, Marks: m.pageMarks(page)}
	if page.Function != nil {
		v.Kind, v.IsFunction = "Function", true
	}
	if page.RenamedTo != "" {
		v.Notice = `<div class="notice"><strong>Deprecated.</strong> <p>Renamed to <a href="` + reference.Stem(page.RenamedTo) +
			`.html">` + pageName(m.Page(page.RenamedTo)) + "</a>. This name still works.</p></div>"
		return v
	}
	v.Types = m.nestedTypes(sheet.Types)
	if len(page.Sheets) > 1 {
		v.Sheets = sheetLinks(sheet)
	}
	v.HasTypes = v.Types != "" || v.Sheets != nil
	if sheet == page.Sheets[0] {
		m.describe(v, page)
		m.explainUse(v, page)
	}
	v.Contents = v.sections()
	return v
}

func pageName(page *reference.Page) string {
	if f := page.Function; f != nil {
		return spelled(spellings{f.Name, f.Python, f.Go, f.Name})
	}
	return page.Name
}

func pageLink(page *reference.Page) link { return link{page.Sheets[0].Stem + ".html", pageName(page)} }

func (m *module) pageMarks(page *reference.Page) string {
	var w writer
	if page.Beta {
		w.mark("beta")
	}
	if page.Deprecated != nil {
		w.mark("deprecated")
	}
	return w.raw(m.history.page(page)).String()
}

// sheetLinks names each sheet for its first type. The current one has no Href.
func sheetLinks(current *reference.Sheet) []link {
	links := make([]link, len(current.Page.Sheets))
	for i, sheet := range current.Page.Sheets {
		if links[i].Text = "Inputs and outputs"; i > 0 {
			links[i].Text = "From " + sheet.Types[0].Name
		}
		if sheet != current {
			links[i].Href = sheet.Stem + ".html"
		}
	}
	return links
}

func (m *module) describe(v *sheetView, page *reference.Page) {
	v.Notice = m.deprecation(page.Deprecated, "", &page.Inputs)
	v.Description = m.prose.Render(page.Doc, &page.Inputs)
	for _, note := range page.Notes {
		v.Notes = append(v.Notes, m.prose.Render(note, &page.Inputs))
	}
	for _, l := range page.Links() {
		v.Links = append(v.Links, link{html.EscapeString(l.URL), html.EscapeString(l.Title)})
	}
	for _, other := range m.Related(page) {
		v.Related = append(v.Related, pageLink(other))
	}
	v.Inputs, v.Outputs = m.section(&page.Inputs), m.section(&page.Outputs)
	v.RootURL = html.EscapeString(m.Book.Module.RootURL)
	for _, call := range page.Calls() {
		v.Calls = append(v.Calls, callView{call.Step, html.EscapeString(call.Verb), pathTemplate(call.Path),
			strings.ReplaceAll(html.EscapeString(call.Method), ".", ".<wbr>")})
	}
	v.History = m.history.of(page)
}

func (m *module) section(fields *reference.Fields) string {
	w := m.blank()
	m.properties(w, fields)
	return w.String()
}

func (m *module) explainUse(v *sheetView, page *reference.Page) {
	for _, example := range page.Examples {
		v.Examples = append(v.Examples, exampleView{html.EscapeString(example.Title), m.codeBlocks(func(l snippet.Language) *snippet.Code {
			return snippet.Render(m.Book.Package, m.Book.Module, example, l)
		})})
	}
	v.Signature = m.codeBlocks(func(l snippet.Language) *snippet.Code { return m.Signature(page, l) })
	r := page.Resource
	if r == nil {
		return
	}
	v.Lookup = m.codeBlocks(func(l snippet.Language) *snippet.Code { return m.Lookup(r, l) })
	var commands []string
	for _, format := range r.ID.Imports {
		v.Imports = append(v.Imports, strings.ReplaceAll(html.EscapeString(format.ForDocs()), "/", "/<wbr>"))
		commands = append(commands, comment.ImportCommand(r, format))
	}
	if len(commands) > 0 {
		v.ImportCommand = shellBlock(commands[0])
	}
}

func (v *sheetView) sections() []link {
	signature := "Constructor"
	if v.IsFunction {
		signature = "Signature"
	}
	var links []link
	for _, section := range []struct {
		link
		present bool
	}{
		{link{"#examples", "Example Usage"}, v.Examples != nil},
		{link{"#signature", signature}, v.Signature != ""},
		{link{"#inputs", "Inputs"}, v.Inputs != ""},
		{link{"#outputs", "Outputs"}, v.Outputs != ""},
		{link{"#lookup", "Lookup"}, v.Lookup != ""},
		{link{"#types", "Nested types"}, v.HasTypes},
		{link{"#import", "Import"}, v.Imports != nil},
		{link{"#rest", "REST methods"}, v.Calls != nil},
		{link{"#history", "History"}, v.History != nil},
	} {
		if section.present {
			links = append(links, section.link)
		}
	}
	return links
}

// moduleView is a module's index.
type moduleView struct {
	frame
	Heading, API, Marks string
	Notice, Description string
	Link                string
	Stable              string // set for a module from a preview
	Stripped            bool
	Groups              []groupView
}

type groupView struct {
	ID, Title string
	Rows      []row
}

type row struct {
	link
	Marks, Summary string
}

func (m *module) index() *moduleView {
	info := &m.Book.Module.ModuleInfo
	none := &reference.Fields{}
	v := &moduleView{frame: m.frame(info.Name, info.Name), Heading: moduleTitle(info), Marks: m.history.module(),
		API: html.EscapeString(info.API + " " + info.APIVersion), Stable: html.EscapeString(info.StableVersion), Stripped: info.Stripped,
		Notice: m.deprecation(info.Deprecated, "", none), Description: m.prose.Render(info.Doc, none), Link: html.EscapeString(markup.URL(info.Link))}
	if info.RenamedTo != "" {
		v.Notice = `<div class="notice"><strong>Deprecated.</strong> <p>Renamed to <a href="../` + info.RenamedTo + `/index.html">` +
			info.RenamedTo + "</a>. This name still works.</p></div>"
	}
	for _, group := range m.Groups() {
		view := groupView{ID: strings.ReplaceAll(strings.ToLower(group.Title), " ", "-"), Title: group.Title}
		for _, page := range group.Pages {
			view.Rows = append(view.Rows, row{pageLink(page), m.pageMarks(page), markup.InlineHTML(page.Summary())})
		}
		v.Groups = append(v.Groups, view)
		v.Contents = append(v.Contents, link{"#" + view.ID, view.Title})
	}
	return v
}

func moduleTitle(info *model.ModuleInfo) string {
	return html.EscapeString(cmp.Or(info.Title, info.Name))
}

// memberGroup is a heading of the sidebar. A script fills the sidebar in, since a list in every
// page would make the site's size grow with the square of a module's.
type memberGroup struct {
	Title string `json:"title"`
	// Each page is its file's stem, then its name in TypeScript and, for a function, in Python and Go.
	Pages [][]string `json:"pages"`
}

func (m *module) members() []memberGroup {
	groups := []memberGroup{}
	for _, group := range m.Groups() {
		members := memberGroup{Title: group.Title}
		for _, page := range group.Pages {
			names := []string{page.Sheets[0].Stem, page.Name}
			if f := page.Function; f != nil {
				names = append(names, f.Python, f.Go)
			}
			members.Pages = append(members.Pages, names)
		}
		groups = append(groups, members)
	}
	return groups
}
