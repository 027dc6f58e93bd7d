// Package pulumi reads any provider's Pulumi schema as a model, so that two can be compared. The
// model has what a schema says and no more: no calls, ids, wire names or spellings.
package pulumi

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

type packageSpec struct {
	Name, Version string
	Meta          struct{ ModuleFormat string }
	Language      struct {
		NodeJS, Python struct{ PackageName string }
		Go             struct{ ImportBasePath string }
	}
	Provider  resourceSpec
	Resources map[string]resourceSpec
	Functions map[string]functionSpec
	Types     map[string]objectSpec
}

type resourceSpec struct {
	objectSpec
	InputProperties map[string]propertySpec
	RequiredInputs  []string
	Aliases         []alias
	// Methods maps the name of each method to the token of its function.
	Methods            map[string]string
	DeprecationMessage string
}

// alias is written as a token, or as an object that holds one.
type alias struct{ Type string }

func (a *alias) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &a.Type) == nil {
		return nil
	}
	return json.Unmarshal(data, (*struct{ Type string })(a))
}

type functionSpec struct {
	Description, DeprecationMessage string
	Inputs                          objectSpec
	// Outputs is an object with properties, or else any one type.
	Outputs struct {
		typeSpec
		Properties map[string]propertySpec
		Required   []string
	}
}

// topLevel names the module that holds the provider's methods. Every schema has it, so that a first
// method is not taken for a new module.
const topLevel = ""

type reader struct {
	spec         packageSpec
	moduleFormat *regexp.Regexp
	modules      map[string]*model.Module
}

// Read decodes a schema.json that is in UTF-8. The file's name is for messages.
func Read(file string, data []byte) (*model.Package, error) {
	r := reader{modules: map[string]*model.Module{topLevel: {}}}
	if err := text.DecodeJSON(file, data, &r.spec); err != nil {
		return nil, err
	}
	if err := r.addMembers(); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return r.finish(), nil
}

func (r *reader) addMembers() error {
	if r.spec.Name == "" {
		return errors.New("the Pulumi schema has no name")
	}
	var err error
	r.moduleFormat, err = regexp.Compile(cmp.Or(r.spec.Meta.ModuleFormat, "(.*)"))
	if err != nil {
		return fmt.Errorf("meta.moduleFormat: %w", err)
	}
	for _, token := range slices.Sorted(maps.Keys(r.spec.Resources)) {
		if err := r.addResource(token); err != nil {
			return err
		}
	}
	for _, token := range slices.Sorted(maps.Keys(r.spec.Functions)) {
		if err := r.addFunction(token); err != nil {
			return err
		}
	}
	return nil
}

// place returns the module that a token belongs to, and the name in it.
func (r *reader) place(token string) (*model.Module, string, error) {
	parts := strings.Split(token, ":")
	if len(parts) != 3 || parts[2] == "" {
		return nil, "", fmt.Errorf("%q is not a Pulumi token", token)
	}
	if parts[0] == "pulumi" && parts[1] == "providers" {
		return r.modules[topLevel], "Provider." + r.providerMethod(token), nil
	}
	name := parts[1]
	if found := r.moduleFormat.FindStringSubmatch(name); len(found) > 1 {
		name = found[1]
	}
	if r.modules[name] == nil {
		r.modules[name] = &model.Module{ModuleInfo: model.ModuleInfo{Name: name}}
	}
	return r.modules[name], parts[2], nil
}

// providerMethod returns the name under which the provider lists a function.
func (r *reader) providerMethod(token string) string {
	for _, name := range slices.Sorted(maps.Keys(r.spec.Provider.Methods)) {
		if r.spec.Provider.Methods[name] == token {
			return name
		}
	}
	return path.Base(token)
}

func (r *reader) addResource(token string) error {
	m, name, err := r.place(token)
	if err != nil {
		return err
	}
	spec := r.spec.Resources[token]
	resource := &model.Resource{
		Token: token, Name: name, Key: name, Docs: docs(spec.Description), Lineage: lineage(spec.DeprecationMessage),
		Fields: slices.Concat(
			r.arguments(spec.InputProperties, spec.RequiredInputs), r.outputs(spec.Properties, spec.Required)),
	}
	for _, former := range spec.Aliases {
		if former.Type != "" {
			resource.Aliases = append(resource.Aliases, former.Type)
		}
	}
	m.Resources = append(m.Resources, resource)
	return nil
}

func (r *reader) addFunction(token string) error {
	m, name, err := r.place(token)
	if err != nil {
		return err
	}
	spec := r.spec.Functions[token]
	delete(spec.Inputs.Properties, "__self__") // A method's receiver is not an argument in any SDK.
	function := &model.Function{
		Token: token, Name: name, Key: name, Docs: docs(spec.Description), Lineage: lineage(spec.DeprecationMessage),
		Args:    r.fields(spec.Inputs.Properties, spec.Inputs.Required),
		Results: r.outputs(spec.Outputs.Properties, spec.Outputs.Required),
	}
	single := spec.Outputs.typeSpec
	if spec.Outputs.Properties == nil && (single.Type+single.Ref != "" || single.OneOf != nil) {
		function.Results = r.outputs(map[string]propertySpec{"result": {typeSpec: single}}, nil)
	}
	m.Functions = append(m.Functions, function)
	return nil
}

// finish gives every module every type and setting, since a schema's modules share them.
func (r *reader) finish() *model.Package {
	spec := &r.spec
	pkg := &model.Package{Format: model.Format, Header: model.Header{
		Name: spec.Name, Version: strings.TrimPrefix(spec.Version, "v"),
		NpmName:      cmp.Or(spec.Language.NodeJS.PackageName, "@pulumi/"+spec.Name),
		PythonName:   cmp.Or(spec.Language.Python.PackageName, "pulumi_"+strings.ReplaceAll(spec.Name, "-", "_")),
		GoImportPath: spec.Language.Go.ImportBasePath,
	}}
	objects, enums := r.namedTypes()
	settings := r.fields(spec.Provider.InputProperties, spec.Provider.RequiredInputs)
	for _, name := range slices.Sorted(maps.Keys(r.modules)) {
		m := r.modules[name]
		m.Objects, m.Enums, m.Settings = objects, enums, settings
		sortResources(m)
		slices.SortFunc(m.Functions, func(a, b *model.Function) int { return cmp.Compare(a.Name, b.Name) })
		linkFamilies(m)
		pkg.Modules = append(pkg.Modules, m)
	}
	return pkg
}

func sortResources(m *model.Module) {
	slices.SortFunc(m.Resources, func(a, b *model.Resource) int { return cmp.Compare(a.Name, b.Name) })
}
