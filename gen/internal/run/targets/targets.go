package targets

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// Model is the target that is always written.
const Model = "model"

// Kind is a target that has yet to be given its options.
type Kind struct {
	Name string
	New  func(emit.Options) (emit.Target, error)
}

// Names returns the name of every target.
func Names() []string {
	names := make([]string, len(all))
	for i, kind := range all {
		names[i] = kind.Name
	}
	return names
}

// Select returns Model and the named targets, or all of them if none is named.
func Select(names []string) ([]Kind, error) {
	wanted := map[string]bool{Model: true}
	for _, text := range names {
		name, err := config.ParseTarget(text)
		if err != nil {
			return nil, err
		}
		wanted[name] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(k Kind) bool { return len(names) > 0 && !wanted[k.Name] }), nil
}

// Has says whether a target is among the kinds.
func Has(kinds []Kind, name string) bool {
	return slices.ContainsFunc(kinds, func(k Kind) bool { return k.Name == name })
}

// Of returns the name of the target that writes a path in the output folder.
func Of(path string) string {
	top, _, _ := strings.Cut(path, "/")
	return strings.TrimSuffix(top, ".json")
}
