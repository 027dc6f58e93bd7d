package diff

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/discogen/discogen/gen/internal/model"
)

// Compare returns what changed from one package to the other, worst first. It sets a Cause only
// where a verdict names an override.
func Compare(before, after *model.Package) []Change {
	changes := slices.Concat(compareHeaders(before.Header, after.Header), compareSettings(before, after))
	has := func(name string) bool {
		return slices.ContainsFunc(after.Modules, func(m *model.Module) bool { return m.Name == name }) && name != ""
	}
	for _, p := range matchModules(before, after) {
		changes = append(changes, compareModules(after.Name, p, p.old != nil && has(p.old.Name))...)
	}
	for _, former := range before.Modules {
		if has(former.RenamedTo) && !has(former.Name) {
			c := newComparison(former, former)
			c.moduleSite(after.Name).report(FormerNameRemoved, Breaking, "is gone; use %s", former.RenamedTo).Cause = ByOverride
			changes = append(changes, c.result()...)
		}
	}
	Sort(changes)
	return changes
}

// CompareModules is Compare for two releases of one module in the package pkg. Either may be nil.
func CompareModules(pkg string, before, after *model.Module) []Change {
	kept := before != nil && after != nil && slices.Contains(after.Formerly, before.Name)
	changes := compareModules(pkg, pair[model.Module]{before, after}, kept)
	Sort(changes)
	return changes
}

func matchModules(before, after *model.Package) []pair[model.Module] {
	renamedTo := func(m *model.Module) string { return m.RenamedTo }
	olds, _ := partition(before.Modules, renamedTo)
	news, _ := partition(after.Modules, renamedTo)
	return match(olds, news,
		func(m *model.Module) string { return m.API + " " + m.Name },
		func(m *model.Module) string { return dotted(m.API, m.APIVersion) },
		func(m *model.Module) string { return m.API },
		func(m *model.Module) string { return m.Name })
}

func compareHeaders(before, after model.Header) []Change {
	c := newComparison(&model.Module{}, &model.Module{})
	// A Go module's path has to change with each major version.
	goPath := func(h model.Header) string {
		elements := slices.DeleteFunc(strings.Split(h.GoImportPath, "/"), func(element string) bool {
			_, major, _ := module.SplitPathVersion("m/" + element)
			return major != ""
		})
		return strings.Join(elements, "/")
	}
	for _, name := range []struct{ language, old, new string }{
		{"Pulumi", before.Name, after.Name},
		{"npm", before.NpmName, after.NpmName},
		{"Python", before.PythonName, after.PythonName},
		{"Go", goPath(before), goPath(after)},
	} {
		if name.old != name.new && name.old != "" {
			at := site{comparison: c, token: after.Name, value: strings.ToLower(name.language)}
			at.report(PackageRenamed, Breaking, "is renamed in %s from %s to %s", name.language, name.old, name.new).Cause = ByConfig
		}
	}
	return c.result()
}

func compareSettings(before, after *model.Package) []Change {
	if len(before.Modules) == 0 || len(after.Modules) == 0 {
		return nil
	}
	// Only a Pulumi schema has settings of named types, and there every module holds every type.
	types := func(p *model.Package) *model.Module {
		return &model.Module{Objects: p.Modules[0].Objects, Enums: p.Modules[0].Enums}
	}
	c := newComparison(types(before), types(after))
	at := site{comparison: c, token: "pulumi:providers:" + after.Name, name: "Provider", formerName: "Provider"}
	settable := flow{input: true}
	c.walk(&scope{site: at, was: settable, is: settable, olds: before.Index().Settings(), news: after.Index().Settings()})
	return c.result()
}

func (c *comparison) moduleSite(pkg string) site {
	return site{comparison: c, token: pkg + ":" + c.new.Name}
}

func compareModules(pkg string, p pair[model.Module], nameKept bool) []Change {
	c := newComparison(p.earliest(), p.latest())
	at := c.moduleSite(pkg)
	switch {
	case p.new == nil:
		at.report(ModuleRemoved, Breaking, "is removed, with %s", contents(p.old)).Also = tokens(p.old)
	case p.old == nil:
		at.report(ModuleAdded, Additive, "is new, with %s", contents(p.new)).Also = tokens(p.new)
	default:
		if p.old.Name != p.new.Name {
			at.renamed(ModuleRenamed, p.old.Name, p.new.Name, nameKept, c.overrideFile(nameRule(p.old.Name), "module"))
		}
		c.service(at)
		at.deprecation(p.old.Deprecated, p.new.Deprecated)
		at.prose(p.old.Doc, p.new.Doc)
		c.resources()
		c.functions()
		c.formerTypes(at)
		c.foldStripped(at)
	}
	return c.result()
}

// service compares where the module's calls go.
func (c *comparison) service(at site) {
	if c.old.APIVersion != c.new.APIVersion {
		at.report(APIVersionChanged, Behaviour, "now calls %s of the API, not %s", c.new.APIVersion, c.old.APIVersion)
	}
	before := strings.ReplaceAll(c.old.RootURL, "/"+c.old.APIVersion+"/", "/"+c.new.APIVersion+"/")
	if before != c.new.RootURL {
		at.report(EndpointChanged, Behaviour, "now calls %s, not %s", c.new.RootURL, c.old.RootURL)
	}
}

func contents(m *model.Module) string {
	return Count(len(m.Resources), "resource") + " and " + Count(len(m.Functions), "function")
}

func tokens(m *model.Module) []string {
	var all []string
	for _, r := range m.Resources {
		all = append(all, r.Token)
	}
	for _, f := range m.Functions {
		all = append(all, f.Token)
	}
	return all
}

// resourceByToken returns the module's resource with that token, or nil.
func resourceByToken(m *model.Module, token string) *model.Resource {
	_, name := model.SplitToken(token)
	return m.Resource(name)
}

// familyOf returns what a resource shares with its owner, its IAM resources and their functions.
func familyOf(m *model.Module, r *model.Resource) string {
	if r.IAM != nil {
		r = cmp.Or(resourceByToken(m, r.IAM.Owner), r)
	}
	return collection(r.Key)
}

// collection is a Key without what tells apart the members of one collection: "#get", "#binding".
func collection(key string) string {
	stem, _, _ := strings.Cut(key, "#")
	return stem
}
