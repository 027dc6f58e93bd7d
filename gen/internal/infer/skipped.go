package infer

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/plan"
	"github.com/discogen/discogen/gen/internal/model"
)

func (b *builder) excludeSubject(subject *plan.Subject, reason model.Reason) {
	for _, lookup := range subject.Lookups {
		b.excluded[lookup.Call.Method] = reason
	}
	if policy := subject.Policy; policy != nil {
		b.excluded[policy.Get.Method], b.excluded[policy.Set.Method] = reason, reason
	}
	if subject.Resource != nil {
		for _, call := range (&model.Resource{Lifecycle: &subject.Resource.Life}).Calls() {
			b.excluded[call.Method] = reason
		}
	}
}

// listSkipped accounts for every method that the module makes no call to.
func (b *builder) listSkipped() {
	used := map[string]bool{}
	for _, call := range b.module.Calls() {
		used[call.Method] = true
	}
	for m := range b.API.Methods() {
		if used[m.ID] {
			continue
		}
		skipped := cmp.Or(b.plan.Excuses[m.ID], model.Skipped{Method: m.ID, Reason: "the overrides leave it no part in a resource or lookup"})
		if reason := b.excluded[m.ID]; reason != "" {
			skipped = model.Skipped{Method: m.ID, Reason: "an override leaves it out: " + string(reason)}
		}
		b.module.Skipped = append(b.module.Skipped, skipped)
	}
	for _, gap := range b.API.Gaps {
		b.module.Skipped = append(b.module.Skipped, model.Skipped{Method: gap.Pointer, Reason: gap.Reason})
	}
	slices.SortStableFunc(b.module.Skipped, func(x, y model.Skipped) int { return cmp.Compare(x.Method, y.Method) })
}
