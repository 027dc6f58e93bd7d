// Package inspect shows what was inferred, and why.
package inspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/yamlfile"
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
			if all = append(all, full); strings.EqualFold(name, full) || strings.EqualFold(name, r.Name) {
				found, matches = &Selection{Modules: []*model.Module{m}, Resource: r, Depth: depth}, append(matches, full)
			}
		}
	}
	switch len(matches) {
	case 0:
		return nil, fmt.Errorf("there is no resource %q%s", name, yamlfile.Suggest(name, all))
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
	return slices.DeleteFunc(slices.Clone(m.Resources), func(r *model.Resource) bool { return r.IAM != nil || r.RenamedTo != "" })
}

func hasIAM(m *model.Module, owner *model.Resource) bool {
	return slices.ContainsFunc(m.Resources, func(r *model.Resource) bool { return r.IAM != nil && r.IAM.Owner == owner.Token })
}

// verdicts is a field with its effective verdicts: those of the fields around it count too.
type verdicts struct {
	*model.Field
	path                                string // the dotted wire path; the name, for a field outside the body
	required, output, immutable, secret model.Reason
}

// fields lists a resource's fields, each followed by those within it. A recursive type is entered once on a path.
func (s *Selection) fields(m *model.Module, r *model.Resource) []verdicts {
	var list []verdicts
	var walk func(fields []*model.Field, outer verdicts, open []string)
	walk = func(fields []*model.Field, outer verdicts, open []string) {
		for _, f := range fields {
			if f.RenamedTo != "" {
				continue
			}
			v := judge(f, outer)
			list = append(list, v)
			for _, name := range objectsIn(f.Type.Leaf()) {
				if len(open)+1 < s.Depth && !slices.Contains(open, name) {
					walk(m.Object(name).Fields, v, append(slices.Clip(open), name))
				}
			}
		}
	}
	walk(r.Fields, verdicts{}, nil)
	return list
}

func objectsIn(t *model.Type) (names []string) {
	if t.Kind == model.KindObject {
		return []string{t.Name}
	}
	for i := range t.Variants {
		names = append(names, objectsIn(t.Variants[i].Leaf())...)
	}
	return names
}

func judge(f *model.Field, outer verdicts) verdicts {
	why := model.Why{}
	if f.Why != nil {
		why = *f.Why
	}
	reason := func(own bool, given, around model.Reason) model.Reason {
		switch {
		case own && given != "":
			return given
		case own:
			return rule.Convenience
		case around != "":
			return rule.Inherited
		}
		return ""
	}
	v := verdicts{Field: f, path: f.Step(), output: reason(f.Output, why.Output, outer.output), secret: reason(f.Secret, why.Secret, outer.secret)}
	if outer.Field != nil {
		v.path = outer.path + "." + v.path
	}
	if v.output == "" {
		v.required, v.immutable = reason(f.Required && f.Setting == "", why.Required, ""), reason(f.Immutable, why.Immutable, outer.immutable)
	}
	return v
}
