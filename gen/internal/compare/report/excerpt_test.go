package report

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// excerpts returns by id the text that each change of an edit links to, when no SDK shows any.
func excerpts(edit func(*difftest.Sample)) ([]diff.Change, map[string]string) {
	before, after := difftest.NewSample(), difftest.NewSample()
	edit(after)
	changes := diff.Compare(&projection.Release{Package: before.Package}, &projection.Release{Package: after.Package})
	set, texts := NewFileSet(changes), map[string]string{}
	set.AddExcerpt(before.M, after.M)
	for _, file := range set.Files() {
		for _, link := range file.Links {
			texts[link.Change.ID] = file.Parts[link.Part].Text
		}
	}
	return changes, texts
}

func TestEveryChangeOfBehaviourInAModuleHasAnExcerpt(t *testing.T) {
	tried := 0
	for _, f := range difftest.Fixtures {
		changes, texts := excerpts(f.Edit)
		for _, change := range changes {
			if change.Severity == diff.Behaviour && change.Module != "" {
				if tried++; texts[change.ID] == "" {
					t.Errorf("%s: %s has none", f.Name, change.ID)
				}
			}
		}
	}
	if tried == 0 {
		t.Error("no fixture changes behaviour")
	}
}

func TestAnExcerptHoldsOnlyItsSubject(t *testing.T) {
	_, texts := excerpts(func(s *difftest.Sample) {
		s.Field("title").Secret, s.Book.Lifecycle.Create.Verb = true, "PUT"
	})
	for id, want := range map[string][2]string{
		"secret-gained:lib.Book.title": {"secret=true", "verb=PUT"},
		"call-changed:lib.Book/create": {"verb=PUT", "secret=true"},
	} {
		if text := texts[id]; !strings.Contains(text, want[0]) || strings.Contains(text, want[1]) {
			t.Errorf("%s shows %q", id, text)
		}
	}
}
