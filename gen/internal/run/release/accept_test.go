package release

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/gen/internal/compare/baseline"
	"github.com/discogen/discogen/gen/internal/compare/diff"
)

func TestLetterCaseCountsOnlyWhereItTellsChangesApart(t *testing.T) {
	changes := []diff.Change{{ID: "a:b"}, {ID: "a:d"}, {ID: "a:D"}}
	unused := markAccepted(changes, []baseline.Acceptance{
		{ID: "A:b", Reason: "Fine."}, {ID: "a:c", Reason: "Gone."}, {ID: "a:D", Reason: "Exact."},
	})
	want := []diff.Change{
		{ID: "a:b", Accepted: true, Reason: "Fine."}, {ID: "a:d"}, {ID: "a:D", Accepted: true, Reason: "Exact."},
	}
	if !cmp.Equal(changes, want) || len(unused) != 1 || unused[0].ID != "a:c" {
		t.Errorf("got %+v, with %+v unused", changes, unused)
	}
}
