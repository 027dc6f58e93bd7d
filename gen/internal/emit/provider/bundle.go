package provider

import (
	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/schema"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/bundle"
)

// BundleWriter writes the files that package bundle reads. It is an emit.Target.
type BundleWriter struct {
	model.Header
	Shared *emit.Shared // may be nil
}

// Module adds a module's files. Its part holds the aliases of its resources.
func (w BundleWriter) Module(m *model.Module, out emit.Sink) ([]byte, error) {
	stripped, err := json.Marshal(strip(m))
	if err != nil {
		return nil, err
	}
	if err := out.Add(bundle.ModelFile(m.Name), stripped, []byte("\n")); err != nil {
		return nil, err
	}
	fragment, err := schema.Fragment(w.Shared, &w.Header, m)
	if err != nil {
		return nil, err
	}
	if err := out.Add(bundle.SchemaFragmentFile(m.Name), fragment); err != nil {
		return nil, err
	}
	aliases := map[string]string{}
	for _, r := range m.Resources {
		for _, alias := range r.Aliases {
			if r.RenamedTo == "" {
				aliases[alias] = r.Token
			}
		}
	}
	return json.Marshal(aliases)
}

// Package adds the index and the head of the schema.
func (w BundleWriter) Package(outline *model.Index, parts [][]byte, out emit.Sink) error {
	index := bundle.Index{
		Format: model.Format, Name: outline.Name, Version: outline.Version, Settings: stripFields(outline.Settings()),
	}
	for i, m := range outline.Modules {
		index.Modules = append(index.Modules, m.Name)
		if err := json.Unmarshal(parts[i], &index.Aliases); err != nil {
			return err
		}
	}
	encoded, err := json.MarshalIndent(index, "", "  ")
	if err != nil {
		return err
	}
	if err := out.Add(bundle.IndexFile, encoded, []byte("\n")); err != nil {
		return err
	}
	head, err := schema.Head(outline)
	if err != nil {
		return err
	}
	return out.Add(bundle.SchemaHeadFile, head)
}
