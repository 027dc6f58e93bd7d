package modeljson

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestOnlyIrregularSpellingsAreStored(t *testing.T) {
	build := func() *model.Package {
		fields := func() []*model.Field {
			text := model.Type{Kind: model.KindString}
			return []*model.Field{
				{Name: "ipv4Range", Python: "ipv4_range", Go: "Ipv4Range", Type: text},
				{Name: "from", Python: "from_", Go: "From", Type: text},
				{Name: "elementType", Python: "element_type", Go: "ElementType_", Type: text},
			}
		}
		pkg := containers()
		m := pkg.Modules[0]
		m.Resources = []*model.Resource{{Name: "Shelf", IAM: &model.IAM{Get: &model.Call{}, Set: &model.Call{}}}}
		m.Functions = []*model.Function{{Name: "getShelf", Call: &model.Call{}, Args: fields(), Results: fields()}}
		m.Resources[0].Fields, m.Objects[2].Fields = fields(), fields()
		m.Enums[2].Values[0] = model.EnumValue{Value: "2d", Name: "Flat", Python: "V2D", Go: "TinKindFlat_"}
		return pkg
	}
	pkg := build()
	text := store(t, pkg)
	for spelling, want := range map[string]int{
		"ipv4_range": 0, "Ipv4Range": 0, "BoxKindFlat": 0, "from_": 4, "ElementType_": 4, "V2D": 1, "TinKindFlat_": 1,
	} {
		if got := strings.Count(text, `"`+spelling+`"`); got != want {
			t.Errorf("%s is stored %d times, want %d", spelling, got, want)
		}
	}
	got, err := Read(File, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if difference := cmp.Diff(build(), got) + cmp.Diff(build(), pkg); difference != "" {
		t.Error(difference)
	}
}
