package server

import (
	"context"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/provider/iam"
	"github.com/discogen/discogen/gen/internal/provider/ident"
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
	if len(failures) == 0 {
		failures = r.preventedReplacements(r.state("", olds, r.read(req.GetOldOutputs())), state.Inputs)
	}
	checked := r.conceal(state.Inputs)
	for f := range shape.Current(r.fields) {
		if len(olds) == 0 && value.Contains[value.Secret](checked[f.Name]) && slices.Contains(r.model.ID.Format.Params(), f.Param) {
			r.warn(f.Name + " is secret, but it is part of the resource's id, which Pulumi stores in plain text")
		}
	}
	return &rpc.CheckResponse{Inputs: r.marshal(checked), Failures: checkFailures(failures, checked)}, r.fail(err)
}

// preventedReplacements stops a replacement before it starts. Were it left to Delete, the stack would
// by then hold a second resource, and an old one whose policy no program can change any more.
func (r *subject) preventedReplacements(old plan.State, news value.Map) []inputs.Failure {
	if inputs.DeletionPolicy(r.fields, old.Inputs) != inputs.Prevent {
		return nil
	}
	format := r.model.ID.Format
	old.ID, _ = ident.Format(format, ident.Params(r.fields, format, value.Merge(old.Outputs, old.Inputs)))
	planned, _ := r.Diff(old, news) // an older engine sends no outputs, and so perhaps no whole id
	var failures []inputs.Failure
	for _, change := range planned.Changes {
		if name := change.Names[0]; change.Replace && !value.Contains[value.Unknown](news[name]) {
			failures = append(failures, inputs.Failure{Path: name, Reason: "changing " + name + " replaces a resource that " + prevented})
		}
	}
	return slices.Compact(failures)
}

// visible cuts a property path short at a secret, whose keys are secret too.
func visible(path string, marked ...value.Map) string {
	keys, err := resource.ParsePropertyPath(path)
	if err != nil {
		return path
	}
	for _, props := range marked {
		var v any = props
		for i, key := range keys {
			if _, secret := v.(value.Secret); secret {
				return keys[:i].String()
			}
			if index, ok := key.(int); ok && index < len(value.AsList(v)) {
				v = value.AsList(v)[index]
			} else {
				v = value.AsMap(v)[fmt.Sprint(key)]
			}
		}
	}
	return path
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
	olds, news := r.read(req.GetOldInputs()), r.read(req.GetNews())
	planned, err := r.Diff(r.state(req.GetId(), olds, r.read(req.GetOlds())), r.canonical(news))
	if err := r.fail(err); err != nil {
		return nil, err
	}
	diff := &rpc.DiffResponse{
		Changes: rpc.DiffResponse_DIFF_NONE, DeleteBeforeReplace: planned.DeleteFirst,
		HasDetailedDiff: true, DetailedDiff: map[string]*rpc.PropertyDiff{},
	}
	for _, change := range planned.Changes {
		if path := visible(change.Path, olds, news); path != change.Path {
			change.Path, change.Kind = path, plan.Changed
		}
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
		return &rpc.InvokeResponse{Failures: checkFailures(failures, x.conceal(args))}, x.fail(nil)
	}
	ctx, done := s.bound(ctx, 0)
	defer done()
	results, err := lookup.Invoke(ctx, x.client, x.types, function, args)
	x.fields = function.Results
	return &rpc.InvokeResponse{Return: x.write(results)}, x.fail(err)
}
