// Package randomapi writes seeded Discovery documents whose names and prose are awkward for a language.
package randomapi

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/discogen/discogen/golden/e2e/harness"
)

type object = map[string]any

type generator struct{ name, prose *rapid.Generator[string] }

// Write returns the paths of new documents, each an API of its own. Their names are often made of
// the given words, and their prose of the given pieces.
func Write(t testing.TB, documents int, words, pieces []string) []string {
	t.Helper()
	joined := func(each *rapid.Generator[string], least, most int) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(each, least, most), func(drawn []string) string { return strings.Join(drawn, "") })
	}
	word := rapid.SampledFrom(words)
	g := generator{
		name:  rapid.OneOf(word, joined(word, 2, 3), rapid.StringMatching(`[a-zA-Z_][a-zA-Z0-9_.$-]{0,10}`)),
		prose: joined(rapid.OneOf(rapid.SampledFrom(pieces), rapid.StringN(0, 4, -1)), 0, 8),
	}
	dir, paths := t.TempDir(), make([]string, documents)
	for seed := range paths {
		document := rapid.Custom(g.document).Example(seed)
		document["name"] = fmt.Sprint("seed", seed)
		content, err := json.Marshal(document)
		if err != nil {
			t.Fatal(err)
		}
		paths[seed] = filepath.Join(dir, fmt.Sprint(seed, ".json"))
		harness.Write(t, paths[seed], string(content))
	}
	return paths
}

func (g generator) document(t *rapid.T) object {
	schemas, collections := object{}, object{}
	for i, collection := range rapid.SliceOfN(g.name, 1, 3).Draw(t, "collections") {
		id := fmt.Sprint("Schema", i)
		schemas[id] = g.object(t, 2)
		body := object{"$ref": id}
		thing := object{"thing": object{"location": "path", "required": true, "type": "string"}}
		collections[collection] = object{"methods": object{
			"create": object{
				"id": id + ".create", "httpMethod": "POST", "path": "v1/" + collection, "request": body, "response": body,
				"parameters": object{"name": object{"location": "query", "type": "string"}},
			},
			"get": object{"id": id + ".get", "httpMethod": "GET", "path": "v1/" + collection + "/{thing}", "parameters": thing, "response": body},
		}}
	}
	return object{
		"kind": "discovery#restDescription", "version": "v1", "rootUrl": "https://example.invalid/",
		"title": g.prose.Draw(t, "title"), "description": g.prose.Draw(t, "description"),
		"schemas": schemas, "resources": collections,
	}
}

func (g generator) object(t *rapid.T, depth int) object {
	properties := object{}
	for _, name := range rapid.SliceOfN(g.name, 1, 8).Draw(t, "fields") {
		properties[name] = g.schema(t, depth)
	}
	return object{"type": "object", "properties": properties, "description": g.prose.Draw(t, "description")}
}

func (g generator) schema(t *rapid.T, depth int) object {
	kinds := []string{"string", "integer", "boolean", "any", "enum", "recursive", "array", "map", "object"}
	if depth == 0 {
		kinds = kinds[:6]
	}
	schema := object{}
	switch kind := rapid.SampledFrom(kinds).Draw(t, "kind"); kind {
	case "enum":
		values := rapid.SliceOfNDistinct(rapid.OneOf(g.name, g.prose), 1, 4, rapid.ID).Draw(t, "values")
		schema = object{"type": "string", "enum": values, "enumDescriptions": values}
	case "recursive":
		schema["$ref"] = "Schema0"
	case "array":
		schema = object{"type": "array", "items": g.schema(t, depth-1)}
	case "map":
		schema = object{"type": "object", "additionalProperties": g.schema(t, depth-1)}
	case "object":
		schema = g.object(t, depth-1)
	default:
		schema["type"] = kind
	}
	schema["description"] = g.prose.Draw(t, "description")
	schema["deprecated"] = rapid.IntRange(0, 9).Draw(t, "deprecated") == 9
	return schema
}
