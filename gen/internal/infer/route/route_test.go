package route

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

func parse(path string) Route {
	r, _ := Parse("farm/", &api.Method{Path: path})
	return r
}

func TestAnIDLacksWhatOnlyAPathHas(t *testing.T) {
	for path, id := range map[string]model.Template{
		"farm/v1/barns/{barn}:paint": "barns/{barn}",
		"api/v2beta/barns/{+barn}/":  "barns/{+barn}",
		"barns/{barn}/v1/door.json":  "barns/{barn}/v1/door",
	} {
		if r := parse(path); r.ID() != id || r.Path() != model.Template(path) {
			t.Errorf("%s has the id %s and the path %s, want the id %s", path, r.ID(), r.Path(), id)
		}
	}
}

func TestASegmentIsTextOrOneParameter(t *testing.T) {
	for _, path := range []string{"barns/{a}-{b}", "barns/x{a}", "barns/../keys", "barns?all"} {
		if _, ok := Parse("", &api.Method{Path: path}); ok {
			t.Errorf("%s parses", path)
		}
	}
}

func TestAWholeNameOfAnyKindIsOneParent(t *testing.T) {
	r, _ := Parse("", &api.Method{Path: "v2/{v2Id}/{v2Id1}/barns", ByName: true})
	if !r.HasGenericParent() || r.ID() != "{+parent}/barns" {
		t.Errorf("got %s", r.ID())
	}
}

func TestAnActionIsAVerbOrASegmentAfterItsItem(t *testing.T) {
	for path, want := range map[string]bool{
		"barns/{id}:paint": true, "barns/{id}/paint": true, "barns/{id}/stalls/{stall}": false,
		"sheds/{id}:paint": false,
	} {
		if got := parse(path).ActsOn(parse("barns/{barn}")); got != want {
			t.Errorf("%s acts on a barn: %t", path, got)
		}
	}
}
