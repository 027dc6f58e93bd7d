// Package infer decides what a module holds. It runs the stages, each a package that returns a value:
//
//	facts     the document with its conventions and overrides, and what is known of each field
//	classify  subjects, with the method for each role
//	body      a resource's fields, as written and as read
//	identity  its id, and where each part comes from
//	calls     the HTTP calls of resources, lookups and IAM policies
//	loss      what deleting each resource would lose
//	names     the resources and functions to declare, named
//	types     their fields, objects and enums
//	listing   how to find the resources of each kind that exist
//
// It then joins those values into a module of the model. No stage changes the API that it reads.
package infer

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/loss"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/types"
	"github.com/discogen/discogen/gen/internal/model"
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
	Borrow *api.API
	// Covered is nil unless the module is a further version of its API.
	Covered   Covered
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

// Run infers a module. An override that matches nothing or cannot be applied is no error here: it is
// in the Result's Usage.
func Run(in Input) (*Result, error) {
	doc := facts.Read(in.API.WithProseOf(in.Borrow).AsPreviewOf(in.Stable), in.Overrides)
	sets, skipped := callsOf(classify.Methods(doc, in.Released))
	losses := loss.Judge(doc, sets)
	sets, skipped = in.Covered.remove(sets, skipped, in.Released)

	result := &Result{Warnings: warningsOf(doc)}
	for _, name := range names.OfModule(doc, in.Package, in.Module) {
		declared, err := names.Declare(doc, name, sets, in.Released)
		if err != nil {
			return nil, err
		}
		typed, err := types.Build(doc, sets, declared, losses)
		if err != nil {
			return nil, err
		}
		parts := assembly{doc: doc, declared: declared, typed: typed, losses: losses}
		module, err := parts.module(moduleInfo(doc, name, in.Stable), skipped)
		if err != nil {
			return nil, err
		}
		result.Modules = append(result.Modules, module)
	}
	result.Usage = doc.Overrides.Usage()
	return result, nil
}

// callsOf returns the calls of each subject that has any, sorted by key, and why methods may serve nothing.
func callsOf(classified classify.Result) (sets []*calls.Set, skipped classify.Skipped) {
	skipped = classified.Skipped
	for _, s := range classified.Subjects {
		resource, notInResource, err := resourceOf(s)
		if err != nil {
			notInResource.Add("makes no resource: "+err.Error(), s.Create, s.Update, s.Delete)
		}
		if err != nil && s.Given.Create != nil {
			s.Doc.Overrides.Failf(s.Given.Create.Pos, "%s cannot be made a resource: %v", s.Name, err)
		}
		set, notInSet := calls.ForSubject(s, resource)
		checkApplied(set, notInResource)
		skipped = append(append(skipped, notInResource...), notInSet...)
		if !set.IsEmpty() {
			sets = append(sets, set)
		}
	}
	slices.SortFunc(sets, func(a, b *calls.Set) int { return cmp.Compare(a.Subject.Key, b.Subject.Key) })
	return sets, skipped
}

// resourceOf takes a subject through the stages that make a resource, any of which may find that it is
// none. A subject without the methods of one gives nil and no error.
func resourceOf(s *classify.Subject) (*calls.Resource, classify.Skipped, error) {
	if !s.IsResource() {
		return nil, nil, nil
	}
	fields, err := body.Of(s)
	if err != nil {
		return nil, nil, err
	}
	if skipped, err := s.CheckOwnership(); err != nil {
		return nil, skipped, err
	}
	id, err := identity.Of(s, fields)
	if err != nil {
		return nil, nil, err
	}
	return calls.ForResource(s, fields, id)
}

func warningsOf(doc *facts.Document) []string {
	warnings := slices.Clone(doc.API.Warnings)
	if isStripped(doc) {
		warnings = append(warnings, "the document has had its descriptions stripped, so its SDKs have no docs and "+
			"nothing can be known of which fields are required, immutable or input-only; "+
			"to take these from an earlier release, name it under borrow in the config")
	}
	return warnings
}

func isStripped(doc *facts.Document) bool {
	return doc.Conventions.ExpectDescriptions && doc.API.Stripped()
}
