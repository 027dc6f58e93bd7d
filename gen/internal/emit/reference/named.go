package reference

import (
	"maps"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/model"
)

// Named says, in a sentence, which resources a property can name, or is empty. link writes the name of one:
// page leads to its file from the module's folder, with no extension, and is empty if the package lacks it.
func (b *Book) Named(p Property, link func(name, page string) string) string {
	if p.In.Output || len(p.References) == 0 {
		return ""
	}
	return comment.Named(p.Field, func(resource string) string { return link(resource, b.pageOf(resource)) })
}

func (b *Book) pageOf(resource string) string {
	module, name, _ := strings.Cut(resource, ".")
	switch {
	case module == b.Module.Name && b.Module.Resource(name) != nil:
		return stem(name)
	case module == b.Module.Name || !slices.Contains(b.apis, module):
		return ""
	}
	return "../" + PageOf(resource)
}

func (b *Book) noteLinks(p Property) {
	b.Named(p, func(resource, page string) string {
		if strings.HasPrefix(page, "../") {
			b.linked[resource] = true
		}
		return ""
	})
}

// PageOf returns the path of a resource's page from the top, with no extension: "compute/network".
func PageOf(resource string) string {
	module, name, _ := strings.Cut(resource, ".")
	return module + "/" + stem(name)
}

// Linked returns the resources of other modules that the pages link to.
func (b *Book) Linked() []string { return slices.Sorted(maps.Keys(b.linked)) }

// Absent returns those of some linked resources that turn out to have no page, as when an override leaves one
// out. A module is rendered without sight of the others, so each needs a page that says so.
func Absent(index *model.Index, linked []string) []string {
	pages := map[string]bool{}
	for _, m := range index.Modules {
		for _, entry := range slices.Concat(m.Resources, m.Functions) {
			pages[strings.ToLower(m.Name+"."+entry.Name)] = m.RenamedTo == ""
		}
	}
	linked = slices.Compact(slices.Sorted(slices.Values(linked)))
	return slices.DeleteFunc(linked, func(resource string) bool { return pages[strings.ToLower(resource)] })
}
