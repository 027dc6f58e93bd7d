// Package bundle is the format of the files that a generated provider embeds, and their reader.
// There is an index, and for each module its model without prose and its part of the
// schema. A provider reads a module's files only when it is asked about that module.
package bundle

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/model"
)

// Folder holds a bundle's files, beside the provider's main package.
const Folder = "bundle"

// The files that belong to no module.
const (
	IndexFile      = Folder + "/index.json"
	SchemaHeadFile = Folder + "/schema.json"
)

// ModelFile is the path of a module's model.
func ModelFile(module string) string { return Folder + "/models/" + module + ".json" }

// SchemaFragmentFile is the path of a module's part of the schema.
func SchemaFragmentFile(module string) string { return Folder + "/schemas/" + module + ".json" }

// Index is all that a provider reads as it starts.
type Index struct {
	Format   int            `json:"format"` // model.Format
	Name     string         `json:"name"`
	Version  string         `json:"version"`
	Settings []*model.Field `json:"settings,omitempty"`
	Modules  []string       `json:"modules"`
	// Aliases maps the former tokens of resources to their current ones.
	Aliases map[string]string `json:"aliases,omitempty"`
}

// Bundle reads a provider's files. It is safe for concurrent use.
type Bundle struct {
	Index
	files     fs.FS
	unmarshal func(raw []byte, into any) error
	modules   map[string]func() (*model.Module, error)
}

// Open reads the index in files, which hold Folder.
func Open(files fs.FS) (*Bundle, error) { return OpenWith(files, json.Unmarshal) }

// OpenWith is Open with another way to decode JSON, for files that another release may have written.
func OpenWith(files fs.FS, unmarshal func(raw []byte, into any) error) (*Bundle, error) {
	b := &Bundle{files: files, unmarshal: unmarshal, modules: map[string]func() (*model.Module, error){}}
	if err := b.decode(IndexFile, &b.Index); err != nil {
		return nil, err
	}
	if b.Format != model.Format {
		return nil, fmt.Errorf("the provider was generated in format %d, and is built with a discogen "+
			"that reads format %d: generate and build it with the same version", b.Format, model.Format)
	}
	for _, name := range b.Modules {
		b.modules[name] = sync.OnceValues(func() (*model.Module, error) {
			m := new(model.Module)
			return m, b.decode(ModelFile(name), m)
		})
	}
	return b, nil
}

func (b *Bundle) decode(path string, into any) error {
	raw, err := fs.ReadFile(b.files, path)
	if err != nil {
		return err
	}
	if err := b.unmarshal(raw, into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Models reads every module.
func (b *Bundle) Models() ([]*model.Module, error) {
	models := make([]*model.Module, len(b.Modules))
	for i, name := range b.Modules {
		m, err := b.modules[name]()
		if err != nil {
			return nil, err
		}
		models[i] = m
	}
	return models, nil
}

// Resource returns the resource that a token names, or that has taken over from it.
func (b *Bundle) Resource(token string) (*model.Module, *model.Resource, error) {
	m, r, err := find(b, token, (*model.Module).Resource)
	successor := b.Aliases[token]
	if err == nil {
		successor = r.RenamedTo
	}
	if successor != "" {
		return find(b, successor, (*model.Module).Resource)
	}
	return m, r, err
}

// Function returns the function that a token names.
func (b *Bundle) Function(token string) (*model.Module, *model.Function, error) {
	return find(b, token, (*model.Module).Function)
}

func find[T any](b *Bundle, token string, named func(*model.Module, string) *T) (*model.Module, *T, error) {
	module, name := model.SplitToken(token)
	if load := b.modules[module]; load != nil {
		m, err := load()
		if err != nil {
			return nil, nil, err
		}
		if found := named(m, name); found != nil {
			return m, found, nil
		}
	}
	return nil, nil, fmt.Errorf("version %s of the %s provider has no %s", b.Version, b.Name, token)
}
