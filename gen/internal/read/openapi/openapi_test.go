package openapi

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
)

const head = "openapi: 3.1.0\ninfo: {title: Shop API, version: 1.10}\nservers: [{url: " +
	"'https://shop.example.invalid/v1'}]\n"

// thing is a document whose one operation answers with a schema. The rest follows it.
func thing(schema, rest string) string {
	return head + "paths: {/thing: {get: {responses: {200: {content: {application/json: {schema: " + schema +
		"}}}}}}}\n" + rest
}

// readFiles writes files, of which the first is the document, and reads it. It takes names and contents in turn.
func readFiles(t *testing.T, allowOutside bool, files ...string) (*api.API, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		if err := os.MkdirAll(filepath.Dir(files[i]), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(files[i], []byte(files[i+1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Read(files[0], []byte(files[1]), Options{AllowOutside: allowOutside, Load: os.ReadFile})
}

func read(t *testing.T, document string) *api.API {
	t.Helper()
	a, err := Read("api.yaml", []byte(document), Options{Load: os.ReadFile})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func answer(a *api.API) string {
	return sketch(a.Collections[0].Methods[0].Response, map[*api.Schema]bool{})
}

// sketch writes a schema in one line. After a field's name, ! is required, ? nullable, < read-only and > write-only.
func sketch(s *api.Schema, open map[*api.Schema]bool) string {
	if open[s] {
		return "^" + s.Name
	}
	open[s] = true
	defer delete(open, s)
	var parts []string
	switch s.Kind {
	case api.List:
		return "[" + sketch(s.Elem, open) + "]"
	case api.Map:
		return "map(" + sketch(s.Elem, open) + ")"
	case api.Object:
		for _, f := range s.Fields {
			name := f.Name
			for i, set := range []bool{f.Required, f.Nullable, f.ReadOnly, f.WriteOnly} {
				if set {
					name += "!?<>"[i : i+1]
				}
			}
			parts = append(parts, name+":"+sketch(f.Schema, open))
		}
		return s.Name + "{" + strings.Join(parts, " ") + "}"
	case api.Union:
		for _, v := range s.Variants {
			parts = append(parts, strings.TrimPrefix(v.Tag+"="+sketch(v.Schema, open), "="))
		}
		return s.Discriminator + "(" + strings.Join(parts, " | ") + ")"
	}
	parts = append(parts, [...]string{"any", "string", "integer", "number", "boolean"}[s.Kind])
	for _, v := range s.Enum {
		parts = append(parts, v.Value)
	}
	return strings.Join(parts, "/")
}

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s\n got %v\nwant %s", what, got, want)
	}
}

func TestHowFilesAreSaved(t *testing.T) {
	clean := thing("{properties: {day: {enum: [2024-01-01]}, 7: {type: integer}}}", "")
	asJSON := `{"paths": {"/thing": {"get": {"responses": {"200": {"content": {"application/json": {"schema":
		{"properties": {"day": {"enum": ["2024-01-01"]}, "7": {"type": "integer"}}}}}}}}}},
		"info": {"title": "Shop API", "version": "1.10"}, "openapi": "3.0.0"}`
	for name, document := range map[string]string{
		"clean": clean, "JSON": asJSON, "JSON with a BOM": "\ufeff" + asJSON,
		"BOM and CRLF": "\ufeff\r\n" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":       "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
	} {
		a := read(t, document)
		expect(t, name, fmt.Sprint(Recognize([]byte(document)), " ", a.Name, " ", a.Version, " ", answer(a)),
			"true shop 1.10 {7:integer day:string/2024-01-01}")
	}
}

const version2 = `
swagger: "2.0"
info: {title: Pets, version: "1"}
host: pets.example.invalid
basePath: /v2
schemes: [http, https]
securityDefinitions: {key: {type: apiKey, in: header, name: X-Key}, login: {type: basic}, oauth: {type: oauth2}}
parameters: {pet: {in: body, name: pet, schema: {$ref: "#/definitions/Pet"}}}
paths:
  /pets:
    post:
      parameters: [{$ref: "#/parameters/pet"},
        {in: query, name: tags, required: true, type: array, items: {type: integer}}]
      responses: {201: {schema: {$ref: "#/definitions/Owner"}}}
  /photos:
    post: {consumes: [multipart/form-data], parameters: [{in: formData, name: file, type: file}], responses: {200: {}}}
definitions:
  Owner: {properties: {pet: {$ref: "#/definitions/Pet"}, nick: {type: string, x-nullable: true}}}
  Pet: {discriminator: kind, required: [kind], properties: {kind: {type: string}}}
  Cat: {allOf: [{$ref: "#/definitions/Pet"}, {properties: {lives: {type: integer}}}]}
  Dog: {allOf: [{$ref: "#/definitions/Pet"}, {required: [bark], properties: {bark: {type: boolean}}}]}
`

func TestVersion2(t *testing.T) {
	a := read(t, version2)
	create := a.Collections[0].Method("create")
	expect(t, "server", a.RootURL, "https://pets.example.invalid/v2/")
	expect(t, "answer", answer(a),
		"Owner{nick?:string pet:kind(Cat=Cat{kind!:string lives:integer} | Dog=Dog{bark!:boolean kind!:string})}")
	expect(t, "request", sketch(create.Request, map[*api.Schema]bool{}), "Pet{bark:boolean kind!:string lives:integer}")
	expect(t, "query", sketch(&api.Schema{Kind: api.Object, Fields: create.Query}, map[*api.Schema]bool{}),
		"{tags!:[integer]}")
	expect(t, "gaps", fmt.Sprint(len(a.Gaps), " ", a.Gaps[0].Pointer), "1 /paths/~1photos/post")
}
