package provider

import (
	"context"

	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/server"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/model"
)

// Hooks change the steps of one resource. Any of them may be nil.
type Hooks struct {
	// Check runs in previews too. It is the place to change inputs, since the stack records them as
	// it leaves them. An input that a preview cannot know yet has a type that JSON does not.
	Check Step
	// Create, Update and Delete do not run in previews. If Create fails while the resource has an
	// ID, the stack records the resource with the failure.
	Create, Update, Delete Step
	// Read serves refresh, import and get. An empty ID after it says that the resource is gone.
	Read Step
	// Same is asked about each input that differs from the last run's, outer ones first. If it
	// returns true, that is no change. A path looks like "rules[0].name"; an absent value is nil.
	Same func(path string, before, after any) bool
}

// Step runs in the place of one of the provider's own steps, which is next. It may work before
// that, after it, or instead of it.
type Step func(ctx context.Context, r *Resource, next func(context.Context) error) error

// Resource is what a step works on. Its properties have the schema's names and the types that
// encoding/json decodes to. Secrets are plain here, and are made secret again afterwards.
type Resource struct {
	ID      string
	Inputs  map[string]any
	Outputs map[string]any

	client *rest.Client
}

// Call sends a request to the resource's API, with the provider's credentials and retries, and
// returns the decoded answer. The path is relative to the API's root URL: "v1/" + r.ID + ":start".
// The body, unless nil, is sent as JSON. A request that may have taken effect is repeated only if it is a GET.
func (r *Resource) Call(ctx context.Context, method, path string, body any) (any, error) {
	answer, err := r.client.Send(ctx, method, path, body)
	return typed.Scalar(&model.Type{Kind: model.KindAny}, answer), err
}

var hooked = map[string]server.Hooks{}

// Hook sets the hooks of the resource with that token, such as "gcp:redis/cluster:Cluster". Call it
// from an init function, once for a resource. The provider refuses to start if there is no such resource.
func Hook(token string, hooks Hooks) {
	if _, taken := hooked[token]; taken {
		panic("provider.Hook is called twice for " + token)
	}
	hooked[token] = server.Hooks{
		Check: hooks.Check.hook(), Create: hooks.Create.hook(), Read: hooks.Read.hook(),
		Update: hooks.Update.hook(), Delete: hooks.Delete.hook(), Same: hooks.Same,
	}
}

func (step Step) hook() server.Hook {
	if step == nil {
		return nil
	}
	return func(ctx context.Context, state *plan.State, client *rest.Client, next func(context.Context) error) error {
		r := &Resource{client: client}
		load := func() { r.ID, r.Inputs, r.Outputs = state.ID, state.Inputs, state.Outputs }
		store := func() { *state = plan.State{ID: r.ID, Inputs: r.Inputs, Outputs: r.Outputs} }
		load()
		defer store()
		return step(ctx, r, func(ctx context.Context) error {
			store()
			defer load()
			return next(ctx)
		})
	}
}
