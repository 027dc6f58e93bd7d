package diff

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/sync/errgroup"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// Compare returns what changed from one release to the other, worst first. It sets a Cause only
// where a verdict names an override.
func Compare(before, after *projection.Release) []Change {
	remainder := unjudged.Within(before.Held).Within(after.Held)
	changes := slices.Concat(
		compareHeaders(before.Package, after.Package, remainder),
		compareSettings(before.Package, after.Package, remainder))
	has := func(name string) bool {
		return name != "" && slices.ContainsFunc(after.Modules, func(m *model.Module) bool { return m.Name == name })
	}
	pairs := matchModules(before.Package, after.Package)
	byModule := make([][]Change, len(pairs))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range pairs {
		group.Go(func() error {
			byModule[i] = compareModules(after.Name, p, p.old != nil && has(p.old.Name), remainder)
			return nil
		})
	}
	_ = group.Wait() // None fails.
	changes = append(changes, slices.Concat(byModule...)...)
	for _, former := range before.Modules {
		if has(former.RenamedTo) && !has(former.Name) {
			c := newComparison(former, former, remainder)
			change := c.moduleLocation(after.Name).report(FormerNameRemoved, "is gone; use %s", former.RenamedTo)
			change.Cause = ByOverride
			changes = append(changes, c.result()...)
		}
	}
	Sort(changes)
	return changes
}

// CompareModules is Compare for one module of the package pkg, whose old release is from a
// model.json. Either release may be nil.
func CompareModules(pkg string, before, after *model.Module) []Change {
	nameKept := before != nil && after != nil && slices.Contains(after.Formerly, before.Name)
	remainder := unjudged.Within(projection.HeldBy(before))
	changes := compareModules(pkg, pair[model.Module]{before, after}, nameKept, remainder)
	Sort(changes)
	return changes
}

// Successors maps the name of each resource and function to the one that it has in a later release.
func Successors(before, after *model.Module) map[string]string {
	names := map[string]string{}
	for _, p := range matchResources(before, after) {
		if p.old != nil && p.new != nil {
			names[p.old.Name] = p.new.Name
		}
	}
	for _, p := range matchFunctions(before, after) {
		if p.old != nil && p.new != nil {
			names[p.old.Name] = p.new.Name
		}
	}
	return names
}

func matchModules(before, after *model.Package) []pair[model.Module] {
	renamedTo := func(m *model.Module) string { return m.RenamedTo }
	oldModules, _ := partition(before.Modules, renamedTo)
	newModules, _ := partition(after.Modules, renamedTo)
	return match(oldModules, newModules,
		func(m *model.Module) string { return m.API + " " + m.Name },
		func(m *model.Module) string { return dotted(m.API, m.APIVersion) },
		func(m *model.Module) string { return m.API },
		func(m *model.Module) string { return m.Name })
}

func compareHeaders(before, after *model.Package, remainder *projection.View) []Change {
	c := newComparison(&model.Module{}, &model.Module{}, remainder)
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
		{"Go", goPath(before.Header), goPath(after.Header)},
		{"Java", cmp.Or(before.JavaBasePackage, "com.pulumi"), cmp.Or(after.JavaBasePackage, "com.pulumi")},
		{".NET", cmp.Or(before.DotnetRootNamespace, "Pulumi"), cmp.Or(after.DotnetRootNamespace, "Pulumi")},
	} {
		if name.old != name.new && name.old != "" {
			at := location{comparison: c, token: after.Name, value: strings.ToLower(name.language)}
			at.report(PackageRenamed, "is renamed in %s from %s to %s", name.language, name.old, name.new)
		}
	}
	location{comparison: c, token: after.Name}.reportRemainder(PackageChanged, before, after)
	for _, change := range c.changes {
		change.Cause = ByConfig
	}
	return c.result()
}

func compareSettings(before, after *model.Package, remainder *projection.View) []Change {
	if len(before.Modules) == 0 || len(after.Modules) == 0 {
		return nil
	}
	// Only a Pulumi schema has settings of named types, and there every module holds every type.
	types := func(p *model.Package) *model.Module {
		return &model.Module{Objects: p.Modules[0].Objects, Enums: p.Modules[0].Enums}
	}
	c := newComparison(types(before), types(after), remainder)
	at := location{comparison: c, token: "pulumi:providers:" + after.Name, name: "Provider", formerName: "Provider"}
	at.named = &Name{Kind: MemberName, Old: alike(at.name), New: alike(at.name)}
	settable := verdicts{input: true}
	c.walk(&scope{
		location: at, was: settable, is: settable,
		oldFields: before.Index().Settings(), newFields: after.Index().Settings(),
	})
	return c.result()
}

func (c *comparison) moduleLocation(pkg string) location {
	fill := func(in inside, holder *Name) { in.module(c.old, holder) }
	return location{comparison: c, token: pkg + ":" + c.new.Name, named: c.module, fill: fill}
}

func compareModules(pkg string, p pair[model.Module], nameKept bool, remainder *projection.View) []Change {
	c := newComparison(p.earliest(), p.latest(), remainder)
	at := c.moduleLocation(pkg)
	switch {
	case p.new == nil:
		at.report(ModuleRemoved, "is removed, with %s", contents(p.old)).Also = tokens(p.old)
	case p.old == nil:
		at.report(ModuleAdded, "is new, with %s", contents(p.new)).Also = tokens(p.new)
	default:
		if p.old.Name != p.new.Name {
			fix := c.overrideFile(nameRule(p.old.Name), "module")
			at.renamed(ModuleRenamed, p.old.Name, p.new.Name, nameKept, fix)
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

// service compares where the module's calls go, and what they all share.
func (c *comparison) service(at location) {
	if c.old.APIVersion != c.new.APIVersion {
		at.report(APIVersionChanged, "now calls %s of the API, not %s", c.new.APIVersion, c.old.APIVersion)
	}
	before := strings.ReplaceAll(c.old.RootURL, "/"+c.old.APIVersion+"/", "/"+c.new.APIVersion+"/")
	if before != c.new.RootURL {
		at.report(EndpointChanged, "now calls %s, not %s", c.new.RootURL, c.old.RootURL)
	}
	for _, d := range c.differences(c.old, c.new) {
		was, is := describeCredentials(c.old), describeCredentials(c.new)
		switch {
		case d.key == "credential" && was != is:
			at.about(d.key).report(AuthenticationChanged, "now authenticates with %s, not with %s", is, was)
		case d.key == "credential" || d.key == "scopes":
			at.about(d.key).report(AuthenticationChanged, "%s", d.summary)
		default:
			at.about(d.key).report(ConventionsChanged, "%s", d.summary)
		}
	}
}

var credentialPlaces = map[model.CredentialKind]string{
	model.Bearer: "as a bearer token", model.Basic: "by basic authentication", model.Client: "as an OAuth client",
	model.HeaderKey: "in the header", model.QueryKey: "in the query parameter", model.CookieKey: "in the cookie",
}

func describeCredentials(m *model.Module) string {
	var all []string
	for _, credential := range m.Credentials {
		words := credential.Setting + " " + credentialPlaces[credential.Kind] + " " + credential.Name
		all = append(all, strings.TrimSpace(words))
	}
	return cmp.Or(strings.Join(all, " or "), "nothing")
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
