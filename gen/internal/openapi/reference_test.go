package openapi

import (
	"fmt"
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
	bomb := "a0: &a0 [x, x]\n"
	choices := "{allOf: ["
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
		choices += fmt.Sprintf("{oneOf: [{properties: {a%d: {}}}, {properties: {b%[1]d: {}}}]}, ", i)
	}
	for want, files := range map[string][]string{
		`api.yaml:4:79: ` + at + `: cannot follow the reference "#/components/schemas/Cats": api.yaml#/components/schemas has no "Cats"; did you mean "Cat"?`: {"api.yaml", thing(ref("Cats"), components)},
		`a.yaml:1:17: /properties/b: cannot follow the reference "b.yaml": open b.yaml`:                                                                       {"api.yaml", thing("{$ref: a.yaml}", ""), "a.yaml", "properties: {b: {$ref: b.yaml}}"},
		"a cycle and never reach a definition: a.yaml# -> b.yaml# -> a.yaml#":                                                                                 {"api.yaml", thing("{$ref: a.yaml}", ""), "a.yaml", "$ref: b.yaml", "b.yaml", "$ref: a.yaml"},
		"a.yaml:1:1: /: this schema includes itself":                                                                                                          {"api.yaml", thing("{$ref: a.yaml}", ""), "a.yaml", "allOf: [{$ref: b.yaml}]", "b.yaml", "allOf: [{$ref: a.yaml}]"},
		"api.yaml:4:13: /paths/~1a: these references form a cycle":                                                                                            {"api.yaml", head + "paths: {/a: {$ref: a.yaml}}", "a.yaml", "$ref: 'api.yaml#/paths/~1a'"},
		"it leads outside the document's folder; if you trust":                                                                                                {"in/api.yaml", thing("{$ref: ../a.yaml}", ""), "a.yaml", "type: string"},
		"it leads to a URL; if you trust":                                                                                                                     {"api.yaml", thing("{$ref: 'https://example.invalid/a.yaml'}", "")},
		"only paths and http or https URLs":                                                                                                                   {"api.yaml", thing("{$ref: 'file:///a.yaml'}", "")},
		"a.yaml is neither JSON nor YAML":                                                                                                                     {"api.yaml", thing("{$ref: a.yaml}", ""), "a.yaml", "a: ["},
		"api.yaml:1:10: /openapi: this is OpenAPI 4.0.0":                                                                                                      {"api.yaml", "openapi: 4.0.0"},
		"schema: these references form a cycle":                                                                                                               {"api.yaml", thing("{$ref: '#"+at+"'}", "")},
		"has no paths":                                                                                                                                        {"api.yaml", head},
		"nested deeper than":                                                                                                                                  {"api.yaml", thing(strings.Repeat("{items: ", 100)+"{}"+strings.Repeat("}", 100), "")},
		"excessive aliasing":                                                                                                                                  {"api.yaml", thing("{}", bomb)},
		"combine in more than":                                                                                                                                {"api.yaml", thing(choices+"]}", "")},
		"longer than the limit":                                                                                                                               {"api.yaml", thing("{properties: {"+strings.Repeat("n", 300)+": {}}}", "")},
	} {
		if _, err := readFiles(t, false, files...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v\nwant one with %s", err, want)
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
	if _, err := Read("in/api.yaml", []byte(document), Options{Load: os.ReadFile}); err == nil || !strings.Contains(err.Error(), "outside") {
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
	if _, err := Read("https://example.invalid/v1/api.yaml", []byte(document), Options{AllowOutside: true, Load: load}); err != nil {
		t.Fatal(err)
	}
	expect(t, "loaded", asked, "[https://example.invalid/a.yaml https://example.invalid/v1/b.yaml]")
}

func TestAnActionCanDoWithoutAnOutsideReference(t *testing.T) {
	document := strings.Replace(thing("{$ref: 'https://example.invalid/job.json'}", ""), "/thing: {get:", "'/things/{id}:run': {post:", 1)
	expect(t, "gaps", read(t, document).Gaps[0].Reason, "refers to https://example.invalid/job.json, which is outside the document's folder and was not read")
}
