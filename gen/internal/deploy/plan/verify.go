package plan

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/labels"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Outcome is what a read after a write shows of the changes that the write was to make.
type Outcome struct {
	Made []Change
	// Ignored are the paths of the properties that the server accepted and left as they were.
	Ignored []string
	// Doubtful are the properties that read as they did, where that may be right: one that was
	// dropped may have had the server's default, and one that no read has shown may be input-only.
	Doubtful []string
}

// Write is one write, with the inputs and the server's values on either side of it, all under property names.
type Write struct {
	Changes        []Change
	Prior, Desired value.Map
	Before, After  value.Map
}

// Verify finds the changes that a write has not made. It takes a value to be ignored only if it reads
// just as it did, and not as asked: one that has moved at all may be the server's way to spell the new one.
func (c Comparer) Verify(w Write) Outcome {
	v := verifier{Comparer: c}
	w.Prior, w.Desired = labels.Of(c.Resource.Fields).AsWritten(w.Prior, w.Desired)
	for _, change := range w.Changes {
		found := len(v.Ignored)
		v.change(w, change)
		if len(v.Ignored) == found {
			v.Made = append(v.Made, change)
		}
	}
	slices.Sort(v.Ignored)
	slices.Sort(v.Doubtful)
	v.Ignored, v.Doubtful = slices.Compact(v.Ignored), slices.Compact(v.Doubtful)
	return v.Outcome
}

// Unshown returns the inputs that a read of a new resource does not show.
func (c Comparer) Unshown(desired, live value.Map) []string {
	var names []string
	for f := range typed.Current(c.Resource.Fields) {
		if f.Wire != "" && f.Param == "" && isReadBack(f) && !c.shows(f, &f.Type, desired[f.Name], live[f.Name]) {
			names = append(names, f.Name)
		}
	}
	return names
}

type verifier struct {
	Comparer
	Outcome
}

// versions are one value as the old and new inputs have it, and as the server had and has it.
type versions struct{ old, want, before, after any }

func (s versions) at(key string) versions {
	return versions{
		value.AsMap(s.old)[key], value.AsMap(s.want)[key], value.AsMap(s.before)[key], value.AsMap(s.after)[key],
	}
}

func (v *verifier) change(w Write, change Change) {
	if len(change.Wire) == 0 {
		return
	}
	f := typed.WithWire(v.Resource.Fields, change.Wire[0])
	path, s := f.Name, versions{w.Prior, w.Desired, w.Before, w.After}.at(f.Name)
	for _, name := range change.Names[1:] {
		if !isReadBack(f) {
			return
		}
		f, _ = v.member(f, &f.Type, name)
		path, s = value.Join(path, name), s.at(name)
	}
	if change.Update != nil && change.Update.ShownIn != "" {
		shown := typed.WithWire(v.Resource.Fields, change.Update.ShownIn)
		s = versions{want: s.want, before: w.Before[shown.Name], after: w.After[shown.Name]}
	}
	v.value(path, f, &f.Type, s)
}

func (v *verifier) value(path string, f *model.Field, t *model.Type, s versions) {
	if !isReadBack(f) || reflect.DeepEqual(s.old, s.want) {
		return
	}
	t = v.Types.Variant(t, s.want)
	unmoved := reflect.DeepEqual(v.settable(t, s.before), v.settable(t, s.after))
	switch {
	case s.want == nil && typed.IsZero(t, s.after):
	case f.ServerDefault && f.Role == "" && (s.want == nil || s.want == 0.0 || s.want == ""):
		if unmoved && !typed.IsZero(t, s.after) { // many servers cannot tell a zero from nothing
			v.Doubtful = append(v.Doubtful, path)
		}
	case value.AsMap(s.want) != nil || s.want == nil && value.AsMap(s.old) != nil:
		v.members(path, f, t, s)
	case s.want == nil:
		if unmoved {
			v.stuck(path, f, t, s)
		}
	case value.AsList(s.want) != nil:
		v.list(path, f, t, s, unmoved)
	case unmoved && !v.couldBecome(f, t, s.want, s.after):
		v.stuck(path, f, t, s)
	}
}

// stuck records a value that has not moved. That proves nothing if reads did not show the old one
// either, but left it out or had other text, which may be a mask.
func (v *verifier) stuck(path string, f *model.Field, t *model.Type, s versions) {
	isPlain := s.before != nil && t.Kind != model.KindString && t.Kind != model.KindAny && t.Elem == nil
	if isPlain || v.shows(f, t, s.old, s.before) {
		v.Ignored = append(v.Ignored, path)
	} else {
		v.Doubtful = append(v.Doubtful, path)
	}
}

func (v *verifier) members(path string, f *model.Field, t *model.Type, s versions) {
	for _, key := range value.Keys(value.AsMap(s.old), value.AsMap(s.want)) {
		at, inner := value.Join(path, key), s.at(key)
		f, t := v.member(f, t, key)
		v.value(at, f, t, inner)
	}
}

// list allows for a server that reorders the items, and that adds some of its own.
func (v *verifier) list(path string, f *model.Field, t *model.Type, s versions, unmoved bool) {
	item := cmp.Or(t.Elem, t)
	prior, wants := value.AsList(s.old), value.AsList(s.want)
	befores, afters := value.AsList(s.before), value.AsList(s.after)
	shownBy := func(want any, items []any) int {
		return slices.IndexFunc(items, func(got any) bool { return v.shows(f, item, want, got) })
	}
	for i, want := range wants {
		switch {
		case contains(prior, want) || shownBy(want, afters) >= 0:
		case len(prior) == len(wants) && !contains(wants, prior[i]) && shownBy(prior[i], befores) >= 0:
			if was := befores[shownBy(prior[i], befores)]; contains(afters, was) {
				v.value(fmt.Sprintf("%s[%d]", path, i), f, item, versions{prior[i], want, was, was})
			}
		case unmoved:
			v.stuck(path, f, t, s)
		}
	}
	for _, got := range afters {
		stands := func(declared any) bool { return v.shows(f, item, declared, got) }
		if unmoved && len(wants) < len(prior) && slices.ContainsFunc(prior, stands) &&
			!slices.ContainsFunc(wants, stands) {
			v.stuck(path, f, t, s) // an item that was taken out is still there
		}
	}
}

func contains(list []any, item any) bool {
	return slices.ContainsFunc(list, func(other any) bool { return reflect.DeepEqual(item, other) })
}
