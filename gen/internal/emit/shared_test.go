package emit

import (
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestAValueIsSharedByModuleAndNameUntilItIsForgotten(t *testing.T) {
	var shared Shared
	one, other, computed := &model.Module{}, &model.Module{}, 0
	ask := func(s *Shared, m *model.Module, name string) int {
		return Share(s, m, name, func() int { computed++; return computed })
	}
	got := []int{ask(&shared, one, "a"), ask(&shared, one, "b"), ask(&shared, other, "a"), ask(&shared, one, "a")}
	shared.Forget(one)
	got = append(got, ask(&shared, one, "a"), ask(&shared, other, "a"), ask(nil, other, "a"))
	if want := []int{1, 2, 3, 1, 4, 3, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
