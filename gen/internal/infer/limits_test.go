package infer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
)

// repeated joins n copies of a format with commas. In each, %[1]d is its number and %[2]d the next.
func repeated(n int, format string) string {
	copies := make([]string, n)
	for i := range copies {
		copies[i] = fmt.Sprintf("%.0[3]s"+format, i, i+1, "")
	}
	return strings.Join(copies, ",")
}

// things is an API of n collections, each of which reads a Thing and writes the schema of that name.
func things(t *testing.T, n int, written, schemas string) *api.API {
	t.Helper()
	return parse(t, `{"name": "a", "version": "v1", "rootUrl": "https://a.invalid/",
		"resources": {`+repeated(n, `"n%[1]dThings": {"methods": {
		"insert": {"httpMethod": "POST", "path": "n%[1]d", "request": {"$ref": "`+written+`"}},
		"get": {"httpMethod": "GET", "path": "n%[1]d/{name}", "response": {"$ref": "Thing"}}}}`)+`},
		"schemas": {"Thing": {"properties": {"name": {"type": "string"}, "top": {"$ref": "L0", "required": true}}},
		`+schemas+`}}`)
}

// doubling is schemas L0 to Ln, each with two fields of the next, and at the end the given one.
func doubling(n int, last string) string {
	return repeated(n, `"L%[1]d": {"properties": {"a": {"$ref": "L%[2]d"}, "b": {"$ref": "L%[2]d"}}}`) +
		fmt.Sprintf(`, "L%d": %s`, n, last)
}

func TestWhatGrowsWithoutBoundIsRefused(t *testing.T) {
	chain := func(name string, n int) string {
		return repeated(n, `"`+name+`%[1]d": {"properties": {"a": {"$ref": "`+name+`%[2]d"}}}`)
	}
	for name, c := range map[string]struct {
		collections      int
		written, schemas string
		want             string
	}{
		"paths that double": {1, "Thing", doubling(40, `{}`),
			"N0Thing needs more than the limit of 20000 nested types"},
		"a long chain": {1, "Thing", chain("L", 70) + `, "L70": {}`,
			"N0Thing nests its types deeper than the limit of 64"},
		"many fields on many paths": {
			1, "Thing", doubling(9, `{"properties": {`+repeated(1000, `"f%[1]d": {}`)+`}}`),
			"the limit of 500000 fields and enum values",
		},
		"a long description on many paths": {
			1, "Thing", doubling(10, `{"properties": {"a": {"description": "`+strings.Repeat("a", 1<<19)+`"}}}`),
			"the limit of 128 MiB",
		},
		"cycles of two lengths, one written and one read": {
			1, "New", chain("L", 5000) + `, "L5000": {"properties": {"a": {"$ref": "L0"}}}, ` + chain("M", 4999) +
				`, "M4999": {"properties": {"a": {"$ref": "M0"}}}, "New": {"properties": {"name": {"type": ` +
				`"string"}, "top": {"$ref": "M0"}}}`,
			"deeper than the limit of 64",
		},
		"required fields that double between recursive types": {
			1, "Thing", repeated(25, `"L%[1]d": {"properties": {"self": {"$ref": "L%[1]d"},
				"both": {"required": true, "properties": {
				"a": {"$ref": "L%[2]d", "required": true},
				"b": {"$ref": "L%[2]d", "required": true}}}}}`) + `, "L25": {}`,
			"N0Thing needs more than the limit of 100000 values",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Run(Input{API: things(t, c.collections, c.written, c.schemas)})
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %s", err, c.want)
			}
		})
	}
}

func TestSchemasThatAllHoldEachOtherHaveOneTypeEach(t *testing.T) {
	const n = 30
	lists := repeated(n, `"f%[1]d": {"type": "array", "items": {"$ref": "L%[1]d"}, "required": true}`)
	result, _ := try(t, Input{API: things(t, 1, "Thing", repeated(n, `"L%[1]d": {"properties": {`+lists+`}}`))}, "")
	equal(t, "types", len(result.Modules[0].Objects), n)
}

func TestPathsThatDoubleShareTypesOutsideGoogle(t *testing.T) {
	described := things(t, 1, "Thing", doubling(40, `{}`))
	described.Conventions = "rest"
	result, _ := try(t, Input{API: described}, "")
	m := result.Modules[0]
	equal(t, "either path", field(t, m, m.Resources[0].Fields, "top.a.b").Type.Name, "N0ThingL2")
	equal(t, "types", len(m.Objects), 66)
}

func TestALongNameIsRefused(t *testing.T) {
	text := strings.Replace(document(t, "farm.json"), `"tokens"`, `"`+strings.Repeat("t", 151)+`"`, 1)
	_, err := Run(Input{API: parse(t, text)})
	if err == nil || !strings.Contains(err.Error(), "over the limit of 150 letters") {
		t.Errorf("got %v", err)
	}
}
