package message_test

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
	"github.com/discogen/discogen/gen/internal/infer/message"
)

func TestAJobIsNoOperation(t *testing.T) {
	status := func(values ...string) *api.Field {
		schema := &api.Schema{Kind: api.String}
		for _, value := range values {
			schema.Enum = append(schema.Enum, api.EnumValue{Value: value})
		}
		return infertest.Holding("status", schema)
	}
	for schema, want := range map[*api.Schema]string{
		infertest.Object("Work", "name", "done:bool", "error"):                     "{done [true]}",
		infertest.Object("ZoneOperation", "id", status("PENDING", "BUSY", "DONE")): "{status [DONE]}",
		infertest.Object("Change", "id", status("pending", "done")):                "{status [done]}",
		infertest.Object("Job", "id", status("PENDING", "BUSY", "DONE")):           "none",
		infertest.Object("Chore", "name", "done:bool"):                             "none",
	} {
		var got any = "none"
		if wait := message.Operation(schema); wait != nil {
			got = wait.Done
		}
		infertest.Equal(t, schema.Name, got, want)
	}
}

func TestAPageWithSeveralListsHasToTellWhich(t *testing.T) {
	barn, warning := infertest.Object("Barn", "name"), infertest.Object("Warning", "text")
	page := infertest.Object("Page", infertest.Holding("barns", infertest.ListOf(barn)),
		infertest.Holding("alerts", infertest.ListOf(warning)))
	infertest.Equal(t, "by the item's schema", message.Items(page, barn).Name, "barns")
	infertest.Equal(t, "without it", message.Items(page, nil), "<nil>")
}
