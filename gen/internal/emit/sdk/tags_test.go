package sdk

import (
	"maps"
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestTagsAreFoundInEveryUnion(t *testing.T) {
	text := model.Type{Kind: model.KindString}
	kind, shape := &model.Field{Wire: "kind", Type: text}, &model.Field{Wire: "shape", Type: text}
	pickedBy := func(discriminator, tag string) model.Type {
		roof := model.Type{Kind: model.KindObject, Name: "Roof", Tag: tag}
		return model.Type{Kind: model.KindUnion, Discriminator: discriminator, Variants: []model.Type{roof}}
	}
	list := model.Type{Kind: model.KindList, Elem: new(pickedBy("kind", "pitched"))}
	m := &model.Module{
		Objects: []*model.Object{{Name: "Roof", Fields: []*model.Field{kind, shape}}},
		Resources: []*model.Resource{{Fields: []*model.Field{
			{Type: pickedBy("kind", "flat")},
			{Type: pickedBy("kind", "flat")},
			{Type: pickedBy("shape", "round")},
			{Type: model.Type{Kind: model.KindUnion, Variants: []model.Type{text, list}}},
		}}},
	}
	if got := TagsOf(m); !maps.EqualFunc(got, Tags{kind: {"flat", "pitched"}, shape: {"round"}}, slices.Equal) {
		t.Errorf("kind has the tags %v, and shape %v", got[kind], got[shape])
	}
}
