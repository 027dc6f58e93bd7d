package plan

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// policyVersion is the first that can hold conditions. Reading at a lower one would garble them.
const policyVersion = 3

func (d *draft) findPolicy() {
	get, set := d.other("IamPolicy", "get"), d.other("IamPolicy", "set")
	if get == nil || set == nil || fieldAt(get.Response, "bindings.members") == nil {
		d.excuse("is no pair of getIamPolicy and setIamPolicy on a policy with bindings", get, set)
		return
	}
	at, holds := holderOf(set.Request, get.Response)
	owner := d.policyOwner(d.route(get).target())
	getRoute, _ := owner.place(d.route(get))
	setRoute, missing := owner.place(d.route(set))
	if !holds || missing != "" {
		d.excuse("setIamPolicy does not take what getIamPolicy gives, at the same path", get, set)
		return
	}
	policy := &Policy{Method: set, Params: owner.params, Of: owner.route.id(), Root: owner.route.isRoot()}
	policy.Get = &model.Call{Method: get.ID, Verb: get.Verb, Path: getRoute.path(), HasBody: get.Request != nil, Returns: true}
	policy.Get.Args, policy.Get.NeverEmpty = versionArgs(get), get.Response.Field("etag") != nil
	policy.HasConditions = fieldAt(get.Response, "bindings.condition") != nil
	policy.Set = &model.Call{Method: set.ID, Verb: set.Verb, Path: setRoute.path(), HasBody: true, Returns: set.Response == get.Response}
	policy.Set.Args = []model.Arg{{Kind: model.ArgResource, Body: at}}
	all := *policy.Set
	// With no mask, the server leaves a policy's audit settings as they are.
	if set.Request.Field("updateMask") != nil && get.Response.Field("auditConfigs") != nil {
		all.Args = append(slices.Clone(all.Args), model.Arg{Kind: model.ArgConst, Body: "updateMask", Const: "bindings,etag,auditConfigs"})
	}
	policy.SetAll = &all
	d.Policy = policy
}

// policyOwner is the address of what a policy guards. Its last parameter is named as the resource's
// own is, or for the subject where that would be only "name".
func (d *draft) policyOwner(r route) *address {
	owner := d.newAddress(r)
	if !r.endsInParam() {
		return owner
	}
	last := owner.params[len(owner.params)-1]
	field := &api.Field{Name: last.Field.Name, Schema: last.Field.Schema, Doc: "The " + d.Noun.Phrase() + " whose policy this is: the last part of its id."}
	switch {
	case r.isGeneric() && len(r.segments) == 1:
		field.Name, field.Doc = "resource", "The full name of the resource whose policy this is."
	case d.self != nil && d.self.route.sameAs(r):
		if own := d.self.paramsOf(r)[len(r.segments)-1]; own.Field.Name != "name" {
			field.Name = own.Field.Name
		}
	case r.segments[len(r.segments)-1].field == nil && d.Key != "":
		field.Name = d.Noun.Camel() + "Id"
	}
	owner.become(last, field)
	return owner
}

func versionArgs(get *api.Method) []model.Arg {
	for _, name := range []string{"options.requestedPolicyVersion", "optionsRequestedPolicyVersion"} {
		if api.FindField(get.Query, name) != nil {
			return []model.Arg{{Kind: model.ArgConst, Query: name, Const: policyVersion}}
		}
	}
	if path := "options.requestedPolicyVersion"; fieldAt(get.Request, path) != nil {
		return []model.Arg{{Kind: model.ArgConst, Body: path, Const: policyVersion}}
	}
	return nil
}
