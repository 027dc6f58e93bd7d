package openapi

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer"
)

const tangled = 5

var seeds = flag.Int("seeds", 300, "how many tangled documents to try")

// tangle writes a schema whose keywords are thrown together, and that refers to S0 and its siblings.
func tangle(r *rand.Rand, depth int) string {
	plain := []string{
		`$ref: "#/components/schemas/S` + fmt.Sprint(r.IntN(tangled)) + `"`, `$ref: "#/components/schemas/S0"`,
		"type: string", "type: object", "type: array", "type: [integer, 'null', object]", "type: 'null'", "const: a",
		"enum: [b, null, 1]",
		"required: [id]", "readOnly: true", "discriminator: {propertyName: kind}",
		"discriminator: {propertyName: id, mapping: {a: S1, b: S2}}",
	}
	nested := []string{
		"allOf: [%, %]", "oneOf: [%, %]", "anyOf: [%, %]", "oneOf: [%]", "items: %", "additionalProperties: %",
		"properties: {id: %, kind: %}", "properties: {name: %, data: %}",
	}
	keywords := map[string]string{}
	for range 1 + r.IntN(2) {
		keyword := plain[r.IntN(len(plain))]
		if depth > 0 && r.IntN(3) > 0 {
			for keyword = nested[r.IntN(len(nested))]; strings.Contains(keyword, "%"); {
				keyword = strings.Replace(keyword, "%", tangle(r, depth-1), 1)
			}
		}
		key, _, _ := strings.Cut(keyword, ":")
		keywords[key] = keyword
	}
	var written []string
	for _, key := range sortedKeys(keywords) {
		written = append(written, keywords[key])
	}
	return "{" + strings.Join(written, ", ") + "}"
}

// Whatever a description's schemas are, reading and inference end, with a module or an error.
func TestTangledSchemas(t *testing.T) {
	resources := 0
	for seed := range uint64(*seeds) {
		r := rand.New(rand.NewPCG(seed, 0))
		body := func() string {
			return "{content: {application/json: {schema: {properties: {id: {type: string}, a: " +
				ref(fmt.Sprint("S", r.IntN(tangled))) + "}}}}}"
		}
		document := head + "paths:\n  /things: {post: {requestBody: " + body() +
			"}}\n  /things/{id}: {get: {responses: {200: " + body() + "}}}\n" +
			"  /others/{id}: {get: {responses: {200: {content: {application/json: {schema: " + ref("S0") +
			"}}}}}}\ncomponents:\n  schemas:\n"
		for i := range tangled {
			document += fmt.Sprintf("    S%d: %s\n", i, tangle(r, 2))
		}
		if a, err := Read("api.yaml", []byte(document), Options{}); err == nil {
			if result, err := infer.Run(infer.Input{Package: "shop", API: a}); err == nil {
				resources += len(result.Modules[0].Resources)
			}
		}
	}
	if resources < *seeds/4 {
		t.Errorf("%d documents gave only %d resources", *seeds, resources)
	}
}
