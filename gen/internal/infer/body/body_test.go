package body_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
)

// bodyOf returns the body of a barn that is created with one schema and read with another.
func bodyOf(t *testing.T, request, answer *api.Schema) (*body.Body, *facts.Document) {
	t.Helper()
	methods := infertest.Barns(answer)
	methods[0].Request = request
	doc := infertest.Document(t, "", methods...)
	return infertest.Must(body.Of(classify.Methods(doc, nil).Subjects[0])), doc
}

func TestWhatIsWrittenAndWhatIsReadMakeOneSchema(t *testing.T) {
	stored := infertest.Object("Barn", "name", "height:int",
		infertest.Holding("owner", infertest.Object("Person", "email")))
	b, doc := bodyOf(t, infertest.Object("NewBarn", "name", "owner", "pin", "requestId"), stored)
	var got []string
	for _, f := range b.Schema.Fields {
		got = append(got, fmt.Sprint(doc.Field(f).Name, " ", f.WriteOnly, f.ReadOnly))
	}
	infertest.Equal(t, "write-only and read-only", strings.Join(got, ", "),
		"height false true, name false false, owner true false, ownerDetails false true, pin true false")
	infertest.Equal(t, "outputs", b.Outputs, "map[height:not-in-create]")
	infertest.Equal(t, "beside it", b.Written.Beside[0].Name, "requestId")
	infertest.Equal(t, "the document's own field is read-only", stored.Field("height").ReadOnly, "false")
}

func TestARequestMayWrapTheResource(t *testing.T) {
	barn := infertest.Object("Barn", "name")
	b, _ := bodyOf(t, infertest.Object("CreateBarnRequest", infertest.Holding("barn", barn), "barnId"), barn)
	infertest.Equal(t, "payload", []any{b.Schema == barn, b.Written.At, b.Written.Beside[0].Name}, "[true barn barnId]")
}

func TestWhatIsTakenOverNeedsSomethingToSet(t *testing.T) {
	methods := infertest.Barns(infertest.Object("Barn", "name", "etag", "height Output only."))[1:]
	for overrides, want := range map[string]string{
		"": "it has no field that a program could set",
		"resources: {Barn: {fields: {height: {output: false}}}}": "<nil>",
	} {
		_, err := body.Of(classify.Methods(infertest.Document(t, overrides, methods...), nil).Subjects[0])
		infertest.Equal(t, overrides, err, want)
	}
}
