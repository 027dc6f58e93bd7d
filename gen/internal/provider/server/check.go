package server

import (
	"context"
	"slices"
	"strings"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/iam"
	"github.com/discogen/discogen/gen/internal/provider/ident"
	"github.com/discogen/discogen/gen/internal/provider/inputs"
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
	checker := r.checker(r.model.ID.Format, news)
	checker.Naming = inputs.Naming{
		Logical:  r.name,
		Seed:     req.GetRandomSeed(),
		Proposed: req.GetAutonaming().GetProposedName(),
		Disabled: req.GetAutonaming().GetMode() == rpc.CheckRequest_AutonamingOptions_DISABLE,
	}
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

func (x *exchange) checker(id model.Template, news value.Map) inputs.Checker {
	concealed := x.conceal(x.canonical(news))
	hidden := func(path string) bool { return visible(path, concealed) != path }
	return inputs.Checker{Types: x.types, Fields: x.fields, ID: id, Settings: x.settings, Hidden: hidden}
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

// checkFailures names a failure's property only if that is at the top and holds no secret, since the
// engine then prints its value. Each reason names the property anyway.
func checkFailures(failures []inputs.Failure, concealed value.Map) []*rpc.CheckFailure {
	var converted []*rpc.CheckFailure
	for _, failure := range failures {
		if strings.ContainsAny(failure.Path, ".[") || value.Contains[value.Secret](concealed[failure.Path]) {
			failure.Path = ""
		}
		converted = append(converted, &rpc.CheckFailure{Property: failure.Path, Reason: failure.Reason})
	}
	return converted
}
