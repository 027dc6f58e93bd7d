package inspect

import (
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestPathsThatMultiplyAreRefusedAtDepth(t *testing.T) {
	var fields []*model.Field
	for i := 10; i < 30; i++ {
		name := "T" + strconv.Itoa(i)
		fields = append(fields,
			&model.Field{Name: name, Wire: name, Type: model.Type{Kind: model.KindObject, Name: name}})
	}
	life := &model.Lifecycle{Create: &model.Call{}, Read: &model.Call{}}
	m := &model.Module{ModuleInfo: model.ModuleInfo{Name: "a"},
		Resources: []*model.Resource{{Name: "Web", Fields: fields, Lifecycle: life, Why: &model.Why{}}}}
	for _, f := range fields {
		m.Objects = append(m.Objects, &model.Object{Name: f.Name, Fields: fields})
	}
	for depth, refused := range map[int]bool{2: false, 16: true} {
		selection, err := Select(&model.Package{Modules: []*model.Module{m}}, "a.web", depth)
		if err != nil {
			t.Fatal(err)
		}
		for _, err := range []error{selection.Text(io.Discard), selection.JSON(io.Discard)} {
			if (err != nil) != refused ||
				refused && !strings.Contains(err.Error(), "a.Web has more than the limit of 200000 fields") {
				t.Errorf("at depth %d: %v", depth, err)
			}
		}
	}
}

func TestAnUpdateInPlaceIsNotCalledAReplacement(t *testing.T) {
	life := &model.Lifecycle{Updates: []model.Update{{Style: model.Replaced}, {Style: model.Setter}}}
	if got := updateStyles(life); got != "whole+setter" {
		t.Errorf("the styles are shown as %s", got)
	}
}
