package diff

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

func brief(changes []Change) string {
	lines := make([]string, len(changes))
	for i, change := range changes {
		lines[i] = change.Severity.String() + " " + change.ID
	}
	return strings.Join(lines, "; ")
}

func compare(before, after *model.Package) []Change {
	return Compare(&projection.Release{Package: before}, &projection.Release{Package: after})
}

func edited(edit func(*difftest.Sample)) *model.Package {
	sample := difftest.NewSample()
	edit(sample)
	return sample.Sorted()
}

func fixture(t *testing.T, name string) []Change {
	t.Helper()
	at := slices.IndexFunc(difftest.Fixtures, func(f difftest.Fixture) bool { return f.Name == name })
	return compare(difftest.NewSample().Package, edited(difftest.Fixtures[at].Edit))
}

func TestFixtures(t *testing.T) {
	for _, f := range difftest.Fixtures {
		t.Run(f.Name, func(t *testing.T) {
			before, after := difftest.NewSample().Package, edited(f.Edit)
			if got := brief(compare(before, after)); got != f.Forward {
				t.Errorf("forward: got %q, want %q", got, f.Forward)
			}
			if got := brief(compare(after, before)); got != f.Backward {
				t.Errorf("backward: got %q, want %q", got, f.Backward)
			}
			if got := brief(compare(after, edited(f.Edit))); got != "" {
				t.Errorf("against itself: %s", got)
			}
		})
	}
}

func TestWhatAChangeCarries(t *testing.T) {
	summary := func(c Change) any { return c.Summary }
	for _, c := range []struct {
		fixture string
		part    func(Change) any
		want    any
	}{
		{"resource with its IAM, lookup and types", func(c Change) any { return c.Also },
			[]string{"acme:lib/bookIamPolicy:BookIamPolicy", "acme:lib/getBook:getBook"}},
		{"field behind a map and recursion", func(c Change) any { return c.Symbols },
			Symbols{"lib.BookPartArgs.colour", "types.input.lib.BookPart.colour", "lib.BookPartArgs.Colour"}},
		{"input's enum value", func(c Change) any { return c.Symbols },
			Symbols{"lib.BookCover.SOFT", "lib.BookCover.Soft", "lib.BookCoverSoft"}},
		{"function", func(c Change) any { return c.Symbols }, Symbols{"lib.get_hours", "lib.getHours", "lib.GetHours"}},
		{"argument of a delete", summary, "has a call to delete that now has arg={kind=const query=force const=true}"},
		{"server of one call", summary,
			"has a call to read that now goes to the server https://b.example.invalid/, " +
				"not https://lib.example.invalid/"},
		{"mask depth", summary, "has a call to update that now has maskDepth=1"},
		{"gone", summary, `now has gone.wire=state, and now has gone.values=["LOST"]`},
		{"credential", summary, "now authenticates with apiKey in the query parameter key, not with nothing"},
		{"deletion policy", summary,
			"has the default deletion policy PREVENT, not DELETE: removing it from a program now fails"},
		{"value's prose", summary, "has a new description of its value SOFT"},
		{"deprecated value", summary, "value HARD is deprecated"},
		{"stripped", func(c Change) any { return c.Details }, []string{"Book.isbn: immutable", "Book.title: required"}},
		{"prose", func(c Change) any { return c.Words },
			[]Span{{"same", "Who"}, {"removed", "wrote"}, {"added", "penned"}, {"same", "the book."}}},
	} {
		if difference := cmp.Diff(c.want, c.part(fixture(t, c.fixture)[0])); difference != "" {
			t.Errorf("%s (-want +got):\n%s", c.fixture, difference)
		}
	}
}

func TestWordDiffPassesOverWordsThatWereOnlyJoined(t *testing.T) {
	got := wordDiff("Name of the disk, set by the client.", "Name of thedisk, set by the server.")
	want := []Span{{"same", "Name of thedisk, set by the"}, {"removed", "client."}, {"added", "server."}}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Error(difference)
	}
}

func TestAVeryLongDescriptionHasNoWordDiff(t *testing.T) {
	for length, want := range map[int]bool{maxWords: true, maxWords + 1: false} {
		changes := compare(difftest.NewSample().Package,
			edited(func(s *difftest.Sample) { s.Book.Doc = strings.Repeat("word ", length) }))
		if len(changes) != 1 || (changes[0].Words != nil) != want {
			t.Errorf("%d words: got %.200v", length, changes)
		}
	}
}

