package openapi

import (
	"os"
	"strings"
	"testing"
)

func TestReferencesIntoOtherFiles(t *testing.T) {
	a, err := readFiles(t, false,
		"api.yaml", head+"paths: {/pets: {$ref: paths/pets.yaml}}\ncomponents: {schemas: {Id: {type: integer}}}",
		"paths/pets.yaml", "get: {responses: {200: {$ref: '../shared%20parts.json#/ok'}}}",
		"shared parts.json", `{"ok": {"content": {"application/json": {"schema": {"$ref": "Pet.yaml"}}}}}`,
		"Pet.yaml", "properties: {id: {$ref: 'api.yaml#/components/schemas/Id'}, owner: {$ref: Owner.yaml}}",
		"Owner.yaml", "properties: {pet: {$ref: ./Pet.yaml}, odd: {type: odd}}")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "answer", answer(a), "Pet{id:integer owner:Owner{odd:any pet:^Pet}}")
	expect(t, "gap", a.Gaps[0].Pointer, "Owner.yaml#/properties/odd/type")
}

func TestFaults(t *testing.T) {
	const at = "/paths/~1thing/get/responses/200/content/application~1json/schema"
	viaA := thing("{$ref: a.yaml}", "")
	for _, c := range []struct {
		files []string
		want  string
	}{
		{[]string{"api.yaml", thing(ref("Cats"), components)},
			`api.yaml:4:80: ` + at + `: cannot follow the reference "#/components/schemas/Cats": ` +
				`api.yaml#/components/schemas has no "Cats"; did you mean "Cat"?`},
		{[]string{"api.yaml", viaA, "a.yaml", "properties: {b: {$ref: b.yaml}}"},
			`a.yaml:1:18: /properties/b: cannot follow the reference "b.yaml": open b.yaml`},
		{[]string{"api.yaml", viaA, "a.yaml", "$ref: b.yaml", "b.yaml", "$ref: a.yaml"},
			"a cycle and never reach a definition: a.yaml# -> b.yaml# -> a.yaml#"},
		{[]string{"api.yaml", viaA, "a.yaml", "allOf: [{$ref: b.yaml}]", "b.yaml", "allOf: [{$ref: a.yaml}]"},
			"a.yaml:1:1: /: this schema includes itself"},
		{[]string{"api.yaml", head + "paths: {/a: {$ref: a.yaml}}", "a.yaml", "$ref: 'api.yaml#/paths/~1a'"},
			"api.yaml:4:14: /paths/~1a: these references form a cycle"},
		{[]string{"api.yaml", thing("{$ref: '#"+at+"'}", "")}, "schema: these references form a cycle"},
		{[]string{"in/api.yaml", thing("{$ref: ../a.yaml}", ""), "a.yaml", "type: string"},
			"it leads outside the document's folder; if you trust"},
		{[]string{"api.yaml", thing("{$ref: 'https://example.invalid/a.yaml'}", "")},
			"it leads to a URL; if you trust"},
		{[]string{"api.yaml", thing("{$ref: 'file:///a.yaml'}", "")}, "only paths and http or https URLs"},
		{[]string{"api.yaml", viaA, "a.yaml", "a: b\nc: d: e"}, `"a.yaml": a.yaml:2:5: `},
		{[]string{"api.yaml", head + "openapi: 3.0.0"}, `api.yaml:4:1: "openapi" is already set on line 1`},
		{[]string{"api.json", "{\n\t\"openapi\": \"3.0.0\"\n\t\"paths\": {}}"}, "api.json:3:2: not valid JSON"},
		{[]string{"api.yaml", "openapi: 4.0.0"}, "api.yaml:1:10: /openapi: this is OpenAPI 4.0.0"},
		{[]string{"api.yaml", head}, "has no paths"},
	} {
		if _, err := readFiles(t, false, c.files...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got the error %v\nwant one with %s", err, c.want)
		}
	}
}

func TestOutsideReferencesCanBeAllowed(t *testing.T) {
	document := thing("{$ref: link.yaml}", "")
	a, err := readFiles(t, true, "in/api.yaml", thing("{$ref: ../a.yaml}", ""), "a.yaml", "type: string")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "answer", answer(a), "string")

	if err := os.Symlink("../a.yaml", "in/link.yaml"); err != nil {
		t.Skip(err)
	}
	_, err = Read("in/api.yaml", []byte(document), Options{Load: os.ReadFile})
	if err == nil || !strings.Contains(err.Error(), "outside") {
		t.Errorf("a link out of the folder gave %v", err)
	}
}

func TestADownloadedDocumentNamesNoLocalFile(t *testing.T) {
	var asked []string
	load := func(location string) ([]byte, error) {
		asked = append(asked, location)
		return []byte("type: string"), nil
	}
	document := thing("{allOf: [{$ref: /a.yaml}, {$ref: b.yaml}]}", "")
	_, err := Read("https://example.invalid/v1/api(2).yaml", []byte(document), Options{AllowOutside: true, Load: load})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "loaded", asked, "[https://example.invalid/a.yaml https://example.invalid/v1/b.yaml]")
}

func TestAnActionCanDoWithoutAnOutsideReference(t *testing.T) {
	document := strings.Replace(thing("{$ref: 'https://example.invalid/job.json'}", ""), "/thing: {get:",
		"'/things/{id}:run': {post:", 1)
	expect(t, "gaps", read(t, document).Gaps[0].Reason,
		"refers to https://example.invalid/job.json, which is outside the document's folder and was not read")
}
