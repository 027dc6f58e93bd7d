package plan

import (
	"errors"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// lifecycle is a resource whose calls are being worked out.
type lifecycle struct {
	*draft
	*Resource
	// stored is the item as read; the draft's Item also has what only create takes.
	stored  *api.Schema
	written payload
	// shared are the arguments that every request which carries the resource needs, relative to it.
	shared []model.Arg
	// idInput is the query parameter or field of create's request that names the resource.
	idInput *api.Field
}

func (d *draft) planResource() (*Resource, error) {
	if d.Item == nil || len(d.Item.Fields) == 0 {
		return nil, errors.New("what it reads is no object with fields")
	}
	l := &lifecycle{draft: d, stored: d.Item}
	l.Resource = &Resource{Shape: d.shape, Create: d.create, Outputs: map[string]model.Reason{}, WhyCalls: d.whyCalls}
	l.mergeWritten()
	isSetting := func(f *api.Field) bool { return f.Name != "name" && !isEtag(f.Name) && !l.isOutput(f) }
	if l.create == l.update && !slices.ContainsFunc(l.Item.Fields, isSetting) {
		return nil, errors.New("it has no field that a program could set")
	}
	for _, step := range []func() error{l.planIdentity, l.planCreate, l.planRead, l.planUpdates, l.planDelete} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	l.applyCallTweaks()
	l.Params = slices.DeleteFunc(slices.Clone(d.self.params), func(p *Param) bool {
		return l.ID.Assigned != nil && p.Var == l.ID.Assigned.Param
	})
	l.Notes = l.notes()
	return l.Resource, nil
}

// mergeWritten adds to the item what create takes, if that is another schema.
func (l *lifecycle) mergeWritten() {
	l.written = l.payloadOf(l.create.Request, func(f *api.Field) bool {
		return l.stored.Field(f.Name) == nil && (isPlumbing(f) || f.Name == genericParent || l.namesSubject(f))
	})
	written := l.written.schema
	if written == l.stored {
		return
	}
	if written == nil {
		written = &api.Schema{Kind: api.Object}
	}
	l.Item = merger{}.merge(written, l.stored)
	for _, f := range l.stored.Fields {
		if written.Field(f.Name) == nil && !l.isOutput(f) {
			l.Outputs[f.Name] = rule.NotInCreate
		}
	}
}

func (l *lifecycle) planCreate() error {
	l.self.extend(l.route(l.create))
	call := &model.Call{}
	if l.written.schema != nil && len(l.written.schema.Fields) > 0 {
		l.carry(call, l.written.at)
	}
	for _, s := range slots(l.create, l.written.beside) {
		if arg, ok := l.createArg(s); ok {
			call.Args = append(call.Args, arg)
		}
	}
	l.Life.Create = call
	if err := l.finish(call, l.create); err != nil {
		return err
	}
	l.keepShownOnce(call)
	return nil
}

// carry puts the resource in a request.
func (l *lifecycle) carry(call *model.Call, at string) {
	call.Args = append(call.Args, model.Arg{Kind: model.ArgResource, Body: at})
	for _, arg := range l.shared {
		arg.Body = strings.TrimPrefix(at+"."+arg.Body, ".")
		call.Args = append(call.Args, arg)
	}
}

// createArg fills one of create's slots. What the address and the body cannot supply becomes an input.
func (l *lifecycle) createArg(s slot) (arg model.Arg, ok bool) {
	required := l.isRequired(s.Field, l.create)
	inAddress := l.self.known(s.Name) != nil || s.Name == "name" || s.Name == genericParent && s.body != "" && len(l.route(l.create).segments) > 1
	switch {
	case s.Name == "allowMissing" && l.create.Verb != "POST":
		return s.constant(true), true
	case isMask(s.Field):
		return s.arg(model.ArgMask, ""), true
	case s.Field == l.idInput && l.self.known(s.Name) != nil:
		return s.arg(model.ArgParam, l.self.known(s.Name).Var), true
	case isPlumbing(s.Field) || inAddress:
		arg, err := l.commonArg(s, l.create)
		return arg, err == nil && arg.Kind != ""
	case l.create.ByName && s.Name == "projectId" && l.self.known("project") != nil:
		arg = l.repeatedArg(s)
		return arg, required && arg.Kind != ""
	case s.Deprecated && !required && s.Field != l.idInput:
		return arg, false
	case l.Item.Field(s.Name) != nil && !l.isOutput(l.Item.Field(s.Name)):
		return s.arg(model.ArgField, s.Name), required
	}
	param := l.self.add(s.Field, "")
	param.Required, param.Generated = required || s.Field == l.idInput, s.Field == l.idInput
	if param.Required || s.query == "" {
		param.Fixed = rule.CreateOnly
	}
	l.joinBodyField(param)
	return s.arg(model.ArgParam, param.Var), true
}

func (l *lifecycle) planRead() (err error) {
	if l.Life.Read, err = l.plainCall(l.read); err != nil {
		return err
	}
	if l.readsList() {
		_, l.Life.Read.Result = l.itemOf(l.read)
		l.Life.Read.Returns = true
		l.page(l.Life.Read, l.read)
	}
	if l.shape == rule.EnableAndDisable {
		l.Life.Gone = disabledState(l.stored)
	} else if l.other("", "undelete") != nil {
		l.Life.Gone = deletedState(l.stored)
	}
	return nil
}

// disabledState is how a resource shows that it is turned off.
func disabledState(s *api.Schema) *model.Condition {
	for _, f := range s.Fields {
		if slices.ContainsFunc(f.Schema.Enum, func(v api.EnumValue) bool { return v.Value == "DISABLED" }) {
			return &model.Condition{Wire: f.Name, Values: []string{"DISABLED"}}
		}
	}
	return nil
}

// deletedState is how a resource shows that it is deleted while it can still be restored (AIP-164).
func deletedState(s *api.Schema) *model.Condition {
	for _, name := range []string{"state", "lifecycleState"} {
		gone := &model.Condition{Wire: name}
		if f := s.Field(name); f != nil {
			for _, v := range f.Schema.Enum {
				if v.Value == "DELETED" || v.Value == "DELETE_REQUESTED" || v.Value == "DELETE_IN_PROGRESS" {
					gone.Values = append(gone.Values, v.Value)
				}
			}
		}
		if gone.Values != nil {
			return gone
		}
	}
	if f := s.Field("deleted"); f != nil && f.Schema.Kind == api.Boolean {
		return &model.Condition{Wire: f.Name, Values: []string{"true"}}
	}
	return nil
}

func (l *lifecycle) planDelete() (err error) {
	if l.delete == nil {
		return nil
	}
	if l.Life.Delete, err = l.plainCall(l.delete); err != nil {
		l.excuseWithOverride(l.delete, "cannot be called: "+err.Error(), "delete: {method: %s, args: {}}")
	}
	return nil
}

func (l *lifecycle) notes() (notes []string) {
	switch l.shape {
	case rule.Singleton, rule.Adopted:
		notes = append(notes, "The API has no call to create this: it exists already, and creating the resource applies its inputs to it.")
	case rule.EnableAndDisable:
		notes = append(notes, "Creating this resource enables it, and deleting it under the policy `DELETE` disables it.")
	}
	if l.Life.Delete == nil {
		notes = append(notes, "Deleting this resource sends nothing to the API. It is dropped from the stack with a warning, and stays as it is.")
	}
	return notes
}
