package message

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// Slot is where one value goes in a request: a query parameter, or a field of the body.
type Slot struct {
	*api.Field
	InQuery bool
}

// Slots lists a method's query parameters, then the given fields of its body.
func Slots(m *api.Method, body []*api.Field) []Slot {
	slots := make([]Slot, 0, len(m.Query)+len(body))
	for _, f := range m.Query {
		slots = append(slots, Slot{Field: f, InQuery: true})
	}
	for _, f := range body {
		slots = append(slots, Slot{Field: f})
	}
	// An argument that goes under no name would be taken for the whole body.
	return slices.DeleteFunc(slots, func(s Slot) bool { return s.Name == "" })
}

// Arg returns the argument that fills the slot.
func (s Slot) Arg(kind model.ArgKind, from string) model.Arg {
	if s.InQuery {
		return model.Arg{Kind: kind, Query: s.Name, From: from}
	}
	return model.Arg{Kind: kind, Body: s.Name, From: from}
}

// Constant returns the argument that fills the slot with a fixed value.
func (s Slot) Constant(value any) model.Arg {
	arg := s.Arg(model.ArgConst, "")
	arg.Const = value
	return arg
}

// IsFilledBy reports whether an argument goes in the slot, or somewhere within it.
func (s Slot) IsFilledBy(arg model.Arg) bool {
	if s.InQuery {
		return s.Name == arg.Query
	}
	first, _, _ := strings.Cut(arg.Body, ".")
	return arg.Query == "" && first == s.Name
}

// isCalled compares a field's name with some in lower case, so that request_id is requestid.
func isCalled(f *api.Field, names ...string) bool {
	return slices.Contains(names, strings.ToLower(strings.ReplaceAll(f.Name, "_", "")))
}

// IsMask reports whether a parameter takes an update mask.
func IsMask(f *api.Field) bool {
	return f.Schema.Kind == api.String && isCalled(f, "updatemask", "mask", "fieldmask")
}

// IsRequestID reports whether a parameter takes an id that makes a retry safe (AIP-155).
func IsRequestID(f *api.Field) bool { return isCalled(f, "requestid") }

// IsPageSize reports whether a parameter limits a page.
func IsPageSize(f *api.Field) bool {
	return isCalled(f, "pagesize", "maxresults", "maxpagesize", "perpage")
}

// IsCallOption reports whether a parameter is about the call itself, and so no input of a resource.
func IsCallOption(f *api.Field) bool {
	return IsMask(f) || isCalled(f, "allowmissing", "clientoperationid", "dryrun", "projection", "requestid",
		"responseview", "userproject", "validateonly", "view")
}
