package infer

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

// object is a JSON object.
type object = map[string]any

func decode(t testing.TB, text string) (decoded object) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}

func encode(value any) []byte {
	data, _ := json.Marshal(value) // it was decoded from JSON or YAML
	return data
}

// seedDocuments returns two OpenAPI documents, and a small Discovery document for each collection of the test cases.
func seedDocuments(t testing.TB) (seeds []object) {
	for _, path := range []string{"cases/openapi-composition/openapi.yaml",
		"e2e/engine/openapi/testdata/harbour.yaml"} {
		data, err := os.ReadFile("../../../golden/" + path)
		if err != nil {
			t.Fatal(err)
		}
		seeds = append(seeds, decode(t, string(data)))
	}
	for _, name := range []string{"farm.json", "auto-naming", "iam", "import-and-paths", "long-running",
		"odd-methods", "update-mask"} {
		whole := decode(t, document(t, name))
		collections := collectionsOf("", whole)
		for _, id := range slices.Sorted(maps.Keys(collections)) {
			if isOperations := func(id string) bool { return strings.HasSuffix(id, "perations") }; !isOperations(id) {
				kept := maps.Clone(collections)
				maps.DeleteFunc(kept, func(other string, _ any) bool { return other != id && !isOperations(other) })
				seeds = append(seeds, withOnly(whole, kept))
			}
		}
	}
	return seeds
}

// collectionsOf returns those that have methods, by their dotted ids.
func collectionsOf(prefix string, parent object) object {
	found := object{}
	children, _ := parent["resources"].(object)
	for name, child := range children {
		if methods, ok := child.(object)["methods"].(object); ok {
			for _, method := range methods {
				delete(method.(object), "id") // so that a copy of a method gets its own
			}
			found[prefix+name] = object{"methods": methods}
		}
		maps.Copy(found, collectionsOf(prefix+name+".", child.(object)))
	}
	return found
}

// withOnly cuts a document down to some collections and the schemas that they reach.
func withOnly(whole, collections object) object {
	schemas := object{}
	part := object{
		"name": "farm", "version": "v1", "rootUrl": "https://a.invalid/", "servicePath": whole["servicePath"],
		"resources": collections, "schemas": schemas,
	}
	for before := -1; before < len(schemas); {
		before = len(schemas)
		text := encode(part)
		for name, schema := range whole["schemas"].(object) {
			if bytes.Contains(text, []byte(`"$ref":"`+name+`"`)) {
				schemas[name] = schema
			}
		}
	}
	return part
}

// words are those that the rules look for, and some that no identifier can be made of.
var words = append(strings.Fields(`
	name id parent project projectId zone location labels etag kind state status done error operation
	response items data resource priority updateMask allowMissing requestId pageToken nextPageToken view
	barnId barnName barnReference get list create insert patch update delete undelete enable disable register
	getRule addRule removeRule updateRule setLabels setName getIamPolicy setIamPolicy projects locations
	operations barns Barn barnsState barnArgs output urn value policyData deletionPolicy condition role GET
	POST PUT PATCH DELETE string integer object array any query path none a@b a.b a/b a_b aB AB 1 é - * ** .
	{a} {+a}`), "")

// attributes are what an edit can add to an object.
var attributes = []object{
	{"description": "Required. It."}, {"description": "Output only. It."}, {"description": "Immutable. It."},
	{"description": "Input only. PEM."},
	{"description": "Identifier. Format: projects/{project}/barns/{barn}"},
	{"description": "Deprecated. Assigned by the server."}, {"description": ""},
	{"required": true}, {"readOnly": true}, {"deprecated": true}, {"repeated": true}, {"pattern": "[0-9]+"},
	{"format": "int64"},
	{"type": "string", "enum": []any{"DISABLED", "DELETED", "a_b", "aB", "FULL"}},
	{"type": "array", "items": object{"type": "string"}},
	{"properties": object{"name": object{"type": "string"}}}, {"additionalProperties": object{"type": "string"}},
	{"name": object{"type": "string", "location": "query", "required": true}},
	{"allowMissing": object{"type": "boolean", "location": "query"}},
	{"oneOf": []any{object{"type": "string"}, object{"properties": object{"a": object{"type": "integer"}}}}},
	{"supportsMediaUpload": true},
}

// entry is one key of an object in a tree. group is the key that holds that object: "properties".
type entry struct {
	in         object
	group, key string
}

// copyTree copies a value, and adds the entries of the copy to a list.
func copyTree(value any, group string, entries *[]entry) any {
	switch value := value.(type) {
	case object:
		copied := make(object, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) {
			*entries = append(*entries, entry{copied, group, key})
			copied[key] = copyTree(value[key], key, entries)
		}
		return copied
	case []any:
		copied := make([]any, len(value))
		for i, item := range value {
			copied[i] = copyTree(item, group, entries)
		}
		return copied
	}
	return value
}

func clone(value any) any { return copyTree(value, "", new([]entry)) }

// An edit is four bytes: its kind, two for the entry, and a choice.
const editSize, mostEdits = 4, 16

// edited returns each of the seed's files as JSON.
func edited(seed object, edits []byte) map[string][]byte {
	var entries []entry
	tree := copyTree(seed, "", &entries).(object)
	var swaps []string
	for edits = edits[:min(len(edits), editSize*mostEdits)]; len(edits) >= editSize; edits = edits[editSize:] {
		at, choice := entries[int(binary.LittleEndian.Uint16(edits[1:]))%len(entries)], int(edits[3])
		word := words[choice%len(words)]
		peer := func(alike func(entry) bool) entry {
			peers := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !alike(e) })
			return peers[choice%len(peers)]
		}
		switch edits[0] % 8 {
		case 0:
			delete(at.in, at.key)
		case 1: // rename
			value := at.in[at.key]
			delete(at.in, at.key)
			at.in[word] = value
		case 2: // copy under another name
			at.in[word] = clone(at.in[at.key])
		case 3: // take the value that the key has elsewhere
			other := peer(func(e entry) bool { return e.key == at.key })
			at.in[at.key] = clone(other.in[other.key])
		case 4: // take in an entry of an object of the same sort
			other := peer(func(e entry) bool { return e.group == at.group })
			at.in[other.key] = clone(other.in[other.key])
		case 5:
			maps.Copy(at.in, clone(attributes[choice%len(attributes)]).(object))
		case 6:
			if _, isText := at.in[at.key].(string); isText {
				at.in[at.key] = word
			}
		case 7: // rename wherever it stands, in paths and references too
			if quoted := encode(word); at.key != "" {
				swaps = append(swaps, at.key, string(quoted[1:len(quoted)-1]))
			}
		}
	}
	files, swap := map[string][]byte{}, strings.NewReplacer(swaps...)
	for name := range seed {
		files[name] = []byte(swap.Replace(string(encode(tree[name]))))
	}
	return files
}
