package reference

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestANoticeDoesNotRepeatTheDoc(t *testing.T) {
	const doc = "The size. Deprecated: Set the tier."
	for deprecation, want := range map[*model.Deprecation]bool{
		nil:                         false,
		{Message: "Set the tier."}:  false,
		{}:                          true,
		{Message: "It is ignored."}: true,
		{Message: "Set the tier.", Replacement: "tier"}: true,
	} {
		if got := NeedsNotice(deprecation, doc); got != want {
			t.Errorf("%+v: got %t", deprecation, got)
		}
	}
}
