package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/loss"
	"github.com/discogen/discogen/gen/internal/model"
)

// withDeletionPolicy records what deleting a resource would lose, and adds the input by which a program allows it.
func (b *builder) withDeletionPolicy(o *owner, drafts []*draft) []*draft {
	r, verdict := o.resource, b.losses.Verdict(o.Subject)
	r.Lifecycle.HoldsData, r.Why.HoldsData = verdict.HoldsData, verdict.WhyData
	r.Lifecycle.DeletionPolicy, r.Why.DeletionPolicy = verdict.Policy, verdict.WhyPolicy
	if !b.module.Google && !verdict.HoldsData && verdict.Policy == "" {
		return drafts
	}
	name := loss.PolicyInput
	taken := loss.PolicyKey(o.Subject, b.Speller) != name || slices.ContainsFunc(drafts, isCalled(name))
	if taken && !b.module.Google { // in a Google API it is the API's field that gives way
		name = loss.SparePolicyInput
	}
	// A resource with no delete has a note that says so.
	if note := deletionNote(name, verdict); note != "" && (r.Lifecycle.Delete != nil || verdict.HoldsData) {
		r.Notes = append(slices.Clip(r.Notes), note)
	}
	return append(drafts, ownDraft(model.Field{
		Name: name, Role: model.RoleDeletionPolicy, Type: stringType, Doc: policyDoc(verdict),
	}))
}

// isCalled tests for a field that has a name, or keeps it as a former one.
func isCalled(name string) func(*draft) bool {
	return func(d *draft) bool {
		return strings.EqualFold(d.history.current, name) || slices.Contains(d.history.former, name)
	}
}

var policyEffects = map[model.DeletionPolicy]string{
	model.Delete:  "deletes it.",
	model.Prevent: "makes the deletion fail.",
	model.Abandon: "drops it from the stack and leaves it as it is.",
}

func policyDoc(verdict loss.Verdict) string {
	sentences := []string{"What happens when Pulumi deletes the resource."}
	for _, policy := range model.DeletionPolicies {
		subject := codeSpan(string(policy))
		if policy == cmp.Or(verdict.Policy, model.Delete) {
			subject += ", the default,"
		}
		sentences = append(sentences, subject+" "+policyEffects[policy])
	}
	if verdict.HoldsData {
		sentences = append(sentences,
			"The resource holds data, so a change replaces it only if this is set to `DELETE`.")
	}
	return strings.Join(sentences, " ")
}

func deletionNote(input string, verdict loss.Verdict) string {
	unless := " unless " + codeSpan(input) + " is set to `DELETE`."
	switch {
	case verdict.Policy == model.Prevent:
		return "This resource holds data. Deleting or replacing it fails" + unless
	case verdict.Policy == model.Abandon:
		return "Deleting this resource drops it from the stack and leaves it as it is," + unless
	case verdict.HoldsData:
		return "This resource holds data, which deleting it loses. A change that would replace it fails" + unless
	}
	return ""
}
