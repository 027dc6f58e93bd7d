package infer

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/prose"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// history is a name with those that it had before.
type history struct {
	current string
	former  []string
	// given is where an override gave the current name; its File is empty if none did.
	given yamlfile.Pos
}

// rename applies a rule. A user's rename keeps the name that it replaces, since programs may use
// it. A built-in one does not: nobody has seen the name before it.
func (h *history) rename(named *override.Named) {
	if name := named.Name; name.Text != "" && name.Text != h.current {
		if !override.IsBuiltin(name.Pos) {
			h.former = append(h.former, h.current)
		}
		h.current, h.given = name.Text, name.Pos
	}
	if named.Formerly != nil {
		h.former = nil
		for _, name := range named.Formerly {
			h.former = append(h.former, name.Text)
		}
	}
	slices.Sort(h.former)
	h.former = slices.DeleteFunc(slices.Compact(h.former), func(name string) bool { return name == h.current })
}

func (h *history) overridden() bool { return h.given.File != "" }

func (h *history) reason() model.Reason {
	if h.overridden() {
		return override.Reason(h.given)
	}
	return ""
}

// deprecation is what an override's word on deprecation leaves in force.
func deprecation(given *override.Deprecation) *model.Deprecation {
	if given.Lifted {
		return nil
	}
	return &model.Deprecation{Message: prose.Unwrap(given.Message), Replacement: prose.Unwrap(given.Replacement)}
}

// renamed is the lineage of a copy that is kept under a former name.
func renamed(to, replacement string) model.Lineage {
	return model.Lineage{RenamedTo: to, Deprecated: &model.Deprecation{Message: "This has been renamed.", Replacement: replacement}}
}

// key identifies something across releases. A copy that is kept under a former name has one of its
// own, and knows that of the thing itself.
type key struct{ own, current string }

func (k key) isFormer() bool { return k.own != k.current }

// with is the key of a part of the thing.
func (k key) with(part string) key { return key{k.own + part, k.current + part} }

// formerly is the key of the thing's copy under each of some former names in turn.
func (k key) formerly(names ...string) key {
	for _, name := range names {
		k.own += "@" + name
	}
	return k
}
