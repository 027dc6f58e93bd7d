package names

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// History is a name with those that it had before.
type History struct {
	Current string
	Former  []string
	// Given is where an override gave the current name. Its File is empty if none did.
	Given yamlfile.Pos
}

// With returns the history after one more override. A user's rename keeps the name that it replaces,
// since programs may use it. A built-in one does not: nobody has seen the name before it.
func (h History) With(named *override.Named) History {
	former := slices.Clone(h.Former)
	if name := named.Name; name.Text != "" && name.Text != h.Current {
		if !override.IsBuiltin(name.Pos) {
			former = append(former, h.Current)
		}
		h.Current, h.Given = name.Text, name.Pos
	}
	if named.Formerly != nil {
		former = nil
		for _, name := range named.Formerly {
			former = append(former, name.Text)
		}
	}
	slices.Sort(former)
	h.Former = slices.DeleteFunc(slices.Compact(former), func(name string) bool { return name == h.Current })
	return h
}

// Why returns the override that gave the current name, or the zero Reason.
func (h History) Why() model.Reason {
	if h.Given.File == "" {
		return ""
	}
	return override.Reason(h.Given)
}

// All returns the current name, then the former ones.
func (h History) All() []string { return append([]string{h.Current}, h.Former...) }

// Renamed is the lineage of a copy that is kept under a former name.
func Renamed(to, replacement string) model.Lineage {
	notice := &model.Deprecation{Message: "This has been renamed.", Replacement: replacement}
	return model.Lineage{RenamedTo: to, Deprecated: notice}
}

// Key identifies something across releases. A copy that is kept under a former name has one of its
// own, and knows that of the original.
type Key struct{ Own, Original string }

// IsFormer reports whether the key is that of a copy under a former name.
func (k Key) IsFormer() bool { return k.Own != k.Original }

// Part is the key of a part of the thing.
func (k Key) Part(part string) Key { return Key{k.Own + part, k.Original + part} }

// Formerly is the key of the thing's copy under each of some former names in turn.
func (k Key) Formerly(names ...string) Key {
	for _, name := range names {
		k.Own += "@" + name
	}
	return k
}
