package pulumi

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

// As in many providers, the input and the output have types of their own.
const sample = `{
  "name": "acme", "version": "v1.0.0", "meta": {"moduleFormat": "(.*)(?:/[^/]*)"},
  "provider": {"inputProperties": {"token": {"type": "string", "secret": true}}},
  "resources": {
    "acme:s3/acl:Acl": {},
    "acme:s3/bucket:Bucket": {
      "description": "A bucket. {{% examples %}}one{{% /examples %}}",
      "inputProperties": {
        "rules": {"type": "array", "items": {"$ref": "#/types/acme:s3%2FRule:Rule"}},
        "tier": {"oneOf": [{"type": "string"}, {"$ref": "#/types/acme:s3/Tier:Tier"}]},
        "zone": {"type": "string", "default": "a"}
      },
      "requiredInputs": [],
      "properties": {
        "rules": {"type": "array", "items": {"$ref": "#/types/acme:s3/RuleResponse:RuleResponse"}},
        "owner": {"$ref": "/aws/v6.0.0/schema.json#/resources/aws:iam%2Frole:Role"},
        "zone": {"type": "string"}
      },
      "required": ["zone"]
    }
  },
  "functions": {
    "acme:s3/getAcl:getAcl": {"outputs": {"type": "integer"}}
  },
  "types": {
    "acme:s3/Rule:Rule": {"type": "object",
      "properties": {"age": {"type": "number"}, "id": {"type": "string"}}, "required": ["id"]},
    "acme:s3/RuleResponse:RuleResponse": {"type": "object",
      "properties": {"age": {"type": "number"}, "id": {"type": "string"}}, "required": ["age"]},
    "acme:s3/Tier:Tier": {"type": "string", "enum": [{"value": "HOT"}, {"value": "COLD"}]}
  }
}`

func TestSchemas(t *testing.T) {
	for _, c := range []struct{ find, replace, want string }{
		{`"acme"`, `"acme"`, ""},
		{`v6.0.0`, `v6.1.0`, ""},
		{`"age": {"type": "number"}, `, ``, "breaking property-removed:s3.Bucket.rules.age"},
		{`, "required": ["id"]`, ``, "additive input-now-optional:s3.Bucket.rules.id"},
		{`, "required": ["age"]`, ``, "breaking output-now-optional:s3.Bucket.rules.age"},
		{`"required": ["age"]`, `"required": ["age", "id"]`, "additive output-now-present:s3.Bucket.rules.id"},
		{`"requiredInputs": []`, `"requiredInputs": ["tier"]`, "breaking input-now-required:s3.Bucket.tier"},
		{`"required": ["zone"]`, `"required": []`, "breaking output-now-optional:s3.Bucket.zone"},
		{`"rules": {"type": "array", "items": {"$ref": "#/types/acme:s3%2FRule:Rule"}},`,
			``, "breaking now-output-only:s3.Bucket.rules"},
		{`"default": "a"`, `"default": "a", "willReplaceOnChanges": true`, "breaking now-replaces:s3.Bucket.zone"},
		{`"default": "a"`, `"default": "b"`, "behaviour default-changed:s3.Bucket.zone"},
		{`, {"value": "COLD"}`, ``, "breaking enum-value-removed:s3.Bucket.tier/COLD"},
		{`{"oneOf": [{"type": "string"}, {"$ref": "#/types/acme:s3/Tier:Tier"}]}`,
			`{"$ref": "#/types/acme:s3/Tier:Tier"}`,
			"breaking enum-closed:s3.Bucket.tier"},
		{`, "secret": true`, ``, "behaviour secret-lost:Provider.token"},
		{`"acme:s3/acl:Acl": {}`, `"acme:s3/acl:Acl": {}, "acme:s3/x:AclIamPolicy": {}`,
			"additive resource-added:s3.AclIamPolicy"},
		{`"acme:s3/getAcl:getAcl": {`, `"pulumi:providers:acme/login": {}, "acme:s3/getAcl:getAcl": {`,
			"additive function-added:Provider.login"},
		{`"integer"`, `"string"`, "breaking type-changed:s3.getAcl.result"},
		{`}}one{{`, `}}two{{`, "docs example-changed:s3.Bucket/examples"},
		{`"acme:s3/acl:Acl": {}`, `"acme:iam/grant:Grant": {"aliases": [{"type": "acme:s3/acl:Acl"}]}`,
			"breaking resource-renamed:s3.Acl"},
		{`"acme:s3/acl:Acl": {}`,
			`"acme:s3/acl:Acl": {"deprecationMessage": "No."}, "acme:s3/grant:Grant": {"aliases": ["acme:s3/acl:Acl"]}`,
			"deprecation resource-renamed:s3.Acl"},
		{`"acme:s3/acl:Acl": {}`, `"acme:s3/acl:Acl": {}, "acme:s3/grant:Grant": {"aliases": ["acme:s3/acl:Acl"]}`,
			"additive resource-added:s3.Grant"},
		{`"acme:s3/acl:Acl": {}`, `"acme:s3/acl:Acl": {"deprecationMessage": "No."},
			"acme:s3/grant:Grant": {"aliases": ["acme:s3/acl:Acl"],
				"inputProperties": {"to": {}}, "requiredInputs": ["to"]}`,
			"deprecation deprecated:s3.Acl; additive resource-added:s3.Grant"},
	} {
		before, err := Read("schema.json", []byte(sample))
		if err != nil {
			t.Fatal(err)
		}
		after, err := Read("schema.json", []byte(strings.ReplaceAll(sample, c.find, c.replace)))
		if err != nil || !strings.Contains(sample, c.find) {
			t.Fatalf("%s: cannot make the edit: %v", c.find, err)
		}
		FollowAliases(before, after)
		var got []string
		for _, change := range diff.Compare(&projection.Release{Package: before}, &projection.Release{Package: after}) {
			got = append(got, change.Severity.String()+" "+change.ID)
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s to %s: got %q, want %q", c.find, c.replace, got, c.want)
		}
	}
}

func TestBadSchemas(t *testing.T) {
	for schema, want := range map[string]string{
		"{\n\"name\": []}": "schema.json:2:9: a JSON array cannot stand here",
		`{"name": "a", "types": ` + strings.Repeat(`{"a":`, 20_000): "nested deeper than",
		`{"resources": {}}`:                             "has no name",
		`{"name": "a", "resources": {"Bucket": {}}}`:    `"Bucket" is not a Pulumi token`,
		`{"name": "a", "meta": {"moduleFormat": "(("}}`: "meta.moduleFormat",
	} {
		if _, err := Read("schema.json", []byte(schema)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", schema, err, want)
		}
	}
}
