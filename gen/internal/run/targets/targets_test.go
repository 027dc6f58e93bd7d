package targets

import (
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/run/config"
)

func TestTheConfigKnowsEveryTarget(t *testing.T) {
	if !slices.Equal(Names(), config.Targets()) {
		t.Errorf("the table has %v, and the config takes %v", Names(), config.Targets())
	}
}
