package schema

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestOnlyALargeModuleLeavesOutRepeatedDescriptions(t *testing.T) {
	for types, want := range map[int]int{manyTypes - 1: manyTypes - 1, manyTypes: 1} {
		box := &model.Resource{Token: "acme:shop/box:Box", Name: "Box"}
		m := &model.Module{ModuleInfo: model.ModuleInfo{Name: "shop"}, Resources: []*model.Resource{box}}
		for i := range types {
			name := fmt.Sprintf("BoxPart%03d", i)
			part := model.Type{Kind: model.KindObject, Name: name}
			box.Fields = append(box.Fields, &model.Field{Name: name, Type: part})
			m.Objects = append(m.Objects, &model.Object{Name: name, Fields: []*model.Field{
				{Name: "size", Doc: "How large.", Type: model.Type{Kind: model.KindInteger}},
			}})
		}
		fragment, err := Fragment(nil, &model.Header{Name: "acme"}, m)
		if err != nil {
			t.Fatal(err)
		}
		count := func(text string) int { return strings.Count(string(fragment), text) }
		if count("How large.") != want || count("See `BoxPart000`.") != types-want || count(`"size"`) != types {
			t.Errorf("of %d types, %d should have descriptions:\n%.2000s", types, want, fragment)
		}
	}
}
