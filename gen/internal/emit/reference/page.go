package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/markup"
	"github.com/discogen/discogen/gen/internal/model"
)

// Page returns the page of the resource or function with that token, or nil.
func (b *Book) Page(token string) *Page {
	if at := slices.IndexFunc(b.Pages, func(p *Page) bool { return p.Token == token }); at >= 0 {
		return b.Pages[at]
	}
	return nil
}

// Related returns the pages that belong with this one: a resource, its IAM resources and the
// functions that read it.
func (b *Book) Related(page *Page) []*Page {
	return slices.DeleteFunc(slices.Clone(b.families[page.family()]), func(other *Page) bool { return other == page })
}

func (p *Page) family() string {
	switch {
	case p.Function != nil:
		return cmp.Or(p.Function.Resource, p.Token)
	case p.Resource.IAM != nil:
		return cmp.Or(p.Resource.IAM.Owner, string(p.Resource.IAM.Of))
	}
	return p.Token
}

// IsDerived reports whether the page is of a lookup or an IAM resource, whose properties only repeat those of others.
func (p *Page) IsDerived() bool {
	if f := p.Function; f != nil {
		return f.Resource != "" || f.Kind == model.GetIAMPolicy
	}
	return p.Resource.IAM != nil
}

// Group is a heading of a module's index, with its pages.
type Group struct {
	Title string
	Pages []*Page
}

// Groups sorts the pages under the headings that have any.
func (b *Book) Groups() []Group {
	groups := []Group{{Title: "Resources"}, {Title: "IAM resources"}, {Title: "Functions"}, {Title: "Former names"}}
	for _, page := range b.Pages {
		at := 0
		switch {
		case page.RenamedTo != "":
			at = 3
		case page.Function != nil:
			at = 2
		case page.Resource.IAM != nil:
			at = 1
		}
		groups[at].Pages = append(groups[at].Pages, page)
	}
	return slices.DeleteFunc(groups, func(g Group) bool { return len(g.Pages) == 0 })
}

// Calls returns the REST methods behind the page.
func (p *Page) Calls() []model.NamedCall {
	if p.Function != nil {
		return p.Function.Calls()
	}
	return p.Resource.Calls()
}

// Links returns the API's own page and the guides, with addresses that are safe to link to.
func (p *Page) Links() []model.Link {
	links := append([]model.Link{{Title: "API documentation", URL: p.Link}}, p.Guides...)
	for i := range links {
		links[i].URL = markup.URL(links[i].URL)
	}
	return slices.DeleteFunc(links, func(l model.Link) bool { return l.URL == "" })
}

// Summary is the first sentence of some prose, cut short if it is long.
func Summary(prose string) string {
	const longest = 200
	line, _, _ := strings.Cut(prose, "\n")
	for end := 0; ; {
		at := strings.Index(line[end:], ". ")
		if at < 0 {
			break
		}
		end += at + 1
		if !strings.HasSuffix(line[:end], "e.g.") && !strings.HasSuffix(line[:end], "i.e.") {
			line = line[:end]
			break
		}
	}
	if len(line) > longest && !strings.Contains(line, "](") {
		line = line[:max(0, strings.LastIndexByte(line[:longest], ' '))] + " …"
	}
	return line
}
