package modeljson

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

// containers has three objects and three enums, all worded alike.
func containers() *model.Package {
	m := &model.Module{ModuleInfo: model.ModuleInfo{Name: "shop"}}
	for _, name := range []string{"Box", "Jar", "Tin"} {
		m.Objects = append(m.Objects, &model.Object{
			Name: name, Schema: "Container", Doc: "It holds things.", Fields: []*model.Field{{
				Name: "kindOf", Python: "kind_of", Go: "KindOf", Doc: "Its <kind>.", Immutable: name == "Tin",
				Type: model.Type{Kind: model.KindEnum, Name: name + "Kind"},
				Why:  &model.Why{Required: "required-mark"},
			}},
		})
		m.Enums = append(m.Enums, &model.Enum{Name: name + "Kind", Values: []model.EnumValue{
			{Value: "FLAT", Name: "Flat", Python: "FLAT", Go: name + "KindFlat", Doc: "Not deep."},
		}})
	}
	return &model.Package{Format: model.Format, Header: model.Header{Name: "acme"}, Modules: []*model.Module{m}}
}

func store(t *testing.T, pkg *model.Package) string {
	t.Helper()
	files, err := emit.Render(target{}, pkg)
	if err != nil {
		t.Fatal(err)
	}
	return string(files[File])
}

func TestWordingIsStoredOnceAndComesBack(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*model.Module)
		shared int
	}{
		"all alike":     {func(*model.Module) {}, 4},
		"a description": {func(m *model.Module) { m.Objects[1].Fields[0].Doc = "" }, 3},
		"a reason":      {func(m *model.Module) { m.Objects[1].Fields[0].Why.Required = "other" }, 3},
		"no reason":     {func(m *model.Module) { m.Objects[1].Fields[0].Why = nil }, 3},
		"a schema":      {func(m *model.Module) { m.Objects[1].Schema = "Glass" }, 3},
		"a spelling":    {func(m *model.Module) { m.Objects[0].Fields[0].Python = "kind_of_" }, 3},
		"a constant":    {func(m *model.Module) { m.Enums[1].Values[0].Go = "Flat" }, 3},
	} {
		t.Run(name, func(t *testing.T) {
			pkg, want := containers(), containers()
			c.change(pkg.Modules[0])
			c.change(want.Modules[0])
			text := store(t, pkg)
			if got := strings.Count(text, `"sameAs"`); got != c.shared || strings.Count(text, `"value":"FLAT"`) != 3 {
				t.Errorf("%d types share their wording, want %d, and every value:\n%s", got, c.shared, text)
			}
			got, err := Read(File, []byte(text))
			if err != nil {
				t.Fatal(err)
			}
			if difference := cmp.Diff(want, got) + cmp.Diff(want, pkg); difference != "" {
				t.Error(difference)
			}
		})
	}
}

func TestADamagedReferenceIsRefused(t *testing.T) {
	sound := store(t, containers())
	for _, edit := range [][2]string{
		{`"sameAs": "Box"`, `"sameAs": "Bag"`},
		{`"sameAs": "BoxKind"`, `"sameAs": "Box"`},
		{`"fields": [`, `"fields": [{"type": {"kind": "any"}},`},
		{`"values": [`, `"values": [{},`},
	} {
		_, err := Read(File, []byte(strings.Replace(sound, edit[0], edit[1], 1)))
		if err == nil || !strings.Contains(err.Error(), "is said to be the same as") {
			t.Errorf("with %s: got %v", edit[1], err)
		}
	}
}
