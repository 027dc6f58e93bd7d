package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/example"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/prose"
)

// builder makes the module under one of its names.
type builder struct {
	*inference
	plan.Tools
	module *model.Module
	owners []*owner
	names  *naming.Table
	// types holds every object and enum. Those from next on still lack their fields.
	types []*typeNode
	next  int
	// excluded says, by method id, which override left a method out.
	excluded map[string]model.Reason
	size     size
	err      error // the limit that was passed
}

func (in *inference) nameModule() {
	name := strings.Join(in.tools.Speller.Split(cmp.Or(in.Module, in.API.Name)).Or("api"), "")
	if naming.IsReservedModule(name) {
		name += "api"
	}
	in.moduleName = history{current: name}
	for _, file := range in.tools.Rules.Files {
		if in.Module == "" {
			in.moduleName.rename(&file.Module.Named)
		}
	}
}

// build goes in passes, since a type's name depends on what else has claimed one, and a lookup's
// results are its resource's fields with their types already named.
func (in *inference) build(name string) (*model.Module, error) {
	b := &builder{inference: in, Tools: in.tools, module: &model.Module{}, excluded: map[string]model.Reason{}}
	b.describeModule(name)
	b.chooseOwners()
	b.nameOwners()
	for _, o := range b.owners {
		if b.buildOwner(o); b.err != nil {
			return nil, b.err
		}
	}
	b.nameTypes()
	for _, o := range b.owners {
		b.finishOwner(o)
	}
	b.addressCalls()
	b.describeProtocol()
	b.listSkipped()
	b.sortModule()
	b.addGivenExamples()
	return b.module, example.AddMinimal(b.module)
}

func (b *builder) isFormerModule() bool { return b.module.Name != b.moduleName.current }

func (b *builder) describeModule(name string) {
	a := b.API
	info := model.ModuleInfo{
		Name: name, API: a.Name, APIVersion: a.Version,
		Title: prose.Unwrap(a.Title), Doc: b.Prose.Read(a.Doc).Doc,
		RootURL: a.RootURL, Scopes: scopesOf(a), Google: a.Google, Stripped: a.Google && a.Stripped(),
	}
	info.Settings, info.Credentials = b.settings()
	if prose.IsWebLink(a.Link) {
		info.Link = a.Link
	}
	if b.Stable != nil {
		info.StableVersion = b.Stable.Version
	}
	for _, file := range b.Rules.Files {
		if docs := file.Module.Docs; docs != nil {
			info.Doc, info.Link = b.Rules.Rewrite(info.Doc, docs), cmp.Or(docs.Link.Text, info.Link)
		}
		if given := file.Module.Deprecated; given != nil {
			info.Deprecated = deprecation(given)
		}
	}
	info.Formerly = b.moduleName.former
	if name != b.moduleName.current {
		info.Lineage = renamed(b.moduleName.current, b.moduleName.current)
	}
	b.module.ModuleInfo = info
}

// addressCalls gives each call the server and the headers that its method has of its own.
func (b *builder) addressCalls() {
	special := map[string]*api.Method{}
	for m := range b.API.Methods() {
		if m.RootURL != "" || m.Header != nil {
			special[m.ID] = m
		}
	}
	for _, call := range b.module.Calls() {
		if m := special[call.Method]; m != nil {
			call.RootURL, call.Header = m.RootURL, m.Header
		}
	}
}

func (b *builder) sortModule() {
	m := b.module
	slices.SortFunc(m.Resources, func(x, y *model.Resource) int { return cmp.Compare(x.Name, y.Name) })
	slices.SortFunc(m.Functions, func(x, y *model.Function) int { return cmp.Compare(x.Name, y.Name) })
	slices.SortFunc(m.Objects, func(x, y *model.Object) int { return cmp.Compare(x.Name, y.Name) })
	slices.SortFunc(m.Enums, func(x, y *model.Enum) int { return cmp.Compare(x.Name, y.Name) })
	slices.SortStableFunc(m.Clashes, func(x, y model.Clash) int { return cmp.Compare(x.Subject, y.Subject) })
}
