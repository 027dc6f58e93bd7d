package ident_test

import (
	"reflect"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

var forms = []model.Template{
	"projects/{project}/zones/{zone}/disks/{disk}", "{project}/{zone}/{disk}", "{zone}/{disk}", "{disk}",
}

func TestParse(t *testing.T) {
	all := value.Map{"project": "p", "zone": "z", "disk": "d"}
	for id, want := range map[string]value.Map{
		"projects/p/zones/z/disks/d":                         all,
		"https://host/compute/v1/projects/p/zones/z/disks/d": all,
		"//host/projects/p/zones/z/disks/d":                  all,
		"p/z/d":                                              all,
		"z/d":                                                {"zone": "z", "disk": "d"},
		"projects":                                           {"disk": "projects"},
		"projects/a.com:p/zones/z/disks/a/b c":               {"project": "a.com:p", "zone": "z", "disk": "a/b c"},
		"https://host/v1/projects/p/zones/z/disks/a%2Fb%20c?alt=json": {"project": "p", "zone": "z", "disk": "a/b c"},
		"//host/projects/p/zones/z/disks/a%20b":                       {"project": "p", "zone": "z", "disk": "a%20b"},
		"https://projects/p/zones/z/disks/d":                          nil,
		"projects/p/d":                                                nil,
		"projects/p/disks/d":                                          nil,
		"projects//zones/z/disks/d":                                   nil,
		"p/z/d/":                                                      nil,
		"":                                                            nil,
	} {
		got, err := ident.Parse(forms, id)
		if !reflect.DeepEqual(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%q gives %v, %v; want %v", id, got, err, want)
		}
	}
}

func TestParamsFromAParentsID(t *testing.T) {
	fields := []*model.Field{{Name: "zone", Param: "zone"}, {Name: "disk", Param: "disk"}}
	got := ident.Params(fields, forms[0], value.Map{"zone": "https://host/v1/projects/p/zones/z", "disk": "a/b"})
	if want := (value.Map{"project": "p", "zone": "z", "disk": "a/b"}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
