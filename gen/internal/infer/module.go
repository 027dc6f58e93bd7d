package infer

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/example"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/listing"
	"github.com/discogen/discogen/gen/internal/infer/loss"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/types"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// assembly is the values of the stages, for the module under one of its names. Its methods join them
// into the model, and add the docs.
type assembly struct {
	doc      *facts.Document
	losses   loss.Verdicts
	declared *names.Declarations
	typed    *types.Result
}

func (a assembly) module(info model.ModuleInfo, skipped classify.Skipped) (*model.Module, error) {
	m := &model.Module{ModuleInfo: info, Objects: a.typed.Objects, Enums: a.typed.Enums}
	for _, o := range a.declared.Owners {
		for i := range o.Resources() {
			m.Resources = append(m.Resources, a.resource(&info, o, i))
		}
		for _, f := range o.Functions {
			m.Functions = append(m.Functions, a.function(&info, o, f))
		}
	}
	addUploads(a.doc, m)
	addHosts(a.doc, m)
	m.Skipped, m.Clashes = a.skipped(m.Calls(), skipped.ByMethod()), a.declared.Scope.Clashes

	slices.SortFunc(m.Resources, func(x, y *model.Resource) int { return cmp.Compare(x.Name, y.Name) })
	slices.SortFunc(m.Functions, func(x, y *model.Function) int { return cmp.Compare(x.Name, y.Name) })
	slices.SortFunc(m.Objects, func(x, y *model.Object) int { return cmp.Compare(x.Name, y.Name) })
	slices.SortFunc(m.Enums, func(x, y *model.Enum) int { return cmp.Compare(x.Name, y.Name) })
	slices.SortStableFunc(m.Skipped, func(x, y model.Skipped) int { return cmp.Compare(x.Method, y.Method) })
	slices.SortStableFunc(m.Clashes, func(x, y model.Clash) int { return cmp.Compare(x.Subject, y.Subject) })

	a.completeRequests(m)
	for _, o := range a.declared.Owners {
		if o.Resource != nil {
			m.Resource(o.Name).Listing = listing.Of(m, o, a.declared.Owners)
		}
	}
	a.addGivenExamples(m)
	samples := example.Samples{ByName: a.doc.Conventions.Samples, URLs: a.doc.Conventions.URLSamples}
	err := example.AddMinimal(m, samples)
	addSampleContent(m)
	a.addClientConfig(m)
	return m, err
}

// skipped accounts for every method that no call is made to, and for what the reader left out.
func (a assembly) skipped(made []*model.Call, reasons map[string]model.Skipped) (list []model.Skipped) {
	called := map[string]bool{}
	for _, call := range made {
		called[call.Method] = true
	}
	for m := range a.doc.API.Methods() {
		reason, isExplained := reasons[m.ID]
		switch excluded := a.declared.Excluded[m.ID]; {
		case called[m.ID]:
			continue
		case excluded.IsOverride():
			reason = model.Skipped{Method: m.ID, Reason: "an override leaves it out: " + string(excluded)}
		case !isExplained:
			reason = model.Skipped{Method: m.ID, Reason: "no resource or lookup calls it once the overrides apply"}
		}
		list = append(list, reason)
	}
	for _, gap := range a.doc.API.Gaps {
		list = append(list, model.Skipped{Method: gap.Pointer, Reason: gap.Reason})
	}
	return list
}

// addGivenExamples gives resources and functions the overrides' examples, which are checked against the whole module.
func (a assembly) addGivenExamples(m *model.Module) {
	add := func(docs *model.Docs, name string, nodes []yamlfile.Node) {
		for _, node := range nodes {
			given, problems := example.Read(m, name, node)
			for _, problem := range problems {
				a.doc.Overrides.Failf(problem.Pos, "%s", problem.Message)
			}
			if len(problems) == 0 {
				docs.Examples = append(docs.Examples, given)
			}
		}
	}
	for _, o := range a.declared.Owners {
		for _, given := range o.Calls.Subject.Overrides {
			if o.Resource != nil && !o.Key.IsFormer() {
				add(&m.Resource(o.Name).Docs, o.Name, given.Value.Examples)
			}
		}
		for _, f := range o.Functions {
			for _, given := range f.Overrides {
				if f.Current == f {
					add(&m.Function(f.Name).Docs, f.Name, given.Value.Examples)
				}
			}
		}
	}
}
