package pulumi

import (
	"slices"
	"strings"

	"github.com/gobuffalo/flect"

	"github.com/discogen/discogen/gen/internal/model"
)

// linkFamilies ties getBucket, getBuckets and BucketIamMember to Bucket by their names, so that a
// change that they share is reported once.
func linkFamilies(m *model.Module) {
	kinds := map[string]model.IAMKind{"Policy": model.IAMPolicy, "Binding": model.IAMBinding, "Member": model.IAMMember}
	for _, r := range m.Resources {
		stem, suffix, _ := strings.Cut(strings.Replace(r.Name, "IAM", "Iam", 1), "Iam")
		if owner := m.Resource(stem); owner != nil && kinds[suffix] != "" {
			r.IAM = &model.IAM{Kind: kinds[suffix], Owner: owner.Token}
		}
	}
	for _, f := range m.Functions {
		stem := strings.TrimPrefix(f.Name, "get")
		if r := m.Resource(stem); r != nil {
			f.Resource = r.Token
		} else if r := m.Resource(flect.Singularize(stem)); r != nil {
			f.Resource = r.Token
			for _, result := range f.Results {
				if result.Type.Kind == model.KindList && result.Type.Elem.Kind == model.KindObject {
					result.Role = model.RoleItems
					break
				}
			}
		}
	}
}

// FollowAliases prepares after for comparing: a new resource with an alias to one in before takes
// that one's place, in whatever module, so that the two show as one rename.
func FollowAliases(before, after *model.Package) {
	type home struct {
		module   string
		resource *model.Resource
	}
	oldResources, newResources := map[string]home{}, map[string]*model.Resource{}
	for _, m := range after.Modules {
		for _, r := range m.Resources {
			newResources[r.Token] = r
		}
	}
	for _, m := range before.Modules {
		for _, r := range m.Resources {
			oldResources[r.Token] = home{m.Name, r}
		}
	}
	for _, m := range slices.Clone(after.Modules) {
		for _, r := range slices.Clone(m.Resources) {
			at := slices.IndexFunc(r.Aliases, func(token string) bool {
				kept := newResources[token]
				return oldResources[token].resource != nil && (kept == nil || isFormerName(kept, r))
			})
			if at >= 0 && oldResources[r.Token].resource == nil {
				old := oldResources[r.Aliases[at]]
				delete(oldResources, r.Aliases[at])
				takeOver(old.resource, r, m, moduleNamed(after, old.module))
			}
		}
	}
	after.Modules = slices.DeleteFunc(after.Modules, func(m *model.Module) bool {
		return m.Name != topLevel && len(m.Resources)+len(m.Functions) == 0
	})
}

// isFormerName tells a copy that keeps a name alive from a resource in its own right. Where each
// version of an API has a resource, they all have aliases to each other.
func isFormerName(kept, successor *model.Resource) bool {
	sameName := func(a, b *model.Field) bool { return a.Name == b.Name }
	return kept.Deprecated != nil && slices.EqualFunc(kept.Fields, successor.Fields, sameName)
}

// takeOver gives a successor the key of an old resource, and moves it to that one's module.
func takeOver(old, successor *model.Resource, from, to *model.Module) {
	if former := to.Resource(old.Name); former != nil {
		former.RenamedTo = successor.Token
	}
	successor.Key = old.Key
	if from != to {
		successor.Name = from.Name + "." + successor.Name
		from.Resources = slices.DeleteFunc(from.Resources, func(r *model.Resource) bool { return r == successor })
		to.Resources = append(to.Resources, successor)
		sortResources(to)
	}
}

func moduleNamed(pkg *model.Package, name string) *model.Module {
	if at := slices.IndexFunc(pkg.Modules, func(m *model.Module) bool { return m.Name == name }); at >= 0 {
		return pkg.Modules[at]
	}
	m := new(*pkg.Modules[0]) // for the types and settings
	m.Name, m.Resources, m.Functions = name, nil, nil
	pkg.Modules = append(pkg.Modules, m)
	return m
}
