package lifecycle

import (
	"reflect"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file makes what an edit sends beside the resource: its mask and its arguments.

func (e *edit) maskPaths() []string {
	if e.byLeaves {
		return plan.MaskPaths(&model.Update{}, e.changes)
	}
	return plan.MaskPaths(e.update, e.changes)
}

func (e *edit) mask(whole value.Map) (mask []string) {
	if wire := e.update.MaskKeysOf; wire != "" {
		return plan.MaskKeys(value.AsMap(e.encode(e.current)[wire]), value.AsMap(whole[wire]))
	}
	for _, path := range e.maskPaths() {
		mask = append(mask, e.update.MaskPrefix+path)
	}
	return mask
}

// listEdits returns the items that a call which adds to a list and removes from it has to name.
func (e *edit) listEdits(whole value.Map) (added, removed []any) {
	if !e.update.Call.Has(model.ArgAdded) {
		return nil, nil
	}
	key := func(item any) any { return value.At(item, e.update.ItemKey) }
	lacks := func(list []any, item any) bool {
		return !slices.ContainsFunc(list, func(other any) bool { return reflect.DeepEqual(key(other), key(item)) })
	}
	path := e.update.Fields[0]
	before, after := value.AsList(value.At(e.live, path)), value.AsList(value.At(whole, path))
	for _, item := range after {
		if lacks(before, item) {
			added = append(added, item)
		}
	}
	for _, item := range before {
		if lacks(after, item) {
			removed = append(removed, key(item))
		}
	}
	return added, removed
}

// arguments returns where the call's model.ArgField values come from: the whole new body, and then
// the resource as read. A setter has no mask, so a field that was removed is sent as its zero value.
func (e *edit) arguments(whole value.Map) []value.Map {
	filled, live := value.CloneMap(whole), value.CloneMap(e.live)
	for _, arg := range e.update.Call.Args {
		path := value.Path(arg.From)
		f := e.Types.FieldAt(e.fields, path)
		if arg.Kind != model.ArgField || f == nil || f.Output || value.Get(whole, path) != nil || !e.touches(path) {
			continue
		}
		value.Put(live, path, nil)
		// No enum, duration, time or other resource is spelt as the empty string.
		isText := f.Type.Kind == model.KindString && f.Type.Format == "" && f.Expand == "" && f.References == nil
		if zero := typed.Zero(&f.Type); zero != "" || isText {
			value.Put(filled, path, zero)
		}
	}
	e.Types.CopyEtags(e.fields, filled, e.live)
	return []value.Map{filled, live}
}
