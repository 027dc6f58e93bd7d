package infer

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

var stringType = model.Type{Kind: model.KindString}

func stringMap() model.Type {
	return model.Type{Kind: model.KindMap, Elem: &model.Type{Kind: model.KindString}}
}

// ownDraft is a field that discogen adds.
func ownDraft(f model.Field) *draft {
	return &draft{Field: &f, history: history{current: f.Name}, path: f.Name, why: model.Why{Exists: rule.Convenience}}
}

const labelsNote = "Only the labels set here are managed: those that others put on the resource stay. `effectiveLabels` has them all."

// withConveniences adds what Pulumi's users expect of a Google resource beyond its API.
func (b *builder) withConveniences(drafts []*draft) []*draft {
	if !b.module.Google {
		return drafts
	}
	at := slices.IndexFunc(drafts, func(d *draft) bool {
		return d.Wire == "labels" && !d.Output && !d.excluded && d.source.Schema.Kind == api.Map && d.source.Schema.Elem.Kind == api.String
	})
	if at < 0 {
		return drafts
	}
	drafts[at].Role = model.RoleLabels
	drafts[at].Doc = appendParagraph(drafts[at].Doc, labelsNote)
	return append(drafts,
		ownDraft(model.Field{
			Name: "effectiveLabels", Role: model.RoleEffectiveLabels, Type: stringMap(), Output: true,
			Doc: "Every label on the resource, whoever set it.",
		}),
		ownDraft(model.Field{
			Name: "pulumiLabels", Role: model.RolePulumiLabels, Type: stringMap(), Output: true,
			Doc: "The labels that Pulumi manages: the resource's own, over the provider's `defaultLabels`.",
		}))
}
