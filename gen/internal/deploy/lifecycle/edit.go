package lifecycle

import (
	"context"
	"errors"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// edit is one update call, with the changes that it makes.
type edit struct {
	*instance
	update  *model.Update
	changes []plan.Change
	old     plan.State
	// current is the old inputs as the server now has them. What has drifted, and is not to be
	// changed, is sent as it is there: a program may be ignoring it.
	current       value.Map
	desired, live value.Map
	unwatched     bool // the call's operation could not be polled
	// byLeaves says that the mask is to name just what changed, and none of the objects around it.
	byLeaves bool
	answer   *rest.Operation // nil until the call is made
}

func (e *edit) write(ctx context.Context) error {
	stale := false
	return e.Client.RetryWrite(ctx, rest.IsConflict, func() (err error) {
		if stale {
			e.live, err = e.fetch(ctx)
			if err != nil {
				return err
			}
		}
		stale = true
		if err := e.spareHiddenValues(); err != nil {
			return err
		}
		err = e.send(ctx)
		if rest.IsOneofClash(err) && e.update.Style == model.Masked && !e.byLeaves {
			// A value that only the server had, sent back beside the program's choice of an alternative to it.
			e.byLeaves = true
			err = e.send(ctx)
		}
		e.unwatched = errors.Is(err, rest.ErrCannotPoll)
		if e.unwatched {
			return nil
		}
		return err
	})
}

// send makes the call once, and keeps its answer.
func (e *edit) send(ctx context.Context) (err error) {
	request := e.request()
	if err := e.checkKeys(request); err != nil {
		return err
	}
	e.answer, err = e.run(ctx, request)
	return err
}

func (e *edit) request() rest.Request {
	// whole also has what the server holds and the program does not declare, which a write of a
	// whole object would clear.
	asRead := e.comparer().Restore(e.withLocal(e.Types.Decode(e.fields, e.live), e.desired), e.current)
	whole := e.encodeChanged(e.comparer().KeepItems(plan.Apply(asRead, e.desired, e.changes), asRead, e.current,
		e.changes))
	e.withholdUsedValues(whole)
	if e.update.SendsUnknown {
		e.Types.Preserve(e.fields, whole, e.live)
	}
	call := e.update.Call.IfMatch(value.Text(e.live[e.update.IfMatch]))
	request := e.instance.request(call, e.arguments(whole)...)
	request.Mask, request.Resource = e.mask(whole), whole
	request.Added, request.Removed = e.listEdits(whole)
	if e.update.Style != model.Replaced && e.update.Style != model.Overlaid {
		request.Resource = e.patch(whole)
	}
	for _, change := range e.changes {
		if e.update.Style == model.Overlaid && value.Get(whole, change.Wire) == nil {
			value.Put(whole, change.Wire, nil)
		}
	}
	for wire := range request.Resource {
		if len(e.update.Accepts) > 0 && !slices.Contains(e.update.Accepts, wire) {
			delete(request.Resource, wire)
		}
	}
	return request
}

// encodeChanged encodes properties that have the changes made to them, with the etags as last read.
func (e *edit) encodeChanged(props value.Map) value.Map {
	var prior, desired value.Map // with none, the labels stay as the server has them
	if slices.ContainsFunc(e.changes, func(change plan.Change) bool { return e.labels.Has(change.Names[0]) }) {
		prior, desired = e.old.Inputs, e.desired
	}
	body := e.encode(e.labels.ToSend(props, e.live, prior, desired))
	e.Types.CopyEtags(e.fields, body, e.live)
	typed.KeepDigits(body, e.live)
	e.keepOthers(body)
	e.undoRewrites(body)
	return body
}

// patch is the body of a partial update: the properties that changed, those that the API insists
// on, and the etags.
func (e *edit) patch(whole value.Map) value.Map {
	declared, patch := e.encodeChanged(plan.Apply(e.current, e.desired, e.changes)), value.Map{}
	for f := range typed.Current(e.fields) {
		if f.Role == model.RoleEtag || f.Required && (!f.Immutable || e.update.Style == model.Merged) {
			value.Set(patch, f.Wire, declared[f.Wire])
		}
	}
	for _, change := range e.changes {
		value.Set(patch, change.Wire[0], declared[change.Wire[0]])
	}
	if e.update.Style == model.Masked {
		for _, path := range e.maskPaths() { // the server overwrites all that the mask names
			if v := value.At(whole, path); v != nil {
				value.Put(patch, value.Path(path), v)
			}
		}
	}
	if e.update.Style == model.Merged {
		for _, change := range e.changes {
			e.markRemovals(patch, change)
		}
	}
	return patch
}

// markRemovals writes the nulls with which a merge patch removes a value, or the keys of a map.
func (e *edit) markRemovals(patch value.Map, change plan.Change) {
	after := value.Get(patch, change.Wire)
	if after == nil {
		value.Put(patch, change.Wire, nil)
		return
	}
	before := e.encode(e.labels.ToSend(e.current, e.live, nil, nil))
	nullMissing(value.AsMap(value.Get(before, change.Wire)), value.AsMap(after))
}

func nullMissing(before, after value.Map) {
	for key, v := range before {
		if _, present := after[key]; !present && after != nil {
			after[key] = nil
		} else {
			nullMissing(value.AsMap(v), value.AsMap(after[key]))
		}
	}
}

func (e *edit) touches(path []string) bool {
	return slices.ContainsFunc(e.changes, func(change plan.Change) bool { return change.Touches(path) })
}
