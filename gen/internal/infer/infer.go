// Package infer decides what a module holds: it finds the resources and functions of an API, judges
// their fields, applies the overrides and names everything.
package infer

import (
	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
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
