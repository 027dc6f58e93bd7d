package openapi

import (
	"fmt"
	"strings"
	"testing"
)

const components = `
components:
  schemas:
    Cat: {required: [kind], properties: {kind: {const: cat}}}
    Dog: {required: [kind], properties: {kind: {const: dog}}}
    Plain: {properties: {kind: {type: string}}}
    Alias: {$ref: "#/components/schemas/Cat"}
    Tree: {properties: {children: {items: {$ref: "#/components/schemas/Tree"}}}}
    Grown: {properties: {next: {allOf: [{$ref: "#/components/schemas/Grown"}, {required: [next]}]}}}
    Endless: {type: array, items: {$ref: "#/components/schemas/Endless"}}
    Json: {oneOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/Json"}}]}
    Shape:
      properties: {kind: {type: string}}
      discriminator: {propertyName: kind, mapping: {ring: Ring, hoop: Ring, box: "#/components/schemas/Box"}}
    Ring: {allOf: [{$ref: "#/components/schemas/Shape"}, {properties: {radius: {type: number}}}]}
    Box: {allOf: [{$ref: "#/components/schemas/Shape"}, {properties: {side: {type: number}}}]}
`

func ref(name string) string { return `{$ref: "#/components/schemas/` + name + `"}` }

// field makes a schema that of a field, where a choice stays a choice.
func field(schema string) string { return "{properties: {f: " + schema + "}}" }

const (
	cat = "Cat{kind!:string/cat}"
	dog = "Dog{kind!:string/dog}"
)

var schemaCases = []struct{ name, schema, want string }{
	{"allOf merges fields and required", "{allOf: [" + ref("Plain") +
		", {required: [kind], properties: {n: {type: integer}}}]}", "{kind!:string n:integer}"},
	{"a later part refines a field", "{allOf: [" + ref("Plain") +
		", {properties: {kind: {enum: [a], readOnly: true}}}]}", "{kind<:string/a}"},
	{"keywords beside a reference", field(`{$ref: "#/components/schemas/Alias", writeOnly: true}`), "{f>:" + cat + "}"},
	{"nullable as in 3.0", field("{nullable: true, allOf: [" + ref("Cat") + "]}"), "{f?:" + cat + "}"},
	{"nullable as a type", field("{type: [string, null]}"), "{f?:string}"},
	{"nullable as a choice", field("{anyOf: [" + ref("Cat") + `, {type: "null"}]}`), "{f?:" + cat + "}"},
	{"no type", "{properties: {a: {items: {format: int32}}, b: {enum: [true]}, c: {}, d: " +
		"{additionalProperties: {pattern: x}}}}", "{a:[integer] b:boolean c:any d:map(string)}"},
	{"a free object", field("{type: object}"), "{f:map(any)}"},
	{"several types", field("{type: [string, integer]}"), "{f:(string | integer)}"},
	{"a choice of constants", field("{oneOf: [{const: a}, {const: b}, {type: string}]}"), "{f:string/a/b}"},
	{"a choice that only constrains",
		"{properties: {a: {type: string}}, oneOf: [{required: [a]}, {required: [b]}]}", "{a:string}"},
	{"an unstated discriminator", field("{oneOf: [" + ref("Cat") + ", " + ref("Dog") + "]}"), "{f:kind(cat=" + cat +
		" | dog=" + dog + ")}"},
	{"no discriminator", field("{anyOf: [" + ref("Cat") + ", " + ref("Plain") + "]}"), "{f:(" + cat +
		" | Plain{kind:string})}"},
	{"tags from constants and names", field("{discriminator: {propertyName: kind}, oneOf: [" + ref("Cat") + ", " +
		ref("Plain") + "]}"), "{f:kind(cat=" + cat + " | Plain=Plain{kind:string})}"},
	{"fields beside a choice", field("{properties: {n: {type: integer}}, oneOf: [" + ref("Cat") + ", " + ref("Dog") +
		"]}"), "{f:kind(cat={kind!:string/cat n:integer} | dog={kind!:string/dog n:integer})}"},
	{"a choice within a choice", field("{oneOf: [{type: boolean}, {type: [string, integer]}]}"),
		"{f:(boolean | string | integer)}"},
	{"a base with a mapping", field(ref("Shape")),
		"{f:kind(box=Box{kind:string side:number} | hoop=Ring{kind:string radius:number} | " +
			"ring=Ring{kind:string radius:number})}"},
	{"an heir alone", field(ref("Box")), "{f:Box{kind:string side:number}}"},
	{"a body that is a choice", "{oneOf: [" + ref("Cat") + ", " + ref("Dog") + "]}", "{kind!:string/cat/dog}"},
	{"an envelope around a choice", field("{oneOf: [{properties: {id: {}, a: {}}}, {properties: {id: {}, b: {}}}]}"),
		"{f:{a:any b:any id:any}}"},
	{"recursion", ref("Tree"), "Tree{children:[^Tree]}"},
	{"recursion through allOf", ref("Grown"), "Grown{next:Nested#1{next!:^Nested#1}}"},
	{"a list of itself", field(ref("Endless")), "{f:[any]}"},
	{"a choice that holds itself", field(ref("Json")), "{f:(string | [any])}"},
}

