package golang

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/emit/golang/gotype"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// usage finds out how a module uses its types: which forms each needs, and which file it goes in.
// A type follows the first resource or function that reaches it, so a change to an API touches
// the files of what changed and no others.
type usage struct {
	module *model.Module
	// wrappers has a key for each type reached so far, with the sorted forms that it is held in.
	wrappers map[string][]string
	reached  []string
}

// claim notes the types of a struct's fields, and returns those that nothing has reached before.
func (u *usage) claim(fields []*model.Field, present sdk.Presence) []string {
	u.fields(fields, present)
	return u.take()
}

// unclaimed returns the types that no resource or function reaches.
func (u *usage) unclaimed() []string {
	for _, o := range u.module.Objects {
		u.reach(&model.Type{Kind: model.KindObject, Name: o.Name})
	}
	for _, e := range u.module.Enums {
		u.reach(&model.Type{Kind: model.KindEnum, Name: e.Name})
	}
	return u.take()
}

func (u *usage) take() []string {
	reached := u.reached
	u.reached = nil
	return reached
}

func (u *usage) fields(fields []*model.Field, present sdk.Presence) {
	for _, f := range fields {
		u.reach(&f.Type)
		held := field{Field: f, form: gotype.Of(u.module, &f.Type)}
		u.need(held.formIn(present))
	}
}

func (u *usage) reach(t *model.Type) {
	t = t.Leaf()
	for i := range t.Variants {
		u.reach(&t.Variants[i])
		u.need(gotype.Of(u.module, &t.Variants[i]))
	}
	if _, seen := u.wrappers[t.Name]; seen || t.Name == "" {
		return
	}
	u.wrappers[t.Name] = nil
	u.reached = append(u.reached, t.Name)
	if t.Kind == model.KindObject {
		u.fields(u.module.Object(t.Name).Fields, sdk.RequiredInSDK)
	}
}

// need notes a form and those inside it.
func (u *usage) need(form gotype.Form) {
	if form.Name == "" || form.Wrappers == "" {
		return
	}
	at, known := slices.BinarySearch(u.wrappers[form.Name], form.Wrappers)
	if known {
		return
	}
	u.wrappers[form.Name] = slices.Insert(u.wrappers[form.Name], at, form.Wrappers)
	inner, wrapper := form.Unwrap()
	u.need(inner)
	if wrapper == gotype.Ptr { // the fields of an object that may be absent may be absent too
		u.fields(u.module.Object(form.Name).Fields, sdk.Never)
	}
}

// forms returns an object's own form, and then those that it is held in.
func (u *usage) forms(o *model.Object) []gotype.Form {
	forms := []gotype.Form{gotype.Object(o)}
	for _, wrappers := range u.wrappers[o.Name] {
		forms = append(forms, forms[0].Wrap(wrappers))
	}
	return forms
}
