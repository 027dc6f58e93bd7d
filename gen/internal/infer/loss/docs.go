package loss

import (
	"cmp"
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

var policyEffects = map[model.DeletionPolicy]string{
	model.Delete:  "deletes it.",
	model.Prevent: "makes the deletion fail.",
	model.Abandon: "drops it from the stack and leaves it as it is.",
}

// InputDoc describes the input that holds the resource's deletion policy.
func (v Verdict) InputDoc() string {
	sentences := []string{"What happens when Pulumi deletes the resource."}
	for _, policy := range model.DeletionPolicies {
		subject := prose.Code(string(policy))
		if policy == cmp.Or(v.Policy, model.Delete) {
			subject += ", the default,"
		}
		sentences = append(sentences, subject+" "+policyEffects[policy])
	}
	if v.HoldsData {
		sentences = append(sentences,
			"The resource holds data, so a change replaces it only if this is set to `DELETE`.")
	}
	return strings.Join(sentences, " ")
}

// Note tells users, of a resource that holds data or has a default policy, what that input allows.
func (v Verdict) Note(input string) string {
	unless := " unless " + prose.Code(input) + " is set to `DELETE`."
	switch v.Policy {
	case model.Prevent:
		return "This resource holds data. Deleting or replacing it fails" + unless
	case model.Abandon:
		return "Deleting this resource drops it from the stack and leaves it as it is," + unless
	}
	return "This resource holds data, which deleting it loses. A change that would replace it fails" + unless
}
