package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// This file follows a resource whose id changes, as a new title changes a slug.

// trail is what is known of where a resource has gone, or may go.
type trail struct {
	// candidate is the last part of an id that a write may have given it.
	candidate string
	// keys are the values of its model.Moves.Key: the one last read, and any that an update has answered with.
	keys     []string
	hasMoved bool // in this step
}

// errAnother says that the resource's id has passed to another.
var errAnother = fmt.Errorf("%w, and another has taken its id", rest.ErrNotFound)

func (in *instance) trailIn(outputs value.Map) trail {
	t := trail{candidate: readMemo(outputs).candidate}
	if moves := in.Resource.ID.Moves; moves != nil && moves.Key != "" {
		if f := typed.WithWire(in.fields, moves.Key); f != nil && !value.IsZero(outputs[f.Name]) {
			t.keys = []string{value.Text(outputs[f.Name])}
		}
	}
	return t
}

// keyOf returns the stable key in a body, or nothing. An id that is made of the name, as a path is, is not stable.
func (in *instance) keyOf(body value.Map) string {
	moves := in.Resource.ID.Moves
	if moves == nil || moves.Key == "" {
		return ""
	}
	key := value.Text(body[moves.Key])
	if name := value.Text(value.At(body, moves.Wire)); name != "" && strings.HasSuffix(words(key), words(name)) {
		return ""
	}
	return key
}

// isAnother reports whether a body's stable key shows it to be some other resource.
func (in *instance) isAnother(body value.Map) bool {
	key := in.keyOf(body)
	return key != "" && in.trail.keys != nil && !slices.Contains(in.trail.keys, key)
}

// isSame reports whether a body's stable key shows it to be this resource.
func (in *instance) isSame(body value.Map) bool {
	return slices.Contains(in.trail.keys, in.keyOf(body))
}

// shownPart returns the last part of the id as a body has it.
func (in *instance) shownPart(body value.Map) string {
	part := *in.idPart()
	part.Opaque = true
	return lastPart(in.Resource.ID.Format, &part, value.At(body, part.Wire))
}

func (in *instance) presentPart() string { return value.Text(in.params[in.idPart().Param]) }

// expect notes the last part of an id that the resource may have now.
func (in *instance) expect(part string) {
	if part != "" && part != in.presentPart() {
		in.trail.candidate = part
	}
}

// expectMove notes where an edit may have taken the resource, by its answer or else by the program's new name.
// A write that failed has taken it nowhere, unless its end is unknown.
func (e *edit) expectMove(err error) {
	moves := e.Resource.ID.Moves
	isLost := rest.IsUnsure(err) || e.answer != nil && !e.answer.Done()
	if moves == nil || e.idPart() == nil || err != nil && !isLost {
		return
	}
	var answered, located, declared string
	if e.answer != nil {
		located = e.answer.Located(moves.Param)
	}
	if e.answer != nil && e.update.Call.Returns && !e.answer.IsDeferred() {
		answered = e.shownPart(e.answer.Result())
		if key := e.keyOf(e.answer.Result()); key != "" {
			e.trail.keys = append(e.trail.keys, key)
		}
	}
	if e.touches(value.Path(moves.Wire)) {
		declared = e.shownPart(e.encode(e.desired))
	}
	for _, part := range []string{declared, located, answered} { // the likeliest last
		e.expect(part)
	}
}

// fetchUpdated reads the resource after the edit. At a new id, it may take a while to show.
func (e *edit) fetchUpdated(ctx context.Context) (value.Map, error) {
	if e.trail.candidate != "" {
		return e.fetchOnceThere(ctx, rest.Briefly)
	}
	return e.fetch(ctx)
}

// follow takes the outcome of a read at the present id, and returns the resource wherever it is. It leaves an id only
// once that leads nowhere, or to the resource under a new one, so no answer can divert it to another resource.
func (in *instance) follow(ctx context.Context, live value.Map, err error) (value.Map, error) {
	if in.idPart() == nil {
		return live, err
	}
	switch {
	case err == nil:
		in.followRedirect(ctx, live)
	case rest.IsNotFound(err) || rest.IsAboutResource(err) && in.trail.candidate != "":
		live, err = in.search(ctx, err)
	}
	if key := in.keyOf(live); key != "" {
		in.trail.keys = []string{key}
	}
	return live, err
}

// followRedirect takes the id that the resource shows, if the old one has only led on to that.
func (in *instance) followRedirect(ctx context.Context, live value.Map) {
	switch shown := in.shownPart(live); {
	case shown == "" || strings.EqualFold(shown, in.presentPart()) && shown != in.trail.candidate:
	case shown == in.trail.candidate && in.Resource.ID.Moves != nil:
		in.moveTo(shown)
	case in.isSame(live):
		_, _ = in.fetchAt(ctx, shown) // what it shows need not be an address, and the old one then stays
	}
}

// search looks for a resource that is not at its id: where a write may have taken it, and then in the list.
// If it finds nothing, the error stays what it was.
func (in *instance) search(ctx context.Context, absent error) (value.Map, error) {
	if in.trail.candidate != "" {
		if live, err := in.fetchAt(ctx, in.trail.candidate); !rest.IsNotFound(err) {
			return live, err
		}
	}
	listed, err := in.listedPart(ctx)
	switch {
	case rest.IsNotFound(err) || rest.IsRefused(err) || errors.Is(err, rest.ErrPartialList):
		return nil, absent // or else no deleted resource could leave the stack
	case err != nil:
		return nil, err
	case listed == "" || listed == in.presentPart():
		return nil, absent
	}
	return in.fetchAt(ctx, listed)
}

// listedPart returns the last part of the id under which the list has the resource's stable key, or nothing.
func (in *instance) listedPart(ctx context.Context) (string, error) {
	moves := in.Resource.ID.Moves
	if moves == nil || moves.List == nil || in.trail.keys == nil {
		return "", nil
	}
	for page, err := range in.Client.Pages(ctx, in.request(moves.List)) {
		if err != nil {
			return "", err
		}
		for _, item := range rest.Items(page, moves.List.Result) {
			if in.isSame(value.AsMap(item)) {
				return in.shownPart(value.AsMap(item)), nil
			}
		}
	}
	return "", nil
}

// fetchAt reads the resource under another last part of its id, and moves there if that succeeds.
func (in *instance) fetchAt(ctx context.Context, part string) (value.Map, error) {
	moved := *in
	moved.moveTo(part)
	live, err := moved.fetchInPlace(ctx)
	if err == nil {
		in.moveTo(part)
	}
	return live, err
}

func (in *instance) moveTo(part string) {
	in.params = value.Merge(in.params, value.Map{in.idPart().Param: part})
	in.trail.candidate, in.trail.hasMoved = "", true
}

// idSince returns the id of a resource that had the given state before this step.
func (in *instance) idSince(old plan.State) string {
	if in.trail.hasMoved {
		return in.id()
	}
	return old.ID
}

// withServersName returns inputs with the name that is in the id, where the server has not kept the declared one.
func (in *instance) withServersName(declared value.Map) value.Map {
	f := in.nameField()
	if f == nil || declared[f.Name] == nil ||
		value.Text(ident.Params(in.fields, in.Resource.ID.Format, declared)[f.Param]) == in.presentPart() {
		return declared
	}
	return value.Merge(declared, value.Map{f.Name: typed.Scalar(&f.Type, in.presentPart())})
}

// withPresentName records a rename that a refresh has found as drift, which the next update undoes.
func (in *instance) withPresentName(declared value.Map) value.Map {
	if in.trail.hasMoved {
		return in.withServersName(declared)
	}
	return declared
}
