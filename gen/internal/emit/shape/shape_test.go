package shape

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/model"
)

func objectType(name string) model.Type { return model.Type{Kind: model.KindObject, Name: name} }

func holding(name string, t model.Type) *model.Object {
	return &model.Object{Name: name, Input: true, Fields: []*model.Field{{Name: "part", Type: t}}}
}

func leaf(name string) *model.Object { return holding(name, model.Type{Kind: model.KindString}) }

func moduleOf(objects ...*model.Object) *model.Module {
	slices.SortFunc(objects, func(a, b *model.Object) int { return strings.Compare(a.Name, b.Name) })
	return &model.Module{Objects: objects}
}

func wantTwins(t *testing.T, s *Shapes, want map[string][]string) {
	t.Helper()
	if difference := cmp.Diff(want, s.twins); difference != "" {
		t.Error(difference)
	}
	for home, twins := range want {
		if s.Home(home) != home || !s.IsHome(home) || s.Home(twins[0]) != home || s.IsHome(twins[0]) {
			t.Errorf("%s is not the home of %s", home, twins[0])
		}
	}
}

func TestTheHomeHasAnInputFormAndTheShortestName(t *testing.T) {
	answer := leaf("A")
	answer.Input = false
	wantTwins(t, Of(moduleOf(answer, leaf("BoxLid"), leaf("Cap"), leaf("Top"))),
		map[string][]string{"Cap": {"A", "BoxLid", "Top"}})
}

func TestADifferenceSetsApartAllThatHoldsIt(t *testing.T) {
	for name, change := range map[string]func(*model.Object){
		"its doc":       func(o *model.Object) { o.Doc = "Other." },
		"deprecation":   func(o *model.Object) { o.Deprecated = &model.Deprecation{} },
		"a field's doc": func(o *model.Object) { o.Fields[0].Doc = "Other." },
		"a name":        func(o *model.Object) { o.Fields[0].Python = "other" },
		"required":      func(o *model.Object) { o.Fields[0].Required = true },
		"output":        func(o *model.Object) { o.Fields[0].Output = true },
		"a default":     func(o *model.Object) { o.Fields[0].Default = "x" },
		"a notice":      func(o *model.Object) { o.Fields[0].Deprecated = &model.Deprecation{} },
		"a type":        func(o *model.Object) { o.Fields[0].Type.Kind = model.KindBoolean },
	} {
		t.Run(name, func(t *testing.T) {
			var objects []*model.Object
			for _, top := range []string{"A", "B", "C"} {
				objects = append(objects,
					holding(top, objectType(top+"1")), holding(top+"1", objectType(top+"2")), leaf(top+"2"))
			}
			change(objects[2])
			wantTwins(t, Of(moduleOf(objects...)), map[string][]string{"B": {"C"}, "B1": {"C1"}, "B2": {"C2"}})
		})
	}
}

func TestWhatOnlyTheProviderActsOnIsNoDifference(t *testing.T) {
	other := leaf("B")
	other.Fields[0].Immutable, other.Fields[0].Secret = true, true
	wantTwins(t, Of(moduleOf(leaf("A"), other)), map[string][]string{"A": {"B"}})
}

func TestRecursiveTypes(t *testing.T) {
	m := moduleOf(holding("A", objectType("A")), holding("B", objectType("B")),
		holding("C", objectType("D")), leaf("D"))
	wantTwins(t, Of(m), map[string][]string{"A": {"B"}})
}

func TestATraitSetsApart(t *testing.T) {
	m := moduleOf(leaf("A1"), leaf("A2"), leaf("B1"))
	wantTwins(t, Of(m).Split(func(o *model.Object) string { return o.Name[:1] }),
		map[string][]string{"A1": {"A2"}})
}

func TestTheVariantsOfAUnionStayApart(t *testing.T) {
	either := func(first, second string) model.Type {
		return model.Type{Kind: model.KindUnion, Variants: []model.Type{objectType(first), objectType(second)}}
	}
	m := moduleOf(holding("A", either("A1", "A2")), leaf("A1"), leaf("A2"),
		holding("B", either("B1", "B2")), leaf("B1"), leaf("B2"),
		holding("C", either("C1", "C2")), holding("D", either("C2", "C1")), leaf("C1"), leaf("C2"))
	wantTwins(t, Of(m), map[string][]string{"A": {"B"}, "A1": {"B1"}, "A2": {"B2"}})
}

func TestEnums(t *testing.T) {
	enum := func(name string, v model.EnumValue) *model.Enum {
		v.Go = name + "On"
		return &model.Enum{Name: name, Values: []model.EnumValue{v}}
	}
	on, old := model.EnumValue{Value: "ON"}, model.EnumValue{Value: "ON", Deprecated: &model.Deprecation{}}
	m := &model.Module{Enums: []*model.Enum{
		enum("A", on), enum("B", on), enum("C", model.EnumValue{Value: "ON", Doc: "Lit."}),
		enum("D", old), enum("E", old),
	}}
	wantTwins(t, Of(m), map[string][]string{"A": {"B"}})
}

func TestRepeats(t *testing.T) {
	fields := func(types ...string) (fields []*model.Field) {
		for _, name := range types {
			fields = append(fields, &model.Field{Type: objectType(name)})
		}
		return fields
	}
	m := moduleOf(leaf("BoxLid"), leaf("BoxTop"), leaf("JarLid"), leaf("JarTop"), leaf("GetTinLid"))
	m.Resources = []*model.Resource{{Fields: fields("BoxLid", "BoxTop")}, {Fields: fields("JarLid", "JarTop")}}
	m.Resources[1].Fields[0].Output = true // inputs go first
	m.Functions = []*model.Function{{Results: fields("JarTop", "GetTinLid")}}
	want := map[string]string{"BoxTop": "BoxLid", "JarLid": "JarTop", "GetTinLid": "BoxLid"}
	if difference := cmp.Diff(want, Of(m).Repeats()); difference != "" {
		t.Error(difference)
	}
}
