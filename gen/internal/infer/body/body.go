// Package body is the stage of inference that finds a resource's fields. They are those that its read
// gives together with those that its create takes, which may be under another schema.
package body

import (
	"cmp"
	"errors"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// Body is the fields of a resource.
type Body struct {
	// Stored is the schema as read. Schema also has what only create takes.
	Stored, Schema *api.Schema
	// Written is how create's request carries the resource.
	Written Payload
	// Edited is the resource as its update takes it. It is nil unless there is an update apart from create.
	Edited *api.Schema
	// Outputs are the top-level fields that create cannot set, though nothing marks them so.
	Outputs Outputs
	// Fields gives the verdicts on them all.
	Fields facts.Resource
}

// Outputs holds, by dotted wire path, the rule by which a stage leaves a field to the server.
type Outputs map[string]model.Rule

// Of returns the body of a subject that has the methods of a resource, or says why it can be none.
func Of(s *classify.Subject) (*Body, error) {
	stored := s.Item()
	if stored == nil || len(stored.Fields) == 0 {
		return nil, errors.New("its read returns no object with fields")
	}
	b := &Body{Stored: stored, Schema: stored, Outputs: Outputs{}, Fields: s.Doc.Resource(s.Create, s.FieldRules())}
	b.Written = createPayload(s, stored)
	if s.Update != nil && s.Update != s.Create {
		b.Edited = PayloadOf(s, s.Update.Request, func(*api.Field) bool { return false }).Schema
	}
	if written := cmp.Or(b.Written.Schema, &api.Schema{Kind: api.Object}); written != stored {
		b.Schema = merge(s.Doc, written, stored)
		for _, f := range stored.Fields {
			if written.Field(f.Name) == nil && !s.Doc.Field(f).MarkedOutput {
				b.Outputs[f.Name] = rule.NotInCreate
			}
		}
	}
	if s.Create == s.Update && !slices.ContainsFunc(b.Schema.Fields, b.isSetting) {
		return nil, errors.New("it has no field that a program could set")
	}
	return b, nil
}

// createPayload finds the resource in create's request. An entry is written as it is read, and a switch has no inputs.
func createPayload(s *classify.Subject, stored *api.Schema) Payload {
	switch {
	case s.IsLink(override.Entry, override.Switch):
		return Payload{Schema: stored}
	case s.IsLink():
		if schema, at := s.LinkPayload(s.Create, s.Given.Create); schema != nil {
			return Payload{Schema: schema.Leaf(), At: at}
		}
		return Payload{Schema: stored} // its arguments name its fields
	}
	return PayloadOf(s, s.Create.Request, func(f *api.Field) bool {
		return stored.Field(f.Name) == nil && (message.IsCallOption(f) || f.Name == route.GenericParent || s.IsOwnID(f))
	})
}

func (b *Body) isSetting(f *api.Field) bool {
	return f.Name != "name" && !b.Fields.IsEtag(f.Name, f) && !b.Fields.IsStatedOutput(f)
}

// Payload is how a request carries the resource.
type Payload struct {
	Schema *api.Schema // nil if the request has no body
	At     string      // the key that wraps it, if any
	// Beside are the request's other fields.
	Beside []*api.Field
}

// PayloadOf finds the resource in a request. A request that neither is nor wraps one is taken for
// the resource under another schema, less the fields that isBeside picks.
func PayloadOf(s *classify.Subject, request *api.Schema, isBeside func(*api.Field) bool) Payload {
	if request == nil {
		return Payload{}
	}
	stored := s.Item()
	if at, holds := message.Holds(request, stored); holds {
		return wrapped(request, stored, at)
	}
	inner, at := s.Unwrap(request)
	// One of the resource's own fields may have a key that a wrapper would use.
	isOwnField := !s.Doc.Conventions.OneSchema && stored.Field(at) != nil
	if at != "" && !isOwnField {
		return wrapped(request, inner, at)
	}
	own := *request
	own.Fields = slices.DeleteFunc(slices.Clone(request.Fields), isBeside)
	beside := slices.DeleteFunc(slices.Clone(request.Fields), func(f *api.Field) bool { return !isBeside(f) })
	return Payload{Schema: &own, Beside: beside}
}

func wrapped(request, resource *api.Schema, at string) Payload {
	payload := Payload{Schema: resource, At: at}
	if at != "" {
		payload.Beside = slices.DeleteFunc(slices.Clone(request.Fields), func(f *api.Field) bool {
			return f.Name == at
		})
	}
	return payload
}

// WithOutput returns an object's schema with one more output, unless it has a field of that name.
func WithOutput(object *api.Schema, f api.Field) *api.Schema {
	if object.Field(f.Name) != nil {
		return object
	}
	f.ReadOnly = true
	return WithFields(object, append(slices.Clone(object.Fields), &f))
}

// WithFields returns a copy of an object's schema that has other fields. It sorts the slice.
func WithFields(object *api.Schema, fields []*api.Field) *api.Schema {
	changed := *object
	changed.Fields = fields
	sortFields(fields)
	return &changed
}

func sortFields(fields []*api.Field) {
	slices.SortStableFunc(fields, func(a, b *api.Field) int { return cmp.Compare(a.Name, b.Name) })
}
