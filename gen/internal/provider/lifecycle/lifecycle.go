// Package lifecycle creates, reads, updates and deletes a resource by the calls in its model.
package lifecycle

import (
	"context"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/ident"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/rest"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Manager runs the steps of one resource. A step that fails but returns a state with an id has
// done part of its work, and that state has to be recorded.
type Manager struct {
	Resource *model.Resource
	Types    shape.Types
	Client   *rest.Client
	Settings value.Map
	Warn     func(message string)
	Same     plan.Same
}

// instance is a Manager at work on one resource.
type instance struct {
	Manager
	life   *model.Lifecycle
	fields []*model.Field
	params value.Map
	// declared are the inputs that the resource was found by. A read may take one as an argument.
	declared value.Map
}

func (m Manager) with(declared value.Map) *instance {
	r := m.Resource
	return &instance{Manager: m, life: r.Lifecycle, fields: r.Fields, params: ident.Params(r.Fields, r.ID.Format, declared), declared: declared}
}

func (m Manager) locate(state plan.State) (in *instance, err error) {
	if in = m.with(state.Inputs); !Unnamed(state) {
		in.params, err = ident.Locate(in.fields, ident.Forms(m.Resource.ID), state.ID, state.Inputs, m.Settings)
	}
	return in, err
}

// Diff plans the step from a state to checked inputs.
func (m Manager) Diff(old plan.State, news value.Map) (plan.Plan, error) {
	in, err := m.locate(old)
	if err != nil {
		return plan.Plan{}, err
	}
	return in.comparer().Diff(old, news), nil
}

func (in *instance) comparer() plan.Comparer {
	return plan.Comparer{Types: in.Types, Resource: in.Resource, Params: value.Merge(in.Settings, in.params), Same: in.Same}
}

func (in *instance) encode(props value.Map) value.Map {
	return in.Types.Encode(in.fields, props, value.Merge(in.Settings, in.params))
}

// id is empty until every parameter is known.
func (in *instance) id() string {
	if id, complete := ident.Format(in.Resource.ID.Format, in.params); complete {
		return id
	}
	return ""
}

func (in *instance) request(call *model.Call, fields ...value.Map) rest.Request {
	return rest.Request{Call: call, Params: in.params, Fields: fields}
}

// fetch returns the resource as the server has it, under wire names.
func (in *instance) fetch(ctx context.Context) (value.Map, error) {
	live, err := in.Client.Fetch(ctx, in.request(in.life.Read, in.encode(in.declared)), in.life.Find)
	if err != nil {
		return nil, in.orNotFound(in.life.Read, err)
	}
	if in.life.Gone != nil && rest.Meets(live, in.life.Gone) {
		return nil, rest.ErrNotFound
	}
	for _, extra := range in.life.Extras {
		if extra.When != nil && !rest.Meets(live, extra.When) {
			continue
		}
		answer, err := in.Client.Do(ctx, in.request(extra.Call, live))
		if err != nil && !rest.IsNotFound(err) {
			return nil, err
		}
		if v := value.At(answer, extra.Call.Result); v != nil {
			value.Put(live, value.Path(extra.Into), v)
		}
	}
	return live, nil
}

// orNotFound recognises the answer for a missing resource that a query parameter picks out of its
// parent, such as a rule by its priority: not 404, but that the parameter's value is invalid.
func (in *instance) orNotFound(call *model.Call, err error) error {
	for _, arg := range call.Args {
		if arg.Kind == model.ArgParam && slices.Contains(in.Resource.ID.Format.Params(), arg.From) && rest.IsInvalid(err, arg.Query) {
			return fmt.Errorf("%w: %w", rest.ErrNotFound, err)
		}
	}
	return err
}

// How often to look for a resource that should be there. Some APIs take a while to show a new one.
const (
	briefly = 7
	forever = -1
)

func (in *instance) fetchOnceThere(ctx context.Context, attempts int) (live value.Map, err error) {
	err = in.Client.Retry(ctx, attempts, rest.IsNotFound, func() error {
		live, err = in.fetch(ctx)
		return err
	})
	return live, err
}

func (in *instance) inID(f *model.Field) bool {
	return slices.Contains(in.Resource.ID.Format.Params(), f.Param)
}
