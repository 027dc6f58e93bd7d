package provider

import (
	"bytes"
	"io"
	"path"
	"sync"

	"github.com/goccy/go-json"
	"github.com/klauspost/compress/gzip"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/schema"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/bundle"
)

// BundleWriter writes the files that package bundle reads. It is an emit.Target.
type BundleWriter struct {
	model.Header
	Dir    string       // of the provider's main package
	Shared *emit.Shared // may be nil
}

// Module adds a module's files. Its part holds the aliases of its resources.
func (w BundleWriter) Module(m *model.Module, out emit.Sink) ([]byte, error) {
	stripped, err := json.Marshal(strip(m))
	if err != nil {
		return nil, err
	}
	if err := out.Add(path.Join(w.Dir, bundle.ModelFile(m.Name)), stripped, []byte("\n")); err != nil {
		return nil, err
	}
	fragment, err := schema.SharedFragment(w.Shared, &w.Header, m)
	if err != nil {
		return nil, err
	}
	if err := w.addZipped(out, bundle.SchemaFragmentFile(m.Name), fragment); err != nil {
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
	if err := out.Add(path.Join(w.Dir, bundle.IndexFile), encoded, []byte("\n")); err != nil {
		return err
	}
	head, err := schema.Head(outline)
	if err != nil {
		return err
	}
	return w.addZipped(out, bundle.SchemaHeadFile, head)
}

// A compressor's tables are larger than most of what it compresses.
var compressors = sync.Pool{New: func() any {
	compressor, _ := gzip.NewWriterLevel(io.Discard, gzip.BestSpeed) // only a wrong level fails
	return compressor
}}

func (w BundleWriter) addZipped(out emit.Sink, name string, content []byte) error {
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	var zipped bytes.Buffer
	compressor.Reset(&zipped)
	if _, err := compressor.Write(content); err != nil {
		return err
	}
	if err := compressor.Close(); err != nil {
		return err
	}
	return out.Add(path.Join(w.Dir, name), zipped.Bytes())
}
