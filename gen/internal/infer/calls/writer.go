package calls

import (
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/model"
)

// writer writes any call of one resource, from what its id and its body have at hand. It is passed
// by value, and none of its methods changes it.
type writer struct {
	subject *classify.Subject
	doc     *facts.Document
	body    *body.Body
	id      *identity.Identity
	// address and item start as those of id and body. Create adds its own inputs and outputs to them.
	address identity.Address
	item    *api.Schema
}

// call completes a call that has some arguments already: it fills the method's query, and the given
// fields of its body, wherever it can. It fails if the method needs something that nothing supplies.
func (w writer) call(m *api.Method, args []model.Arg, inBody []*api.Field) (*model.Call, error) {
	for _, slot := range message.Slots(m, inBody) {
		if slices.ContainsFunc(args, slot.IsFilledBy) || isGiven(w.subject, m, slot) {
			continue
		}
		arg, err := w.arg(m, slot)
		if err != nil {
			return nil, err
		}
		if arg.Kind != "" {
			args = append(args, arg)
		}
	}
	return w.callWith(m, args)
}

// callWith makes a call that has just those arguments, and says how to read its answer.
func (w writer) callWith(m *api.Method, args []model.Arg) (*model.Call, error) {
	at, missing := w.address.Bind(w.subject.Route(m))
	if missing != "" {
		return nil, fmt.Errorf("the path of %s needs %s, which nothing supplies", m.ShortID(), missing)
	}
	call := newCall(m, at)
	call.Args, call.HasBody = args, m.Request != nil
	call.Result, call.Returns = w.resultOf(m)
	if m.Verb != "GET" && m.Response != w.body.Stored {
		call.Wait = waitFor(w.doc, m, w.address, at)
	}
	if call.Wait != nil && call.Wait.Response != "" {
		call.Returns = call.Has(model.ArgResource) || m == w.subject.Create
	}
	return call, nil
}

// resultOf reports whether a method's answer holds the resource, and says where.
func (w writer) resultOf(m *api.Method) (at string, returns bool) {
	if at, holds := message.Holds(m.Response, w.body.Stored); holds {
		return at, true
	}
	if inner, at := w.subject.Unwrap(m.Response); at != "" && len(inner.Fields) > 0 {
		return at, true
	}
	return "", m.Verb != "GET" && w.resembles(m.Response)
}

// resembles reports whether an answer is the resource under a schema of its own: it has an
// identifier, and most of its fields are the resource's.
func (w writer) resembles(answer *api.Schema) bool {
	return !w.doc.Conventions.OneSchema && message.HasIdentifier(answer) && message.Resembles(answer, w.body.Stored)
}

// resourceArgs put the resource in a request, under a key or as the whole body.
func (w writer) resourceArgs(at string) []model.Arg {
	args := []model.Arg{{Kind: model.ArgResource, Body: at}}
	for _, arg := range w.id.ReferenceArgs {
		arg.Body = strings.TrimPrefix(at+"."+arg.Body, ".")
		args = append(args, arg)
	}
	return args
}

// arg fills one slot. It returns the zero Arg for an optional slot that nothing fills, and an error for a required one.
func (w writer) arg(m *api.Method, slot message.Slot) (model.Arg, error) {
	needed, param, at := w.doc.Needs(m, slot.Field), w.address.Known(slot.Name), w.subject.Route(m)
	wantsParam := param != nil && (needed || !slot.Deprecated && !slices.Contains(w.address.ParamsOf(at), param))
	switch {
	case message.IsRequestID(slot.Field):
		return slot.Arg(model.ArgRequestID, ""), nil
	case slot.Name == "view" && m.Verb == "GET" && fullView(slot.Schema) != "":
		return slot.Constant(fullView(slot.Schema)), nil
	case wantsParam && w.hasValue(param, m):
		return slot.Arg(model.ArgParam, param.Var), nil
	case !needed || message.IsCallOption(slot.Field):
		return model.Arg{}, nil
	case !slot.InQuery && (slot.Name == "name" || slot.Name == route.GenericParent):
		return model.Arg{}, nil // the path has it
	case w.doc.TakesName(m) && at.EndsInParam() && w.address.Route.EndsInParam() && w.repeatsPath(slot):
		return w.repeatedArg(slot), nil
	case slot.Schema.Kind == api.Boolean && m.Verb == "DELETE":
		return slot.Constant(false), nil
	case slot.Schema.Format == "google-fieldmask" && m.Verb == "GET":
		return slot.Constant("*"), nil
	case w.item.Field(slot.Name) != nil && m.Verb != "GET":
		return slot.Arg(model.ArgField, slot.Name), nil
	case w.doc.Field(slot.Field).Only() != nil:
		return slot.Constant(w.doc.Field(slot.Field).Only()), nil
	case w.doc.API.Strict && slot.Default != nil && slot.InQuery:
		return slot.Constant(slot.Default), nil
	}
	return model.Arg{}, fmt.Errorf("%s needs %s, which nothing supplies", m.ShortID(), slot.Name)
}

// hasValue reports whether a parameter is known when a method is called. One that the server picks is not, at create.
func (w writer) hasValue(param *identity.Param, m *api.Method) bool {
	if m == w.subject.Create {
		return !w.id.IsAssigned(param)
	}
	return param.WhyImmutable != "" && param.Required
}

// repeatsPath reports whether a slot is for a part of the resource's name, as projectId or zone is.
func (w writer) repeatsPath(slot message.Slot) bool {
	return slot.Name == "id" || w.subject.IsOwnID(slot.Field) ||
		w.address.Known(strings.TrimSuffix(slot.Name, "Id")) != nil ||
		slot.Name == "zone" && w.address.Known("location") != nil
}

// repeatedArg fills a required legacy parameter that repeats part of the path. One in the
// body can stay empty.
func (w writer) repeatedArg(slot message.Slot) model.Arg {
	switch param := w.address.Known(strings.TrimSuffix(slot.Name, "Id")); {
	case !slot.InQuery:
		return model.Arg{}
	case param != nil && slot.Name != "id":
		return slot.Arg(model.ArgParam, param.Var)
	case slot.Name == "zone":
		return slot.Arg(model.ArgParam, w.address.Known("location").Var)
	}
	return slot.Arg(model.ArgParam, w.address.Route.Last().Text)
}

// fullView returns the value of a view parameter that asks for every field, if it has one (AIP-157).
func fullView(s *api.Schema) string {
	for _, v := range s.Enum {
		if v.Value == "FULL" || strings.HasSuffix(v.Value, "_FULL") {
			return v.Value
		}
	}
	return ""
}

// fillsWholeBody reports whether one of the arguments is the body, which leaves no slot there.
func fillsWholeBody(args []model.Arg) bool {
	return slices.ContainsFunc(args, func(arg model.Arg) bool { return arg.Query == "" && arg.Body == "" })
}
