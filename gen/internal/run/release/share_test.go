package release

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestOnlyEqualFieldsAreSharedAndEachOnce(t *testing.T) {
	old := []*model.Field{{Name: "kind"}, {Name: "size"}, {Name: "zone", Param: "zone"}}
	kind := &model.Field{Name: "kind"}
	current := []*model.Field{kind, kind, {Name: "kind"}, {Name: "size", Required: true}, {Name: "zone", Param: "zone"}}
	replaceFields([][]*model.Field{current}, [][]*model.Field{old, old})
	for i, want := range []struct {
		other  *model.Field
		shared bool
	}{{old[0], true}, {old[0], true}, {old[0], false}, {old[1], false}, {old[2], false}} {
		if shared := current[i] == want.other; shared != want.shared {
			t.Errorf("field %d, %s: shared is %t", i, current[i].Name, shared)
		}
	}
}
