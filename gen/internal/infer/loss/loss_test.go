package loss_test

import (
	"fmt"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer/calls"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
	"github.com/discogen/discogen/gen/internal/infer/loss"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

func TestAParentInheritsWhatItsChildWouldLose(t *testing.T) {
	const barns, tables = "v1/barns/{barn}", "v1/barns/{barn}/tables/{table}"
	for overrides, want := range map[string]string{
		"": "{true PREVENT child-holds-data child-is-protected} {true PREVENT store-name database}",
		"resources: {tables: {holdsData: false}}": "{false   } {false  o.yaml:1 o.yaml:1}",
	} {
		doc := infertest.Document(t, overrides,
			infertest.Method("barns.delete", "DELETE "+barns, nil, nil),
			infertest.Method("tables.delete", "DELETE "+tables, nil, nil))
		set := func(key, noun string) *calls.Set {
			s := &classify.Subject{Doc: doc, Key: key, Collection: key, Noun: naming.Words{noun}}
			s.Overrides = doc.Overrides.Resource(key, "")
			life := model.Lifecycle{Delete: &model.Call{Method: "farm." + key + ".delete"}}
			return &calls.Set{Subject: s, Item: infertest.Object("Item", "name"), Resource: &calls.Resource{Life: life}}
		}
		parent, child := set("barns", "barn"), set("tables", "table")
		verdicts := loss.Judge(doc, []*calls.Set{parent, child})
		infertest.Equal(t, overrides, fmt.Sprint(verdicts[parent], verdicts[child]), want)
	}
}
