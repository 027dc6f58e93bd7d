package discovery

import (
	"strings"
	"testing"

	discovery "google.golang.org/api/discovery/v1"

	"github.com/discogen/discogen/gen/internal/api"
)

const head = `{"name": "shop", "version": "v1", "rootUrl": "https://shop.example.invalid/"`

func TestResourceNamesAreSpeltOut(t *testing.T) {
	for _, c := range []struct{ path, flat, pattern, want string }{
		{"b/{bucket}", "", "", "b/{bucket}"},
		{"v1/{+x}", "v1/shops/{shopsId}", "^shops/[^/]+$", "v1/shops/{shopsId}"},
		{"v1/{+x}:run", "v1/files/{filesId}:run", "^files/.*$", "v1/files/{+filesId}:run"},
		{"sets/{+x}/tables", "sets/{setsId}/tables", "^[^/]+$", "sets/{x}/tables"},
		{"v1/{+x}/{docId}", "v1/dbs/{dbsId}/{dbsId1}", "^dbs/[^/]+$", "v1/dbs/{dbsId}/{docId}"},
	} {
		method := &discovery.RestMethod{Path: c.path, FlatPath: c.flat, Parameters: map[string]discovery.JsonSchema{
			"x": {Pattern: c.pattern},
		}}
		if got, _ := spellOut(method); got != c.want {
			t.Errorf("%s is spelt %s, want %s", c.path, got, c.want)
		}
	}
}

func TestOdditiesAreRead(t *testing.T) {
	a, err := Read("shop.json", []byte("\ufeff"+head+`, "version_module": "True", "schemas": {
		"Nest": {"type": "array", "items": {"$ref": "Nest"}},
		"Alias": {"$ref": "Text"}, "Text": {"type": "string"}}}`))
	if err != nil {
		t.Fatal(err)
	}
	if nest := a.Schemas["Nest"]; nest.Leaf().Kind != api.Any {
		t.Errorf("a list of itself ends in %v", nest.Leaf().Kind)
	}
	if kind := a.Schemas["Alias"].Kind; kind != api.String {
		t.Errorf("a reference to a string is of kind %v", kind)
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	deep := strings.Repeat(`{"type": "array", "items": `, 100) + "{}" + strings.Repeat("}", 100)
	for _, row := range [][2]string{
		{"", "shop.json: the file is empty"},
		{head + ",\n \"schemas\": {", "shop.json:2:13: the JSON ends early"},
		{head + ",\n \"schemas\": {,}}", "shop.json:2:14: not valid JSON"},
		{head + ",\n \"schemas\": [1]}", "shop.json:2:13: a JSON array cannot stand here"},
		{`{"kind": "discovery#list"}`, `its kind is "discovery#list"`},
		{`{"dependencies": {}}`, "it has no name or no version"},
		{strings.Repeat(`{"a":`, 200000), "shop.json:1:50001: nested deeper than JSON's limit"},

		{
			head + `, "schemas": {"A": {"properties": {"b/c": {"$ref": "Gone"}}}}}`,
			`/schemas/A/properties/b~1c: refers to the schema "Gone"`,
		},
		{
			head + `, "methods": {"get": {"httpMethod": "GET."}}}`,
			`/methods/get/httpMethod: "GET." is none of GET, POST`,
		},
		{
			head + `, "methods": {"get": {"httpMethod": "get", "parameters": {"a": {"location": "pth"}}}}}`,
			`/methods/get/parameters/a: the location "pth"`,
		},
		{
			`{"version": "v1", "name": "` + strings.Repeat("a", 300) + `"}`,
			"its name or version is longer than the limit",
		},
		{head + `, "schemas": {"A": {"$ref": "A"}}}`, "leads back to itself"},
		{head + `, "schemas": {"A": {"type": "text"}}}`, `/schemas/A: unknown type "text"`},
		{head + `, "schemas": {"A": ` + deep + `}}`, "deeper than the limit of 64"},
		{head + `, "schemas": {"` + strings.Repeat("A", 300) + `": {}}}`, "longer than the limit of 255"},
	} {
		source, want := row[0], row[1]
		if _, err := Read("shop.json", []byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.90q gives %.200v, want %q", source, err, want)
		}
	}
}
