package server

import (
	"fmt"

	"github.com/discogen/discogen/gen/internal/deploy/inputs"
	"github.com/discogen/discogen/gen/internal/deploy/journal"
	"github.com/discogen/discogen/gen/internal/deploy/plan"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file decides whether a resource may be deleted, for good or to be replaced.

func (r *managedResource) policy(props value.Map) inputs.Policy {
	return inputs.PolicyOf(r.model, props, r.settings)
}

func (r *managedResource) policyName() string {
	return typed.WithRole(r.fields, model.RoleDeletionPolicy).Name
}

func (r *managedResource) holdsData() bool {
	return r.model.Lifecycle != nil && r.model.Lifecycle.HoldsData &&
		typed.WithRole(r.fields, model.RoleDeletionPolicy) != nil
}

// onRemoval returns what to do with a resource that has left the program.
func (r *managedResource) onRemoval(old plan.State) (model.DeletionPolicy, error) {
	switch policy := r.policy(old.Inputs); {
	case policy.Effective() != model.Prevent:
		return policy.Effective(), nil
	case policy.Asked() == "":
		return "", fmt.Errorf("%s is protected by default (%s PREVENT): to delete it, set %[2]s to DELETE, "+
			"on the resource or on the provider, and run `pulumi up` first; ABANDON leaves it on the server", old.ID,
			r.policyName())
	}
	return "", fmt.Errorf("%s has the %s PREVENT: to allow its deletion, set that to DELETE and run `pulumi up` first",
		old.ID, r.policyName())
}

// onReplacement returns what to do with a resource whose place a new one takes. cause starts the
// error. desired is nil if the engine has yet to show what the program says of it now.
func (r *managedResource) onReplacement(old plan.State, desired value.Map, cause string) (model.DeletionPolicy, error) {
	was, now, when := r.policy(old.Inputs), r.policy(desired), ""
	if desired == nil {
		now, when = was, ", and run `pulumi up` before you make this change"
	}
	refuse := func(format string, args ...any) (model.DeletionPolicy, error) {
		return "", fmt.Errorf("%s replaces %s, %s", cause, old.ID, fmt.Sprintf(format, args...))
	}
	switch {
	case was.Own == model.Prevent:
		return refuse("which has the %s PREVENT: to allow its deletion, set that to DELETE and run `pulumi up` first",
			r.policyName())
	case was.Effective() == model.Abandon || now.Effective() == model.Abandon:
		return model.Abandon, nil
	case now.Asked() == model.Delete:
	case r.holdsData():
		return refuse("and the data that it holds would be lost: undo the change or, to delete it and start an empty "+
			"one, set its %s to DELETE%s", r.policyName(), when)
	case was.Effective() == model.Prevent:
		return refuse("which the provider's deletionPolicy protects: undo the change, or set its %s to DELETE%s",
			r.policyName(), when)
	}
	return model.Delete, nil
}

// guardReplacement stops a replacement that is not allowed, or that could not end well.
func (r *managedResource) guardReplacement(old plan.State, desired value.Map, planned plan.Plan, cause string) error {
	policy, err := r.onReplacement(old, desired, cause)
	life := r.model.Lifecycle
	switch {
	case err != nil || life == nil || life.Adopts:
		return err
	case policy == model.Abandon && r.policy(old.Inputs).Effective() != model.Abandon:
		// Should the run stop half way, the old resource would be left in the stack with its old policy.
		return fmt.Errorf("%s replaces %s: to leave that on the server, run `pulumi up` with only its %s changed first",
			cause, old.ID, r.policyName())
	case planned.DeleteFirst && (policy == model.Abandon || life.Delete == nil):
		return fmt.Errorf("%s replaces %s, which stays on the server: undo the change, or give the new one "+
			"another name", cause, old.ID)
	}
	return nil
}

// guardDiff stops a replacement before it starts. Were that left to Delete, the stack could by then
// hold a second resource, and have lost the dependents of the first.
func (r *managedResource) guardDiff(old plan.State, desired value.Map, planned plan.Plan, hasCheck bool) error {
	sure := planned.Causes(func(change plan.Change) bool { return change.Replace && !change.Unknown })
	open := planned.Causes(func(change plan.Change) bool { return change.Replace && change.Unknown })
	var err error
	switch {
	case sure != "":
		err = r.guardReplacement(old, desired, planned, "changing "+sure)
	case open != "" && !hasCheck:
		_, err = r.onReplacement(old, nil, "replacing the resource that gives it "+open)
	case open != "": // the update knows the value, and may find it to be the same
		if _, refusal := r.onReplacement(old, desired, "changing it"); refusal != nil {
			r.warn(fmt.Sprintf("the update will fail if %s, which a preview cannot know, has changed: %v", open,
				refusal))
		}
	}
	return err
}

// guardRecheck stops a replacement that the program's replaceOnChanges made of an update.
func (r *managedResource) guardRecheck(earlier journal.Entry, desired value.Map) error {
	changed := earlier.Plan.Causes(func(change plan.Change) bool { return !change.Unknown })
	if earlier.Replaces || changed == "" {
		return nil // guardDiff has judged it, or the update will
	}
	return r.guardReplacement(earlier.OldState, desired, earlier.Plan, "with replaceOnChanges, changing "+changed)
}

// guardDelete returns what to do with a resource that the engine asks to delete.
func (r *managedResource) guardDelete(old plan.State, successor *journal.Entry) (model.DeletionPolicy, error) {
	if successor == nil || r.policy(old.Inputs).Own == model.Delete && r.policy(successor.Inputs).Own == "" {
		return r.onRemoval(old)
	}
	policy, err := r.onReplacement(old, successor.Inputs, "this update")
	if err != nil && successor.Declared.ID != "" {
		err = fmt.Errorf("%w; its successor %s is made already, and ABANDON leaves the old one on the server", err,
			successor.Declared.ID)
	}
	return policy, err
}
