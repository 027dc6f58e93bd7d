package server_test

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestTheAnswerToAnUpdateThatIsSentAgainCounts(t *testing.T) {
	module := openAPICase("id-that-moves")
	module.Resource("Essay").Lifecycle.Updates[0].Style = model.Masked
	const patch = `PATCH essays/spring {"title":"Summer"} => `
	newStack(t, module).resource("Essay").withID("essays/spring").refresh(`GET essays/spring => `+spring).
		up(`{"title":"Summer"}`, `GET essays/spring => `+spring,
			patch+`400 {"error":{"message":"oneof field 'cover' is already set."}}`, patch+summer,
			`GET essays/spring => 404`, `GET essays/summer => `+summer)
}
