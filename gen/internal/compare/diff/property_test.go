package diff

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line can give another.
	os.Exit(m.Run())
}

func clone(t *rapid.T, pkg *model.Package) (copied *model.Package) {
	data, err := json.Marshal(pkg)
	if err == nil {
		err = json.Unmarshal(data, &copied)
	}
	if err != nil {
		t.Fatal(err)
	}
	return copied
}

func TestAModelAgainstItselfIsEmpty(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pkg, _ := difftest.Random(t)
		if changes := compare(pkg, clone(t, pkg)); len(changes) > 0 || Bump(changes) != "none" {
			t.Fatal(brief(changes))
		}
	})
}

func TestWhatIsAddedOneWayIsRemovedTheOther(t *testing.T) {
	places := func(changes []Change, about aspect) (found []string) {
		for _, change := range changes {
			if rules[change.Kind].about == about {
				found = append(found, change.Subject()+"/"+change.Value)
			}
		}
		slices.Sort(found)
		return found
	}
	seen := 0
	rapid.Check(t, func(t *rapid.T) {
		a, _ := difftest.Random(t)
		b, _ := difftest.Random(t)
		added, removed := places(compare(a, b), aboutAddition), places(compare(b, a), aboutRemoval)
		seen += len(added)
		if !slices.Equal(added, removed) {
			t.Fatalf("added %q, but removed %q", added, removed)
		}
	})
	if seen == 0 {
		t.Error("nothing was ever added")
	}
}

func TestEachRandomEditIsCaughtByItsRule(t *testing.T) {
	type place = difftest.Place
	always := func(place) bool { return true }
	for kind, edit := range map[Kind]struct {
		fits func(place) bool
		make func(place)
	}{
		PropertyRemoved: {always,
			func(p place) { *p.In = slices.DeleteFunc(*p.In, func(f *model.Field) bool { return f == p.Field }) }},
		PropertyRenamed:    {always, func(p place) { p.Name = "other" }},
		TypeChanged:        {always, func(p place) { *p.Type.Leaf() = model.Type{Kind: model.KindBoolean} }},
		Deprecated:         {always, func(p place) { p.Deprecated = &model.Deprecation{} }},
		DescriptionChanged: {always, func(p place) { p.Doc = "Now " + p.Doc }},
		InputNowRequired: {func(p place) bool { return p.Settable && !p.Required },
			func(p place) { p.Required = true }},
		NowOutputOnly: {func(p place) bool { return p.Settable }, func(p place) { p.Output = true }},
		NowReplaces: {func(p place) bool { return p.Settable && !p.Replaces },
			func(p place) { p.Immutable = true }},
		DefaultChanged: {func(p place) bool { return p.Settable && !p.Required },
			func(p place) { p.Default = "x" }},
		SecretLost: {func(p place) bool { return p.Secret && !p.Hidden }, func(p place) { p.Secret = false }},
		EnumValueRemoved: {func(p place) bool { return p.Enum != nil },
			func(p place) { p.Enum.Values = p.Enum.Values[:1] }},
	} {
		t.Run(string(kind), rapid.MakeCheck(func(t *rapid.T) {
			after, places := difftest.Random(t)
			places = slices.DeleteFunc(places, func(p place) bool { return !edit.fits(p) })
			if len(places) == 0 {
				t.Skip("no field fits")
			}
			before, p := clone(t, after), places[rapid.IntRange(0, len(places)-1).Draw(t, "place")]
			edit.make(p)
			changes := compare(before, after)
			if len(changes) != 1 || changes[0].Kind != kind || changes[0].Token != p.Token ||
				changes[0].Path != p.Path {
				t.Fatalf("an edit to %s %s gave %q", p.Token, p.Path, brief(changes))
			}
		}))
	}
}
