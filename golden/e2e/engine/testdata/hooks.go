package main

import (
	"context"
	"errors"
	"strings"

	"github.com/discogen/discogen/gen/provider"
)

func init() {
	provider.Hook("gcp:messaging/subscription:Subscription", provider.Hooks{
		Check: func(ctx context.Context, r *provider.Resource, next func(context.Context) error) error {
			if r.Inputs["ackDeadlineSeconds"] == nil {
				r.Inputs["ackDeadlineSeconds"] = 42.0
			}
			return next(ctx)
		},
		Create: func(ctx context.Context, r *provider.Resource, next func(context.Context) error) error {
			if err := next(ctx); err != nil {
				return err
			}
			push := map[string]any{"pushConfig": map[string]any{"pushEndpoint": "https://example.invalid/push"}}
			_, err := r.Call(ctx, "POST", "v1/"+r.ID+":modifyPushConfig", push)
			return err
		},
		Delete: func(context.Context, *provider.Resource, func(context.Context) error) error {
			return errors.New("the hook keeps every subscription")
		},
		Same: func(path string, before, after any) bool {
			was, _ := before.(string)
			is, _ := after.(string)
			return path == "filter" && strings.TrimSpace(was) == strings.TrimSpace(is)
		},
	})
}
