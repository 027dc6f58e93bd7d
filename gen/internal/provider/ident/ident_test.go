package ident_test

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/provider/ident"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

var forms = []model.Template{"projects/{project}/zones/{zone}/disks/{disk}", "{project}/{zone}/{disk}", "{zone}/{disk}", "{disk}"}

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
		"projects/p/d":                                       nil,
		"projects/p/disks/d":                                 nil,
		"projects//zones/z/disks/d":                          nil,
		"p/z/d/":                                             nil,
		"":                                                   nil,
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

func FuzzParse(f *testing.F) {
	f.Add("p", "z", "d")
	f.Add("projects", "zones", "disks/x\n(")
	f.Add("https:", "/", "{zone}")
	f.Fuzz(func(t *testing.T, project, zone, disk string) {
		for _, id := range []string{project, project + "/" + zone + "/" + disk} {
			params, err := ident.Parse(append(forms, model.Template(zone)), id)
			for name, v := range params {
				if err != nil || v == "" || !strings.Contains(id, v.(string)) {
					t.Errorf("%q gives %s=%q, %v", id, name, v, err)
				}
			}
		}
		params := value.Map{"project": project, "zone": zone, "disk": disk}
		id, complete := ident.Format(forms[0], params)
		if !complete || !utf8.ValidString(id) {
			return
		}
		parsed, err := ident.Parse(forms, id)
		if again, _ := ident.Format(forms[0], parsed); err != nil || again != id {
			t.Errorf("%q comes back as %q, %v", id, again, err)
		}
		if !strings.Contains(project+zone, "/") && !reflect.DeepEqual(parsed, params) {
			t.Errorf("%q gives %q, want %q", id, parsed, params)
		}
	})
}
