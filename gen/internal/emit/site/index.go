package site

import (
	"cmp"
	"html"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/model"
)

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
	v := &moduleView{
		frame:       m.frame(info.Name, info.Name),
		Heading:     moduleTitle(info),
		Marks:       m.history.module(),
		API:         html.EscapeString(info.API + " " + info.APIVersion),
		Stable:      html.EscapeString(info.StableVersion),
		Stripped:    info.Stripped,
		Notice:      m.deprecation(info.Deprecated, "", none),
		Description: m.prose.Render(info.Doc, none),
		Link:        html.EscapeString(markup.URL(info.Link)),
	}
	if info.RenamedTo != "" {
		v.Notice = renamedNotice(link{"../" + info.RenamedTo + "/index.html", info.RenamedTo})
	}
	for _, group := range m.Groups() {
		view := groupView{ID: strings.ReplaceAll(strings.ToLower(group.Title), " ", "-"), Title: group.Title}
		for _, page := range group.Pages {
			view.Rows = append(view.Rows, row{pageLink(page), m.pageMarks(page), m.summary(page)})
		}
		v.Groups = append(v.Groups, view)
	}
	return v
}

func (m *module) summary(page *reference.Page) string {
	if page.RenamedTo != "" {
		return "Renamed to <code>" + pageName(m.Page(page.RenamedTo)) + "</code>."
	}
	return markup.InlineHTML(reference.Summary(page.Doc))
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
