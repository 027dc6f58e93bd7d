package server

import (
	"context"
	"slices"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/provider/iam"
	"github.com/discogen/discogen/gen/internal/provider/inputs"
	"github.com/discogen/discogen/gen/internal/provider/lookup"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/shape"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// Check checks a resource's inputs and fills in the defaults.
func (s *Server) Check(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	r, err := s.subject(req)
	if err != nil {
		return nil, err
	}
	olds, news := r.canonical(r.read(req.GetOlds())), r.declared(req.GetNews())
	checker := inputs.Checker{Types: r.types, Fields: r.fields, ID: r.model.ID.Format, Settings: r.settings, Naming: inputs.Naming{
		Logical:  r.name,
		Seed:     req.GetRandomSeed(),
		Proposed: req.GetAutonaming().GetProposedName(),
		Disabled: req.GetAutonaming().GetMode() == rpc.CheckRequest_AutonamingOptions_DISABLE,
	}}
	var failures []inputs.Failure
	state, err := r.hooks.Check.run(ctx, plan.State{Inputs: news}, r.client, func(_ context.Context, state *plan.State) error {
		state.Inputs, failures = checker.Check(olds, state.Inputs)
		return nil
	})
	if r.model.IAM != nil {
		failures = append(failures, iam.Check(r.model, state.Inputs)...)
	}
	checked := r.conceal(state.Inputs)
	for f := range shape.Current(r.fields) {
		if len(olds) == 0 && value.Contains[value.Secret](checked[f.Name]) && slices.Contains(r.model.ID.Format.Params(), f.Param) {
			r.warn(f.Name + " is secret, but it is part of the resource's id, which Pulumi stores in plain text")
		}
	}
	return &rpc.CheckResponse{Inputs: r.marshal(checked), Failures: checkFailures(failures)}, r.fail(err)
}

var diffKinds = map[plan.Kind][2]rpc.PropertyDiff_Kind{
	plan.Added:   {rpc.PropertyDiff_ADD, rpc.PropertyDiff_ADD_REPLACE},
	plan.Removed: {rpc.PropertyDiff_DELETE, rpc.PropertyDiff_DELETE_REPLACE},
	plan.Changed: {rpc.PropertyDiff_UPDATE, rpc.PropertyDiff_UPDATE_REPLACE},
}

// Diff says what differs between a resource's state and its checked inputs.
func (s *Server) Diff(_ context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	r, err := s.subject(req)
	if err != nil {
		return nil, err
	}
	old := r.state(req.GetId(), r.read(req.GetOldInputs()), r.read(req.GetOlds()))
	planned, err := r.Diff(old, r.canonical(r.read(req.GetNews())))
	if err := r.fail(err); err != nil {
		return nil, err
	}
	diff := &rpc.DiffResponse{
		Changes: rpc.DiffResponse_DIFF_NONE, DeleteBeforeReplace: planned.DeleteFirst,
		HasDetailedDiff: true, DetailedDiff: map[string]*rpc.PropertyDiff{},
	}
	for _, change := range planned.Changes {
		diff.Changes, diff.Diffs = rpc.DiffResponse_DIFF_SOME, append(diff.Diffs, change.Names[0])
		if kinds := diffKinds[change.Kind]; change.Replace {
			diff.Replaces = append(diff.Replaces, change.Names[0])
			diff.DetailedDiff[change.Path] = &rpc.PropertyDiff{Kind: kinds[1], InputDiff: true}
		} else if diff.DetailedDiff[change.Path] == nil {
			diff.DetailedDiff[change.Path] = &rpc.PropertyDiff{Kind: kinds[0], InputDiff: true}
		}
	}
	diff.Diffs, diff.Replaces = slices.Compact(diff.Diffs), slices.Compact(diff.Replaces)
	return diff, nil
}

// Invoke calls a function.
func (s *Server) Invoke(ctx context.Context, req *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	m, function, err := s.bundle.Function(req.GetTok())
	if err != nil {
		return nil, err
	}
	x := s.exchange(m, function.Args)
	checker := inputs.Checker{Types: x.types, Fields: function.Args, ID: function.ID, Settings: x.settings}
	args, failures := checker.Check(nil, x.declared(req.GetArgs()))
	if x.err != nil || len(failures) > 0 || value.Contains[value.Unknown](args) {
		return &rpc.InvokeResponse{Failures: checkFailures(failures)}, x.fail(nil)
	}
	ctx, done := s.bound(ctx, 0)
	defer done()
	results, err := lookup.Invoke(ctx, x.client, x.types, function, args)
	x.fields = function.Results
	return &rpc.InvokeResponse{Return: x.write(results)}, x.fail(err)
}
