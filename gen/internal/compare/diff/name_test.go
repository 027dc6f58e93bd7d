package diff

import (
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/model"
)

// spellingsIn returns the spellings of some names and of all that they hold.
func spellingsIn(names []*Name) (all []string) {
	names = slices.Clone(names)
	for i := 0; i < len(names); i++ {
		all = append(all, names[i].Spellings()...)
		for _, held := range names[i].Holds {
			if !slices.Contains(names, held) {
				names = append(names, held)
			}
		}
	}
	return all
}

func TestEveryChangeInAModuleNamesWhatItAffects(t *testing.T) {
	for _, f := range difftest.Fixtures {
		before, after := difftest.NewSample().Package, edited(f.Edit)
		for _, change := range append(compare(before, after), compare(after, before)...) {
			if change.Module == "" {
				continue
			}
			if len(change.Names) == 0 || change.Names[0].Trail()[0].Latest().TypeScript != change.Module {
				t.Fatalf("%s: %s has no name in its module", f.Name, change.ID)
			}
			members := spellingsIn(change.Members())
			for _, token := range change.Also {
				if _, name := model.SplitToken(token); change.Name != "" && !slices.Contains(members, name) {
					t.Errorf("%s: %s lacks the name %s", f.Name, change.ID, name)
				}
			}
		}
	}
}

func TestAChangeHasTheNamesThatItStandsFor(t *testing.T) {
	for _, c := range []struct {
		name       string
		edit       func(*difftest.Sample)
		has, lacks string
	}{
		{"a removed resource has its constants", func(s *difftest.Sample) {
			s.M.Resources, s.M.Functions, s.M.Objects, s.M.Enums = s.M.Resources[2:], s.M.Functions[1:], nil, nil
		}, "BookCoverSoft", "holder"},
		{"a type that stays is not removed with one holder", func(s *difftest.Sample) {
			part := s.M.Object("BookPart")
			part.Fields = part.Fields[:2]
		}, "parts", "colour"},
		{"an immutable field has those inside", func(s *difftest.Sample) {
			s.Field("parts").Immutable = true
		}, "colour", "title"},
		{"a rename has the types that follow it", func(s *difftest.Sample) {
			s.Book.Name, s.Book.Token = "Album", model.Token("acme", "lib", "Album")
			s.M.Resources[1].IAM.Owner, s.M.Functions[0].Resource = s.Book.Token, s.Book.Token
			s.M.Enums[0].Name, s.Field("cover").Type.Name = "AlbumCover", "AlbumCover"
		}, "BookCover", "BookPart"},
		{"a change of type has the type that comes", func(s *difftest.Sample) {
			s.M.Objects = append(s.M.Objects, &model.Object{Name: "BookTitle"})
			s.Field("title").Type = model.Type{Kind: model.KindObject, Name: "BookTitle"}
		}, "BookTitle", "BookPart"},
	} {
		change := compare(difftest.NewSample().Package, edited(c.edit))[0]
		if names := spellingsIn(change.Names); !slices.Contains(names, c.has) || slices.Contains(names, c.lacks) {
			t.Errorf("%s: %s has %v", c.name, change.ID, names)
		}
	}
}
