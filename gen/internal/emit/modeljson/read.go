package modeljson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/text"
)

// Read parses a stored model. The path is for messages.
func Read(path string, data []byte) (*model.Package, error) {
	pkg, err := decode[*module](path, data)
	if err != nil {
		return nil, err
	}
	modules := make([]*model.Module, len(pkg.Modules))
	for i, m := range pkg.Modules {
		modules[i], err = m.whole()
		if err != nil {
			return nil, damaged(path, err)
		}
	}
	return &model.Package{Format: pkg.Format, Header: pkg.Header, Modules: modules}, nil
}

// Open is Read for a model whose modules are needed one at a time. Each is decoded, and checked,
// when it is asked for.
func Open(path string, data []byte) (emit.Release, error) {
	pkg, err := decode[json.RawMessage](path, data)
	if err != nil {
		return emit.Release{}, err
	}
	names := make([]string, len(pkg.Modules))
	for i, raw := range pkg.Modules {
		var m struct{ Name string }
		if err := json.Unmarshal(raw, &m); err != nil {
			return emit.Release{}, damaged(path, err)
		}
		names[i] = m.Name
	}
	read := func(name string) (*model.Module, error) {
		var stored *module
		if err := json.Unmarshal(pkg.Modules[slices.Index(names, name)], &stored); err != nil {
			return nil, damaged(path, err)
		}
		m, err := stored.whole()
		if err != nil {
			return nil, damaged(path, err)
		}
		return m, nil
	}
	return emit.Release{Version: pkg.Version, Modules: names, Module: read}, nil
}

// stored is a model.Package whose modules are decoded as M.
type stored[M any] struct {
	Format int `json:"format"`
	model.Header
	Modules []M `json:"modules"`
}

func decode[M any](path string, data []byte) (*stored[M], error) {
	data = text.Decode(data)
	var pkg stored[M]
	if err := text.DecodeJSON(path, data, &pkg); err != nil {
		// A newer model need not fit today's types, so its format is the fault to report.
		var head struct{ Format int }
		if json.Unmarshal(data, &head) != nil {
			return nil, err
		}
		return nil, cmp.Or(checkFormat(path, head.Format), err)
	}
	if err := checkFormat(path, pkg.Format); err != nil {
		return nil, err
	}
	if pkg.Name == "" || pkg.Modules == nil {
		return nil, damaged(path, errors.New("it has no name or no modules"))
	}
	return &pkg, nil
}

func checkFormat(path string, format int) error {
	switch {
	case format < 1:
		return fmt.Errorf("%s is not a discogen model: it has no format", path)
	case format > model.Format:
		return fmt.Errorf("%s has format %d, and this discogen reads up to %d: upgrade discogen",
			path, format, model.Format)
	}
	return nil
}

func damaged(path string, cause error) error { return fmt.Errorf("%s is damaged: %w", path, cause) }
