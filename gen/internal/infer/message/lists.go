package message

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// These match the bare names of an answer's fields.
var (
	pageContent = regexp.MustCompile(`^(?:items|data|results?|values?|records|entries|content|hits)$`)
	pageAside   = regexp.MustCompile(`^(?:errors|warnings|\w*links|included|facets|meta|metadata|pagination|paging)$`)
)

// maxEnvelopes is how many objects a list may lie within, beside the answer itself.
const maxEnvelopes = 2

// PagedLists returns the dotted paths of the lists in a method's answer that are likeliest to come in pages. It
// looks through envelopes, and into an object with an identifier only if inItems.
func PagedLists(m *api.Method, inItems bool) (paths []string) {
	subject, best := model.BareName(strings.TrimSuffix(path.Base(m.Path), ".json")), 1
	level := map[string]*api.Schema{"": m.Response}
	for range maxEnvelopes + 1 {
		inner, bestAbove := map[string]*api.Schema{}, len(paths) > 0
		for prefix, object := range level {
			if HasIdentifier(object) && !inItems {
				continue
			}
			for _, f := range object.Fields {
				name := model.BareName(f.Name)
				if strings.Contains(f.Name, ".") || pageAside.MatchString(name) && name != subject {
					continue
				}
				switch rank := listRank(f.Schema, name == subject || pageContent.MatchString(name)); {
				case f.Schema.Kind == api.Object:
					inner[prefix+f.Name+"."] = f.Schema
				case rank > best:
					paths, best, bestAbove = []string{prefix + f.Name}, rank, false
				case rank == best && !bestAbove:
					paths = append(paths, prefix+f.Name)
				}
			}
		}
		level = inner
	}
	slices.Sort(paths)
	return paths
}

// listRank says how likely a field is to hold a page's items. It is zero for one that cannot.
func listRank(s *api.Schema, isNamedSo bool) int {
	switch {
	case s.Kind == api.List && isNamedSo:
		return 3
	case s.Kind == api.List && (s.Elem.Kind == api.Object || s.Elem.Kind == api.Union):
		return 2
	case s.Kind == api.List, isNamedSo && (s.Kind == api.Any || s.Kind == api.Map || s.Kind == api.Union):
		return 1
	}
	return 0
}
