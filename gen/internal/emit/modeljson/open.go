package modeljson

import (
	"fmt"
	"slices"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/text"
)

// Open is Read for a model whose modules are needed one at a time. Each is decoded, and checked,
// when it is asked for.
func Open(path string, data []byte) (emit.Release, error) {
	var stored struct {
		Format  int
		Version string
		Modules []json.RawMessage
	}
	if err := json.Unmarshal(text.Decode(data), &stored); err != nil || stored.Format < 1 || stored.Format > model.Format || stored.Modules == nil {
		_, err := Read(path, data) // which knows what to call the fault
		return emit.Release{}, err
	}
	release := emit.Release{Version: stored.Version}
	for _, raw := range stored.Modules {
		var m struct{ Name string }
		if err := json.Unmarshal(raw, &m); err != nil {
			return emit.Release{}, fmt.Errorf("%s is damaged: %w", path, err)
		}
		release.Modules = append(release.Modules, m.Name)
	}
	release.Module = func(name string) (*model.Module, error) {
		raw := stored.Modules[slices.Index(release.Modules, name)]
		pkg, err := Read(path, fmt.Appendf(nil, `{"format":%d,"name":"earlier","modules":[%s]}`, stored.Format, raw))
		if err != nil {
			return nil, err
		}
		return pkg.Modules[0], nil
	}
	return release, nil
}
