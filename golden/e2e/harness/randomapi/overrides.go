package randomapi

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pgregory.net/rapid"
)

// Rules holds an override of each kind that can put a name or text into an SDK. What is in capitals is drawn.
var Rules = map[string]string{
	"module-docs":       `module: {docs: {append: PROSE}}`,
	"module-deprecated": `module: {deprecated: {message: PROSE, replacement: PROSE}}`,
	"module-name":       `module: {name: MODULE}`,
	"module-formerly":   `module: {formerly: [MODULE]}`,
	"patch":             `docs: {patch: [{regexp: '\.$', replace: LITERAL}]}`,
	"resource-docs": `resources: {"*": {docs: {replace: PROSE, guides: [{title: PROSE, url: ` +
		`"https://example.invalid/*/'"}]}}}`,
	"resource-deprecated": `resources: {anchors: {deprecated: {message: PROSE, replacement: PROSE}}}`,
	"resource-name":       `resources: {anchors: {name: PASCAL}}`,
	"resource-formerly":   `resources: {anchors: {formerly: [PASCAL]}}`,
	"example":             `resources: {anchors: {examples: [{title: PROSE, inputs: {plain: LITERAL}}]}}`,
	"field-docs": `resources: {anchors: {fields: {"**": {docs: {append: PROSE}, deprecated: {message: ` +
		`PROSE}}}}}`,
	"field-name":     `resources: {anchors: {fields: {plain: {name: CAMEL}, inner.leaf: {name: CAMEL}}}}`,
	"field-formerly": `resources: {anchors: {fields: {choice: {formerly: [CAMEL]}}}}`,
	"default":        `resources: {anchors: {fields: {plain: {default: PROSE, secret: true}}}}`,
	"type-name":      `resources: {anchors: {fields: {inner: {typeName: PASCAL}, choice: {typeName: PASCAL}}}}`,
	"value": `resources: {anchors: {fields: {choice: {values: {ONE: {name: PASCAL, docs: PROSE, ` +
		`deprecated: {message: PROSE}}}}}}}`,
	"function-docs":     `functions: {"*": {docs: {append: PROSE}, deprecated: {message: PROSE}}}`,
	"function-name":     `functions: {getAnchor: {name: CAMEL}}`,
	"function-formerly": `functions: {getAnchor: {formerly: [CAMEL]}}`,
}

var (
	blank      = regexp.MustCompile(`PROSE|LITERAL|MODULE|PASCAL|CAMEL`)
	identifier = word.Filter(regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9]*$`).MatchString)
)

// drawOverrides returns about a third of the Rules, filled in, by kind. newModule gives a name that no module has.
func drawOverrides(t *rapid.T, newModule func() string) map[string]string {
	fill := func(blank string) string {
		text, name := prose.Draw(t, "prose"), identifier.Draw(t, "name")
		switch blank {
		case "LITERAL": // where a dollar sign would start a reference
			text = strings.ReplaceAll(text, "${", "$${")
		case "MODULE":
			text = newModule()
		case "PASCAL":
			text = strings.ToUpper(name[:1]) + name[1:]
		case "CAMEL":
			text = strings.ToLower(name[:1]) + name[1:]
		}
		return strconv.QuoteToASCII(text) // YAML has Go's escapes
	}
	drawn := map[string]string{}
	for _, kind := range rapid.Permutation(slices.Sorted(maps.Keys(Rules))).Draw(t, "kinds")[:len(Rules)/3] {
		drawn[kind] = blank.ReplaceAllStringFunc(Rules[kind], fill)
	}
	return drawn
}
