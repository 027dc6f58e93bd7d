package facts_test

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

var barn = infertest.Object("Barn",
	"createTime", "etag", "height Output only. How high.", "size Required. Immutable. How large.",
	"fingerprint Of its certificate.")

func TestWhatConventionsSayHoldsOnlyAtTheTop(t *testing.T) {
	methods := infertest.Barns(barn)
	created := infertest.Document(t, "", methods...).Field(barn.Field("createTime"))
	infertest.Equal(t, "at the top", created.InResource(methods[0], true).Output, "{true bookkeeping}")
	infertest.Equal(t, "within", created.InResource(methods[0], false).Output, "{false }")
	created = infertest.Document(t, "conventions: rest").Field(barn.Field("createTime"))
	infertest.Equal(t, "under other conventions", created.InResource(methods[0], true).Output, "{false }")
}

func TestALaterOverrideWinsAndIsTheReason(t *testing.T) {
	methods := infertest.Barns(barn)
	doc := infertest.Document(t, `resources:
  Barn:
    fields:
      "*": {required: false, secret: true}
      size: {secret: false}`)
	verdicts := doc.Field(barn.Field("size")).InResource(methods[0], true)
	for given := range override.MatchField(fieldRules(doc), "size") {
		verdicts = verdicts.With(given)
	}
	infertest.Equal(t, "required, secret and immutable",
		[]facts.Verdict{verdicts.Required, verdicts.Secret, verdicts.Immutable},
		"[{false o.yaml:4} {false o.yaml:5} {true immutable-mark}]")
}

func fieldRules(doc *facts.Document) []yamlfile.Map[override.Field] {
	return []yamlfile.Map[override.Field]{doc.Overrides.Files[0].Resources[0].Value.Fields}
}

func TestIDsAndCallsGoByStatementsAndOverrides(t *testing.T) {
	for fields, want := range map[string]string{
		"{}": "[etag:etag height:output]",
		"{height: {output: false}, createTime: {output: true}}":      "[createTime:output etag:etag]",
		"{etag: {etag: false, output: true}, height: {etag: false}}": "[etag:output height:output]",
		"{etag: {output: false}, fingerprint: {etag: true}}": "[fingerprint:output fingerprint:etag " +
			"height:output]",
	} {
		doc := infertest.Document(t, "resources: {Barn: {fields: "+fields+"}}")
		resource := doc.Resource(infertest.Barns(barn)[0], fieldRules(doc))
		var got []string
		for _, f := range barn.Fields {
			if resource.IsStatedOutput(f) {
				got = append(got, f.Name+":output")
			}
			if resource.IsEtag(f.Name, f) {
				got = append(got, f.Name+":etag")
			}
		}
		infertest.Equal(t, fields, got, want)
	}
}
