package rule

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

func TestWhatAFieldsNameSaysOfUpdates(t *testing.T) {
	text, number := &api.Schema{Kind: api.String}, &api.Schema{Kind: api.Integer}
	for _, c := range []struct {
		name   string
		schema *api.Schema
		doc    string
		want   string
	}{
		{"nodeCount", number, "", "kept default"},
		{"maxNodeCount", number, "", "default"},
		{"retentionDays", number, "A week by default.", "kept default"},
		{"retentionDays", number, "None are kept without it.", "default"},
		{"timeZone", text, "", "default"},
		{"description", text, "", ""},
		{"displayName", text, "Defaults to the id.", "default"},
		{"enabled", &api.Schema{Kind: api.Boolean}, "", ""},
		{"latestReadyRevision", text, "", "default changes"},
		{"updated_at", text, "", "default changes"},
		{"createTime", text, "", "default"},
	} {
		f, name, doc := &api.Field{Name: c.name, Schema: c.schema}, naming.NewSpeller(nil,
			nil).Split(c.name), prose.Text{Doc: c.doc}
		var got []string
		if IsCapacity(f, name) || IsRetention(f, name, doc) {
			got = append(got, "kept")
		}
		if HasServerDefault(f, name, doc) {
			got = append(got, "default")
		}
		if ChangesWithAnyUpdate(name) {
			got = append(got, "changes")
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