func TestSchemas(t *testing.T) {
	for _, each := range schemaCases {
		expect(t, each.name, answer(read(t, thing(each.schema, components))), each.want)
	}
}

func TestFieldKeywords(t *testing.T) {
	a := read(t, thing(field(`{$ref: "#/components/schemas/Word", description: Own., deprecated: true, examples: [b]}`),
		"components: {schemas: {Word: {description: Shared., format: password, default: a, pattern: ^.$, "+
			"maxLength: 1}}}"))
	f := a.Collections[0].Methods[0].Response.Fields[0]
	expect(t, "field", fmt.Sprintln(f.Doc, f.Deprecated, f.Example, f.Default, f.Pattern, f.MaxLength, f.Schema.Format),
		"Own. true b a ^.$ 1 password\n")
}

func TestSmallFaultsAreWarnings(t *testing.T) {
	a := read(t, thing(ref("A"), `
components:
  schemas:
    A: {type: Object, properties: {a: {type: string, required: true, readOnly: "true",
      maxLength: many, minimum: low, enum: x}}}
    Unused: {$ref: "#/nowhere"}`))
	expect(t, "answer", answer(a), "A{a!<:string}")
	expect(t, "warnings", strings.Join(a.Warnings, "\n"),
		`/components/schemas/A/properties/a/enum: ignored, since it is not a list
/components/schemas/A/properties/a/maxLength: ignored, since it is not a count
/components/schemas/A/properties/a/required: required belongs in a list on the enclosing object
/components/schemas/Unused: the reference "#/nowhere" leads nowhere, but nothing that is generated needs it`)
}

func TestWhatBecomesAnyIsNamed(t *testing.T) {
	for schema, want := range map[string]string{
		"{type: decimal}":                     "A/type",
		"{not: {type: string}}":               "A/not",
		"{prefixItems: [{}, {}]}":             "A/prefixItems",
		"{items: [{}, {}]}":                   "A/items",
		"{$dynamicRef: '#node'}":              "A/$dynamicRef",
		"{if: {}, then: {}}":                  "A/if",
		"{properties: {a: string}}":           "A/properties/a",
		"{items: " + ref("A") + "}":           "A",
		"{patternProperties: {a: {}, b: {}}}": "A/patternProperties",
		"{properties: {a: {}}, additionalProperties: {type: string}}": "A",
	} {
		gaps := read(t, thing(field(ref("A")), "components: {schemas: {A: "+schema+"}}")).Gaps
		if len(gaps) != 1 || gaps[0].Pointer != "/components/schemas/"+want {
			t.Errorf("%s has the gaps %v, want one at %s", schema, gaps, want)
		}
	}
}
