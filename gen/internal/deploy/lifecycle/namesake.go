package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// lookFirst reads what has the new resource's name. It returns that only if the resource is one to
// take over, and fails if a create could harm it or be mistaken for it.
func (in *instance) lookFirst(ctx context.Context) (value.Map, error) {
	namesake := in.asNamed()
	if namesake.id() == "" {
		in.vacant = true // the server picks a new name
		return nil, nil
	}
	live, err := namesake.probe(ctx)
	switch {
	case rest.IsNotFound(err):
		in.vacant = true
		return nil, nil
	case err == nil && in.life.Adopts:
		return live, nil
	case err == nil:
		return nil, fmt.Errorf("%s exists already: import it, or choose another name", namesake.id())
	case rest.IsRefused(err) && !in.mayOverwrite():
		return nil, nil // some APIs do not admit that a name is free, and the create will say if it is taken
	case errors.Is(err, rest.ErrPartialList) && !in.mayOverwrite():
		return nil, nil
	}
	return nil, fmt.Errorf("looking for %s before creating it: %w", namesake.id(), err)
}

// asNamed returns the instance under the name that the program gives, where the server would pick one otherwise.
func (in *instance) asNamed() *instance {
	id := in.Resource.ID
	if id.Assigned == nil {
		return in
	}
	named := *in
	if given := in.encode(in.declared)[id.Assigned.Wire]; given != nil {
		named.params = value.Merge(in.params,
			value.Map{id.Assigned.Param: ident.Last(id.Format, id.Assigned.Param, given)})
	}
	return &named
}

// mayOverwrite reports whether the create could do to an existing resource what the program did not ask for.
func (in *instance) mayOverwrite() bool {
	if in.life.Adopts && in.life.Create.Has(model.ArgMask) {
		return len(in.setPaths(in.encode(in.declared))) == 0 // with no mask, it may reset every field
	}
	return in.life.Create.Verb == http.MethodPut || in.life.CreateIsUpdate
}

// adoptsByUpdate reports whether taking the resource over is making its general update.
func (in *instance) adoptsByUpdate() bool {
	updates := in.life.Updates
	return len(updates) > 0 && len(updates[0].Fields) == 0 && updates[0].Call.Method == in.life.Create.Method
}

// takeOver applies the inputs to a resource that is there already, and leaves the rest of it as it is.
func (in *instance) takeOver(ctx context.Context, desired, live value.Map) (plan.State, error) {
	life := *in.life
	life.Updates = slices.Clone(life.Updates)
	life.Updates[0].Call = life.Create // which may have arguments of its own
	resource := *in.Resource
	in.life, resource.Lifecycle, in.Resource = &life, &life, &resource

	found := plan.State{ID: in.id(), Outputs: in.outputs(live, in.labels.DeclareAll(nil, live), nil)}
	var changes []plan.Change
	for _, change := range in.comparer().Diff(found, desired).Changes {
		if len(change.Wire) > 0 && !in.inID(typed.WithWire(in.fields, change.Wire[0])) {
			// What can be set only once has not been set by this program yet.
			change.Update = cmp.Or(change.Update, &life.Updates[0])
			changes = append(changes, change)
		}
	}
	found.Inputs = plan.Apply(desired, nil, changes)
	return in.update(ctx, found, desired, changes, live)
}
