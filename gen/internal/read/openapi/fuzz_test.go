package openapi

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
)

// The seeds are short, so that a change to one often still parses.
var fuzzSeeds = []string{
	version2,
	"swagger: 2\npaths: {/a: {put: {parameters: [{in: body, schema: {}}, {in: formData, name: f}], " +
		"responses: {default: {schema: {}}}}}}",
	"openapi: 3\npaths: {/a: {post: {requestBody: &b {content: {a/json: {schema: {$ref: '#/s'}}}}}}, " +
		"'/a/{i}': {get: {responses: {2: *b}}}}\ns: {properties: {id: {}, s: {$ref: '#/s'}}}",
	"openapi: 3\nservers: [{url: 'http://{h}/v', variables: {h: {default: x}}}]\nsecurity: [{k: []}]\n" +
		"components: {securitySchemes: {k: {type: apiKey, in: header, name: K}}}\n" +
		"paths: {'/a/{i}:do': {parameters: [{in: header, name: H, required: true, schema: {const: 1}}], " +
		"post: {}}, '/a/{i}/b': {put: {}}}",
	`{"openapi": "3.0", "paths": {"/a": {"$ref": "api.yaml#/x"}}, "x": {"get": {"parameters": [{"in": ` +
		`"query", "name": "q", "schema": {"$ref": "b.yaml"}}]}}}`,
	"openapi: 3\npaths: {/a: {get: {responses: {2: {content: {a/json: {schema: {$ref: '#/s/A'}}}}}}}}\n" +
		"s: {A: {discriminator: {propertyName: k, mapping: {b: '#/s/B'}}, properties: {k: {enum: [b, " +
		"null]}}}, B: {allOf: [{$ref: '#/s/A'}], anyOf: [{items: {$ref: '#/s/B'}}, {type: [string, object]}]}}",
}

func FuzzRead(f *testing.F) {
	for _, seed := range fuzzSeeds {
		f.Add(seed)
	}
	for _, each := range schemaCases {
		if !strings.Contains(each.schema, "$ref") {
			f.Add("openapi: 3\npaths: {/a: {get: {responses: {2: {content: {a/json: {schema: " + each.schema +
				"}}}}}}}")
		}
	}
	options := Options{Load: func(string) ([]byte, error) { return nil, os.ErrNotExist }}
	f.Fuzz(func(t *testing.T, document string) {
		a, err := Read("api.yaml", []byte(document), options)
		again, errAgain := Read("api.yaml", []byte(document), options)
		if fmt.Sprint(err) != fmt.Sprint(errAgain) || !reflect.DeepEqual(a, again) {
			t.Fatalf("a second reading differs; the errors are %v and %v", err, errAgain)
		}
		if err != nil {
			if !strings.HasPrefix(err.Error(), "api.yaml:") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		ids, seen := map[string]bool{}, map[*api.Schema]bool{}
		for m := range a.Methods() {
			if ids[m.ID] {
				t.Errorf("two methods are called %s", m.ID)
			}
			ids[m.ID] = true
			for _, s := range []*api.Schema{m.Request, m.Response, {Fields: m.Query}, {Fields: m.PathParams}} {
				checkForm(t, s, seen)
			}
		}
	})
}

// checkForm holds a schema to what package api promises.
func checkForm(t *testing.T, s *api.Schema, seen map[*api.Schema]bool) {
	if s == nil || seen[s] {
		return
	}
	seen[s] = true
	if (s.Elem != nil) != (s.Kind == api.List || s.Kind == api.Map) || (len(s.Variants) > 1) != (s.Kind == api.Union) {
		t.Errorf("a schema's parts do not fit its kind: %+v", s)
	}
	checkForm(t, s.Elem, seen)
	for _, v := range s.Variants {
		checkForm(t, v.Schema, seen)
	}
	for i, f := range s.Fields {
		if i > 0 && s.Fields[i-1].Name >= f.Name {
			t.Errorf("the field %q follows %q", f.Name, s.Fields[i-1].Name)
		}
		checkForm(t, f.Schema, seen)
	}
}
