package lifecycle

import (
	"context"

	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// fetch returns the resource as the server has it, under wire names. It follows one whose id has changed.
func (in *instance) fetch(ctx context.Context) (value.Map, error) {
	live, err := in.fetchInPlace(ctx)
	return in.follow(ctx, live, err)
}

// fetchInPlace is fetch that looks at the resource's present id alone.
func (in *instance) fetchInPlace(ctx context.Context) (value.Map, error) {
	return in.fetchBy(ctx, in.request(in.life.Read, in.encode(in.declared)))
}

// probe is fetchInPlace for a resource that is expected to be absent.
func (in *instance) probe(ctx context.Context) (value.Map, error) {
	request := in.request(in.life.Read, in.encode(in.declared))
	request.MayBeAbsent = true
	return in.fetchBy(ctx, request)
}

func (in *instance) fetchBy(ctx context.Context, request rest.Request) (value.Map, error) {
	request.Params = in.withWholeKeys(request.Params)
	live, err := in.Client.Fetch(ctx, request, in.life.Find)
	if err != nil {
		return nil, err
	}
	if !in.recognises(live) {
		return nil, rest.UnexpectedAnswer(in.life.Read)
	}
	if in.life.Gone != nil && rest.Meets(live, in.life.Gone) {
		return nil, rest.ErrNotFound
	}
	if in.isAnother(live) {
		return nil, errAnother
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

// recognises reports whether an answer can be the resource. One with none of its fields can only be
// settings that are all at their defaults, and that have never had a value from the server.
func (in *instance) recognises(live value.Map) bool {
	if len(in.decode(live)) > 0 {
		return true
	}
	return !in.life.Read.NeverEmpty && typed.Find(in.fields, func(f *model.Field) bool {
		return f.Output && f.Wire == "name" && !value.IsZero(in.recorded[f.Name])
	}) == nil
}

// fetchOnceThere reads a new resource. Until its access policy has spread, that may be forbidden.
func (in *instance) fetchOnceThere(ctx context.Context, attempts int) (live value.Map, err error) {
	denials := 0
	again := func(err error) bool {
		if rest.IsForbidden(err) {
			denials++
			return denials < rest.Briefly
		}
		return rest.IsNotFound(err)
	}
	err = in.Client.Retry(ctx, attempts, again, func() error {
		live, err = in.fetch(ctx)
		return err
	})
	return live, err
}