func TestAListsItemsAreNoEnumValue(t *testing.T) {
	listing := func(doc string) *model.Package {
		return edited(func(s *difftest.Sample) {
			items := s.M.Function("getHours").Results[0]
			items.Role, items.Doc = model.RoleItems, doc
		})
	}
	changes := compare(listing("Old."), listing("New."))
	if len(changes) != 1 || changes[0].Summary != "has a new description of its list of items" {
		t.Errorf("got %+v", changes)
	}
}

func TestAFieldThatTheProviderSupplies(t *testing.T) {
	generated := func(edit func(*model.Field)) *model.Package {
		return edited(func(s *difftest.Sample) {
			f := s.Field("title")
			f.AutoName, f.Pattern = &model.AutoName{MaxLength: 20}, "[a-z]+"
			edit(f)
		})
	}
	for want, edit := range map[string]func(*model.Field){
		"behaviour constraint-changed:lib.Book.title":        func(f *model.Field) { f.Pattern = "" },
		"behaviour constraint-changed:lib.Book.title/length": func(f *model.Field) { f.AutoName.MaxLength = 0 },
		"behaviour handling-changed:lib.Book.title/required": func(f *model.Field) { f.Required = false },
	} {
		before, after := generated(func(*model.Field) {}), generated(edit)
		forward, backward := brief(compare(before, after)), brief(compare(after, before))
		if forward != want || backward != want {
			t.Errorf("got %q and then %q, want %q", forward, backward, want)
		}
	}
}

func TestATypeThatManyPathsReachIsComparedOnce(t *testing.T) {
	const levels = 64
	after := difftest.Doubling(levels)
	after.Modules[0].Objects[levels-1].Fields[0].Secret = true
	want := "behaviour secret-gained:lib.Book." + strings.Repeat("left.", levels) + "left"
	if got := brief(compare(difftest.Doubling(levels), after)); got != want {
		t.Errorf("got %.500s", got)
	}
}

func TestNextVersion(t *testing.T) {
	for version, want := range map[string][4]string{
		"1.2.3":         {"2.0.0", "1.3.0", "1.2.4", "1.2.3"},
		"0.2.3":         {"0.3.0", "0.2.4", "0.2.4", "0.2.3"},
		"2.0.0-alpha.1": {"2.0.0", "2.0.0", "2.0.0", "2.0.0-alpha.1"},
		"1.3.0-rc.1":    {"2.0.0", "1.3.0", "1.3.0", "1.3.0-rc.1"},
		"soon":          {},
	} {
		for i, bump := range []string{"major", "minor", "patch", "none"} {
			if got := NextVersion(version, bump); got != want[i] {
				t.Errorf("%s after %s: got %q, want %q", bump, version, got, want[i])
			}
		}
	}
}

func TestCauses(t *testing.T) {
	same := func(*difftest.Sample) {}
	immutable := func(reason model.Reason) func(*difftest.Sample) {
		return func(s *difftest.Sample) {
			s.Field("author").Immutable, s.Field("author").Why = true, &model.Why{Immutable: reason}
		}
	}
	removed := func(s *difftest.Sample) { s.Book.Fields = s.Book.Fields[1:] }
	release := func(edit func(*difftest.Sample), document, overrides string) *projection.Release {
		origins := map[string]projection.Origin{"lib": {Document: document, Overrides: overrides}}
		return &projection.Release{Package: edited(edit), Origins: origins}
	}
	for name, c := range map[string]struct {
		control, after *projection.Release
		want           Cause
	}{
		"new document": {
			release(same, "d1", "o1"), release(immutable("mark"), "d2", "o1"), ByAPI,
		},
		"new document and overrides": {release(same, "d1", "o2"), release(removed, "d2", "o2"), ByAPI},
		"same inputs":                {release(removed, "d1", "o1"), release(removed, "d1", "o1"), ByDiscogen},
		"new rule, other override": {release(immutable("mark"), "d1", "o2"),
			release(immutable("mark"), "d2", "o2"), ByDiscogen},
		"override": {release(immutable("a.yaml:3"), "d1", "o2"),
			release(immutable("a.yaml:3"), "d2", "o2"), ByOverride},
		"override that leaves no why": {release(removed, "d1", "o2"), release(removed, "d1", "o2"), ByOverride},
		"old document is gone":        {release(removed, "d2", "o1"), release(removed, "d2", "o1"), ByAPI},
	} {
		changes := Explain(release(same, "d1", "o1"), c.control, c.after)
		if len(changes) != 1 || changes[0].Cause != c.want {
			t.Errorf("%s: got %+v, want one change by %s", name, changes, c.want)
		}
	}
}
