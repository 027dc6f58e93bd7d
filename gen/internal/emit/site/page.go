package site

import (
	"html"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
)

// frame is what surrounds every page. Each string that a template is given is already HTML.
type frame struct {
	Title, Package string
	Root           string // the way to the site's top: "../"
	Module         string
}

type link struct{ Href, Text string }

func (t *target) frame(title, module string) frame {
	f := frame{Title: title, Package: t.Options.Package.Name, Module: module}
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
	KnownAs                  []string
	Basis                    string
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
		v.Notice = renamedNotice(pageLink(m.Page(page.RenamedTo)))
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
	return v
}

func renamedNotice(to link) string {
	return notice(`<p>Renamed to <a href="` + to.Href + `">` + to.Text + "</a>. This name still works.</p>")
}

func pageName(page *reference.Page) string {
	if f := page.Function; f != nil {
		return spelled(spelling{f.Name, f.Python, f.Go})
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
		links[i].Text = "Inputs and outputs"
		if i > 0 {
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
	for _, name := range page.KnownAs {
		v.KnownAs = append(v.KnownAs, html.EscapeString(name))
	}
	v.Basis = markup.Text(m.Basis(page))
	v.Inputs, v.Outputs = m.section(&page.Inputs), m.section(&page.Outputs)
	v.RootURL = html.EscapeString(m.Book.Module.RootURL)
	for _, call := range page.Calls() {
		v.Calls = append(v.Calls, callView{
			Step:   call.Step,
			Verb:   html.EscapeString(call.Verb),
			Path:   markup.Text(call.RootURL + string(call.Path)),
			Method: markup.Text(call.Method),
		})
	}
	v.History = m.history.of(page)
}

func (m *module) section(fields *reference.Fields) string {
	w := m.blank()
	m.properties(w, fields)
	return w.String()
}

func (m *module) explainUse(v *sheetView, page *reference.Page) {
	for _, example := range page.Usage {
		v.Examples = append(v.Examples, exampleView{markup.Text(example.Title), m.codeBlocks(example.Programs)})
	}
	v.Signature = m.formBlocks(page.Signature())
	r := page.Resource
	if r == nil {
		return
	}
	v.Lookup = m.formBlocks(reference.Lookup(r))
	for _, format := range r.ID.Imports {
		v.Imports = append(v.Imports, markup.Text(format.ForDocs()))
	}
	if len(r.ID.Imports) > 0 {
		v.ImportCommand = shellBlock(comment.ImportCommand(r, r.ID.Imports[0]))
	}
}
