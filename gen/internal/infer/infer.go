// Package infer decides what a module holds: it finds the resources and functions of an API, judges
// their fields, applies the overrides and names everything.
package infer

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/loss"
	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/prose"
)

// Input is all that one module depends on.
type Input struct {
	Package string
	API     *api.API
	// Module is the name that the config gives the module. If it is empty an override or the API names it.
	Module string
	// Stable is the stable version of a preview API; what it lacks is marked Beta. It may be nil.
	Stable *api.API
	// Borrow is an earlier release whose prose and marks fill in for stripped ones. It may be nil.
	Borrow    *api.API
	Overrides *override.Set
	// Released maps the Key of each resource, function and type in the baseline's module to its
	// name there. In a clash, that name stays with its owner.
	Released map[string]string
}

// Result is a module with what there is to say about how it was made.
type Result struct {
	// Modules holds the module, then a deprecated copy under each former name.
	Modules  []*model.Module
	Warnings []string
	// Usage tells override.Set.Check which rules matched.
	Usage override.Usage
}

// Run infers a module. It marks and completes in.API as it goes. An override that matches nothing
// or cannot be applied is no error here: it is in the Result's Usage.
func Run(in Input) (*Result, error) {
	if in.Borrow != nil {
		in.API.Borrow(in.Borrow)
	}
	if in.Stable != nil {
		in.API.MarkPreview(in.Stable)
	}
	rules := in.Overrides.For(in.API.Name, in.API.Version)
	common := &inference{
		Input: in,
		tools: plan.Tools{API: in.API, Rules: rules, Speller: newSpeller(rules), Prose: prose.NewReader(in.API.Link, rules.PatchProse), Released: in.Released},
		facts: map[*api.Field]*facts{},
	}
	common.plan = plan.Make(common.tools)
	common.losses = loss.NewJudge(common.tools, common.plan)
	common.shared = sharedSchemas(in.API, common.plan)
	common.nameModule()

	result := &Result{Warnings: common.warnings()}
	for _, name := range append([]string{common.moduleName.current}, common.moduleName.former...) {
		module, err := common.build(name)
		if err != nil {
			return nil, err
		}
		result.Modules = append(result.Modules, module)
	}
	result.Usage = rules.Usage()
	return result, nil
}

// inference is what every copy of a module is built from.
type inference struct {
	Input
	tools      plan.Tools
	plan       *plan.Plan
	losses     *loss.Judge
	moduleName history
	shared     map[*api.Schema]bool // see sharedSchemas
	facts      map[*api.Field]*facts
}

func newSpeller(rules *override.Rules) *naming.Speller {
	var acronyms []string
	singulars := map[string]string{}
	for _, file := range rules.Files {
		for _, acronym := range file.Acronyms {
			acronyms = append(acronyms, acronym.Text)
		}
		for _, plural := range file.Plurals {
			singulars[strings.ToLower(plural.Key)] = strings.ToLower(plural.Value)
		}
	}
	return naming.NewSpeller(acronyms, singulars)
}

func (in *inference) warnings() []string {
	warnings := slices.Clone(in.API.Warnings)
	if in.API.Google && in.API.Stripped() {
		warnings = append(warnings, "the document has had its descriptions stripped, so its SDKs have no docs and "+
			"nothing can be known of which fields are required, immutable or input-only; "+
			"to take these from an earlier release, name it under borrow in the config")
	}
	return warnings
}
