package docs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/markdown"
)

// sheetView is a resource's or function's page, or one of the further sheets of its types.
type sheetView struct {
	front
	Kind, Module, Token string
	Beta, HasTypes      bool
	Notice, Description string
	Notes               []string
	Links, Related      string
	KnownAs, Basis      string
	Examples            []exampleView
	Signature, Lookup   string
	Inputs, Outputs     string
	Types, Sheets       string
	Imports             []string
	ImportCommand       string
	RootURL             string
	Calls               []callView
}

type exampleView struct{ Title, Code string }

type callView struct{ Step, Request, Method string }

func (m module) sheet(sheet *reference.Sheet) *sheetView {
	page := sheet.Page
	v := &sheetView{Kind: "Resource", Module: m.Module.Name, Token: page.Token, Beta: page.Beta}
	v.Types = m.nestedTypes(sheet.Types)
	if page.Function != nil {
		v.Kind = "Function"
	}
	title := m.Module.Name + "." + page.Name
	if at := slices.Index(page.Sheets, sheet); at > 0 {
		title += ", part " + strconv.Itoa(at+1)
	}
	var others []string
	for i, other := range page.Sheets {
		if other != sheet {
			others = append(others, link("part "+strconv.Itoa(i+1), other.Stem+".md"))
		}
	}
	v.front, v.Sheets = newFront(m.Package, title, m.summary(page)), strings.Join(others, ", ")
	v.HasTypes = v.Types != "" || v.Sheets != ""
	switch {
	case page.RenamedTo != "":
		successor := m.Page(page.RenamedTo)
		v.Notice = "Renamed to " + pageLink(successor) + otherNames(successor) + ". This name still works."
	case sheet == page.Sheets[0]:
		m.describe(v, page)
		m.explainUse(v, page)
	}
	return v
}

func pageLink(page *reference.Page) string { return link(page.Name, page.Sheets[0].Stem+".md") }

// otherNames follows a function's name with its spellings in Python and Go.
func otherNames(page *reference.Page) string {
	if f := page.Function; f != nil {
		return " (`" + f.Python + "` in Python, `" + f.Go + "` in Go)"
	}
	return ""
}

// summary is a line of prose for an index.
func (m module) summary(page *reference.Page) string {
	if page.RenamedTo != "" {
		successor := m.Page(page.RenamedTo)
		return "Renamed to `" + successor.Name + "`" + otherNames(successor) + "."
	}
	return reference.Summary(page.Doc)
}

// notice is a deprecation on one line, as a quotation needs it.
func notice(d *model.Deprecation) string {
	if d == nil {
		return ""
	}
	return markup.InlineMarkdown(d.Text())
}

func (m module) describe(v *sheetView, page *reference.Page) {
	v.Notice, v.Description = notice(page.Deprecated), m.prose.Render(page.Doc, &page.Inputs)
	for _, note := range page.Notes {
		v.Notes = append(v.Notes, m.prose.Render(note, &page.Inputs))
	}
	var links, related []string
	for _, l := range page.Links() {
		links = append(links, link(markdown.Text(l.Title), l.URL))
	}
	for _, other := range m.Related(page) {
		related = append(related, pageLink(other))
	}
	v.Links, v.Related = strings.Join(links, ", "), strings.Join(related, ", ")
	var known []string
	for _, name := range page.KnownAs {
		known = append(known, markdown.Code(name))
	}
	v.KnownAs, v.Basis = strings.Join(known, ", "), markdown.Text(m.Basis(page))
	v.Inputs, v.Outputs = m.properties(&page.Inputs), m.properties(&page.Outputs)
	if m.Module.RootURL != "" {
		v.RootURL = markdown.Code(m.Module.RootURL)
	}
	for _, call := range page.Calls() {
		request := markdown.Cell(markdown.Code(call.Verb + " " + call.RootURL + string(call.Path)))
		v.Calls = append(v.Calls, callView{call.Step, request, markdown.Cell(markdown.Code(call.Method))})
	}
}

func (m module) explainUse(v *sheetView, page *reference.Page) {
	for _, example := range page.Usage {
		v.Examples = append(v.Examples, exampleView{markdown.Text(example.Title), fences(example)})
	}
	v.Signature = formList(page.Signature())
	r := page.Resource
	if r == nil {
		return
	}
	v.Lookup = formList(reference.Lookup(r))
	for _, format := range r.ID.Imports {
		v.Imports = append(v.Imports, markdown.Code(format.ForDocs()))
	}
	if len(r.ID.Imports) > 0 {
		v.ImportCommand = markdown.Fence("sh", comment.ImportCommand(r, r.ID.Imports[0]))
	}
}

// fences shows an example in each language.
func fences(example reference.Example) string {
	var blocks []string
	for _, language := range snippet.Languages {
		blocks = append(blocks, "**"+language.String()+"**", markdown.Fence(language.ID(), example.Programs[language]))
	}
	return strings.Join(blocks, "\n\n")
}

func formList(forms reference.Forms) string {
	var items []string
	for _, language := range snippet.Languages {
		items = append(items, "- "+language.String()+": `"+strings.Join(forms[language], "`, `")+"`")
	}
	return strings.Join(items, "\n")
}

// moduleView is a module's index.
type moduleView struct {
	front
	Heading, API        string
	Notice, Description string
	Stable, Link        string
	Groups              []groupView
}

type groupView struct {
	Title string
	Rows  []row
}

type row struct{ Link, Summary string }

func (m module) index() *moduleView {
	info := &m.Module.ModuleInfo
	v := &moduleView{
		front:       newFront(m.Package, info.Name, reference.Summary(info.Doc)),
		Heading:     markdown.Text(cmp.Or(info.Title, info.Name)),
		API:         markdown.Code(info.API + " " + info.APIVersion),
		Notice:      notice(info.Deprecated),
		Description: m.prose.Render(info.Doc, &reference.Fields{}),
		Link:        markup.URL(info.Link),
	}
	if info.StableVersion != "" {
		v.Stable = markdown.Code(info.StableVersion)
	}
	if info.RenamedTo != "" {
		v.Notice = "Renamed to " + link(info.RenamedTo, "../"+info.RenamedTo+"/"+indexFile) + ". This name still works."
	}
	for _, group := range m.Groups() {
		view := groupView{Title: group.Title}
		for _, page := range group.Pages {
			name := pageLink(page)
			if page.Deprecated != nil {
				name += " (deprecated)"
			}
			view.Rows = append(view.Rows, row{name, markdown.Cell(markup.InlineMarkdown(m.summary(page)))})
		}
		v.Groups = append(v.Groups, view)
	}
	return v
}
