// Package lookup runs the model's functions.
package lookup

import (
	"context"

	"github.com/discogen/discogen/gen/internal/deploy/iam"
	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Invoke calls a function with checked arguments, and returns its results.
func Invoke(
	ctx context.Context, client *rest.Client, types typed.Types, function *model.Function, args value.Map,
) (value.Map, error) {
	request := rest.Request{Call: function.Call, Params: ident.Params(function.Args, function.ID, args)}
	read := get
	if function.Kind == model.List {
		read = list
	}
	results, err := read(ctx, client, types, function, request)
	if err != nil {
		return nil, err
	}
	params := ident.Properties(function.Results, request.Params, args)
	for f := range typed.Current(function.Results) {
		switch {
		case f.Role == model.RoleID:
			results[f.Name], _ = ident.Format(function.ID, request.Params)
		case params[f.Name] != nil && (results[f.Name] == nil || args[f.Name] != nil):
			results[f.Name] = params[f.Name]
		}
	}
	return types.FillZeros(function.Results, results), nil
}

func get(
	ctx context.Context, client *rest.Client, types typed.Types, function *model.Function, request rest.Request,
) (value.Map, error) {
	answer, err := client.Fetch(ctx, request, function.Find)
	if err != nil {
		return nil, err
	}
	if function.Kind == model.GetIAMPolicy {
		return value.Map{"policyData": iam.PolicyData(answer), "etag": value.Text(answer["etag"])}, nil
	}
	return types.Decode(function.Results, answer), nil
}

// list joins the items of every page, and likewise any other list that the pages have.
func list(
	ctx context.Context, client *rest.Client, types typed.Types, function *model.Function, request rest.Request,
) (value.Map, error) {
	results := value.Map{}
	items := typed.WithRole(function.Results, model.RoleItems)
	for page, err := range client.Pages(ctx, request) {
		if err != nil {
			return nil, err
		}
		decoded := types.Decode(function.Results, value.AsMap(page))
		value.Set(decoded, items.Name, types.DecodeAs(&items.Type, value.At(page, function.Call.Result)))
		results = value.AsMap(join(results, decoded))
	}
	return results, nil
}

// join adds one page to those before. A list that is grouped by scope is a map of objects of lists.
func join(sum, page any) any {
	switch page := page.(type) {
	case []any:
		return append(value.AsList(sum), page...)
	case value.Map:
		joined := value.Merge(value.AsMap(sum))
		for key, v := range page {
			joined[key] = join(joined[key], v)
		}
		return joined
	}
	return page
}
