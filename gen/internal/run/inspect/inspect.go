// Package inspect shows what was inferred, and why.
package inspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/suggest"
)

// Selection is the part of a package to show: everything, or one resource.
type Selection struct {
	Modules []*model.Module
	// Resource, if set, is in the only module.
	Resource *model.Resource
	// Depth is the most segments that the path of a shown field has.
	Depth int
}

// Select finds a resource by "module.Name" or its bare name, in any letter case. With no name it selects everything.
func Select(pkg *model.Package, name string, depth int) (*Selection, error) {
	modules := slices.DeleteFunc(slices.Clone(pkg.Modules), func(m *model.Module) bool { return m.RenamedTo != "" })
	if name == "" {
		return &Selection{Modules: modules, Depth: depth}, nil
	}
	var all, matches []string
	var found *Selection
	for _, m := range modules {
		for _, r := range m.Resources {
			full := m.Name + "." + r.Name
			all = append(all, full)
			if strings.EqualFold(name, full) || strings.EqualFold(name, r.Name) {
				found = &Selection{Modules: []*model.Module{m}, Resource: r, Depth: depth}
				matches = append(matches, full)
			}
		}
	}
	switch len(matches) {
	case 0:
		return nil, fmt.Errorf("there is no resource %q%s", name, suggest.Nearest(name, all))
	case 1:
		return found, nil
	}
	return nil, fmt.Errorf("%q could be any of %s", name, strings.Join(matches, ", "))
}

// resources returns the selected resources of a module, but for IAM ones and copies under former names.
func (s *Selection) resources(m *model.Module) []*model.Resource {
	if s.Resource != nil {
		return []*model.Resource{s.Resource}
	}
	return slices.DeleteFunc(slices.Clone(m.Resources), func(r *model.Resource) bool {
		return r.IAM != nil || r.RenamedTo != ""
	})
}

// skipped returns the methods that serve nothing: all of a module's, or those of the selected resource's collection.
func (s *Selection) skipped(m *model.Module) []model.Skipped {
	if s.Resource == nil {
		return m.Skipped
	}
	collection := func(method string) string { return method[:strings.LastIndexByte(method, '.')+1] }
	own := collection(s.Resource.Calls()[0].Method)
	return slices.DeleteFunc(slices.Clone(m.Skipped), func(skipped model.Skipped) bool {
		return collection(skipped.Method) != own
	})
}

func hasIAM(m *model.Module, owner *model.Resource) bool {
	return slices.ContainsFunc(m.Resources, func(r *model.Resource) bool {
		return r.IAM != nil && r.IAM.Owner == owner.Token
	})
}
