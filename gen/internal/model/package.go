// Package model holds everything that discogen has decided about a package: what exists, what it is
// called in each language, and which HTTP calls each lifecycle step makes.
//
// It is plain data. Emitters, the release diff and the provider read it and decide nothing. Every
// slice is sorted by name unless its comment gives another order.
//
// A renamed module, resource or field appears twice: under its new name, and as a whole deprecated
// copy under the former one, with RenamedTo set. Emitters therefore need no notion of a rename.
package model

import (
	"cmp"
	"slices"
)

// Format is the version of model.json. It grows when leaving out a key no longer means what it did:
// a model of format 1 has no safeguards, and does not say how to authenticate to Google.
const Format = 2

// Package is a whole Pulumi package, as stored in model.json.
type Package struct {
	Format int `json:"format"`
	Header
	Modules []*Module `json:"modules"`
}

// Header is what is known of a package before any document is read.
type Header struct {
	Name              string `json:"name"`    // "gcp"
	Version           string `json:"version"` // semantic, with no leading v
	NpmName           string `json:"npmName"`
	PythonName        string `json:"pythonName"`   // the import name, "pulumi_gcp"
	GoImportPath      string `json:"goImportPath"` // of the go/ folder
	License           string `json:"license,omitempty"`
	Repository        string `json:"repository,omitempty"`
	PluginDownloadURL string `json:"pluginDownloadUrl,omitempty"`
	// JavaBasePackage and DotnetRootNamespace are for Pulumi's generators, which have defaults for them.
	JavaBasePackage     string `json:"javaBasePackage,omitempty"`
	DotnetRootNamespace string `json:"dotnetRootNamespace,omitempty"`
	About               About  `json:"about,omitzero"`
}

// About is how a package presents itself in a registry. Each part is one line of plain text, and may be empty.
type About struct {
	DisplayName string   `json:"displayName,omitempty"`
	Publisher   string   `json:"publisher,omitempty"`
	Description string   `json:"description,omitempty"`
	Keywords    []string `json:"keywords,omitempty"` // in the config's order
	LogoURL     string   `json:"logoUrl,omitempty"`
	Homepage    string   `json:"homepage,omitempty"`
}

// Index is a package without the bulk of its modules: enough to write the files that span them.
type Index struct {
	Header
	Modules []Outline `json:"modules"`
}

// Outline lists what a module holds.
type Outline struct {
	ModuleInfo
	Resources  []Entry `json:"resources,omitempty"`
	Functions  []Entry `json:"functions,omitempty"`
	HasInputs  bool    `json:"hasInputs,omitempty"`  // some object type has an input form
	HasObjects bool    `json:"hasObjects,omitempty"` // every object type has an output form
	HasEnums   bool    `json:"hasEnums,omitempty"`
}

// Entry names one resource or function.
type Entry struct {
	Token      string `json:"token"`
	Name       string `json:"name"`
	Python     string `json:"python"`
	Deprecated bool   `json:"deprecated,omitempty"`
}

// Index outlines the package.
func (p *Package) Index() *Index {
	index := &Index{Header: p.Header}
	for _, m := range p.Modules {
		index.Modules = append(index.Modules, m.Outline())
	}
	return index
}

// Settings returns the provider's settings: those of every module, each once.
func (x *Index) Settings() []*Field {
	var settings []*Field
	for _, m := range x.Modules {
		settings = append(settings, m.Settings...)
	}
	slices.SortStableFunc(settings, func(a, b *Field) int { return cmp.Compare(a.Name, b.Name) })
	return slices.CompactFunc(settings, func(a, b *Field) bool { return a.Name == b.Name })
}
