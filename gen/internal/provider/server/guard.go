package server

import (
	"fmt"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/inputs"
	"github.com/discogen/discogen/gen/internal/provider/plan"
	"github.com/discogen/discogen/gen/internal/provider/typed"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

// This file decides whether a resource may be deleted, for good or to be replaced.

func (r *subject) policy(props value.Map) inputs.Policy {
	return inputs.PolicyOf(r.model, props, r.settings)
}

func (r *subject) policyName() string {
	return typed.WithRole(r.fields, model.RoleDeletionPolicy).Name
}

func (r *subject) holdsData() bool {
	return r.model.Lifecycle != nil && r.model.Lifecycle.HoldsData && typed.WithRole(r.fields, model.RoleDeletionPolicy) != nil
}

// onRemoval returns what to do with a resource that has left the program.
func (r *subject) onRemoval(old plan.State) (model.DeletionPolicy, error) {
	switch policy := r.policy(old.Inputs); {
	case policy.Effective() != model.Prevent:
		return policy.Effective(), nil
	case policy.Asked() == "":
		return "", fmt.Errorf("%s is protected by default (%s PREVENT): to delete it, set %[2]s to DELETE, "+
			"on the resource or on the provider, and run `pulumi up` first; ABANDON leaves it on the server", old.ID, r.policyName())
	}
	return "", fmt.Errorf("%s has the %s PREVENT: to allow its deletion, set that to DELETE and run `pulumi up` first", old.ID, r.policyName())
}

// onReplacement returns what to do with a resource whose place a new one takes. cause starts the
// error. desired is nil if the engine has yet to show what the program says of it now.
func (r *subject) onReplacement(old plan.State, desired value.Map, cause string) (model.DeletionPolicy, error) {
	was, now, when := r.policy(old.Inputs), r.policy(desired), ""
	if desired == nil {
		now, when = was, ", and run `pulumi up` before you make this change"
	}
	protected := r.holdsData() || was.Effective() == model.Prevent
	switch {
	case was.Own == model.Prevent:
		return "", fmt.Errorf("%s replaces %s, which has the %s PREVENT: to allow its deletion, set that to DELETE and run `pulumi up` first",
			cause, old.ID, r.policyName())
	case was.Effective() == model.Abandon || now.Effective() == model.Abandon:
		return model.Abandon, nil
	case !protected || now.Asked() == model.Delete:
		return model.Delete, nil
	case r.holdsData():
		return "", fmt.Errorf("%s replaces %s, and the data that it holds would be lost: undo the change or, to delete it "+
			"and start an empty one, set its %s to DELETE%s", cause, old.ID, r.policyName(), when)
	}
	return "", fmt.Errorf("%s replaces %s, which the provider's deletionPolicy protects: undo the change, or set its %s to DELETE%s",
		cause, old.ID, r.policyName(), when)
}

// guardDiff stops a replacement before it starts. Were that left to Delete, the stack could by then
// hold a second resource, and have lost the dependents of the first.
func (r *subject) guardDiff(old plan.State, desired value.Map, planned plan.Plan, hasCheck bool) error {
	sure := planned.Causes(func(change plan.Change) bool { return change.Replace && !change.Unknown })
	open := planned.Causes(func(change plan.Change) bool { return change.Replace && change.Unknown })
	var err error
	switch {
	case sure != "":
		_, err = r.onReplacement(old, desired, "changing "+sure)
	case open != "" && !hasCheck:
		_, err = r.onReplacement(old, nil, "replacing the resource that gives it "+open)
	case open != "": // the update knows the value, and may find it to be the same
		if _, refusal := r.onReplacement(old, desired, "changing it"); refusal != nil {
			r.warn(fmt.Sprintf("the update will fail if %s, which a preview cannot know, has changed: %v", open, refusal))
		}
	}
	return err
}

// guardRecheck stops a replacement that the program's replaceOnChanges made of an update.
func (r *subject) guardRecheck(earlier entry, desired value.Map) error {
	if earlier.planned.Replaces() {
		return nil // guardDiff has judged it
	}
	changed := earlier.planned.Causes(func(change plan.Change) bool { return !change.Unknown })
	if changed == "" {
		return nil
	}
	_, err := r.onReplacement(earlier.old, desired, "with replaceOnChanges, changing "+changed)
	return err
}

// guardDelete returns what to do with a resource that the engine asks to delete.
func (r *subject) guardDelete(old plan.State, successor entry, isReplaced bool) (model.DeletionPolicy, error) {
	if !isReplaced || r.policy(old.Inputs).Own == model.Delete && r.policy(successor.checked).Own == "" {
		return r.onRemoval(old)
	}
	return r.onReplacement(old, successor.checked, "this update")
}
