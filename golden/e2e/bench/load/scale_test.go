package load

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/bench/measure"
	"github.com/discogen/discogen/golden/e2e/harness"
)

const factor = 10

// compareSizes generates all targets from two sets of sources, of which the second is factor times
// the first. Built-in overrides are left out, as they would apply to the originals alone.
func compareSizes(b *testing.B, small, large []string) {
	run := func(sources []string, tries int) (cost measure.Cost, resources int) {
		dir := measure.Workspace(b)
		out := filepath.Join(dir, "out")
		configure(b, dir, sources, "builtinOverrides: false\n")
		cost = measure.Best(tries,
			func() measure.Cost { return measure.Cold(b, dir, out, harness.Discogen(b), "generate") })
		for _, m := range measure.Modules(b, out) {
			resources += len(m.Resources)
		}
		measure.Remove(b, out)
		return cost, resources
	}
	once, few := run(small, 3)
	tenfold, many := run(large, 1)
	if many < few*factor*95/100 {
		b.Fatalf("the larger input has %d resources, and the smaller %d", many, few)
	}
	measure.Report(b, "once", once)
	measure.Report(b, "tenfold", tenfold)
	measure.Ratio(b, "tenfold", tenfold, once)
}

func BenchmarkTenTimesTheDocuments(b *testing.B) {
	dir, paths := measure.Workspace(b), measure.Documents(b)
	out := filepath.Join(dir, "out")
	measure.Cold(b, dir, out, harness.Discogen(b), measure.GenerateArgs("--emit", "model")...)
	modules := measure.Modules(b, out)
	var sources []string
	for n := range factor {
		for _, m := range modules {
			sources = append(sources, fmt.Sprintf("{source: %q, module: %scopy%d}", paths[m.ID()], m.Name, n))
		}
	}
	compareSizes(b, sources[:len(modules)], sources)
}

func BenchmarkTenTimesOneDocument(b *testing.B) {
	original, large := measure.Documents(b)[measure.Largest()], filepath.Join(b.TempDir(), "large.json")
	harness.Write(b, large, multiply(b, harness.Read(b, original)))
	compareSizes(b, []string{original}, []string{large})
}

var (
	reference = regexp.MustCompile(`("(?:\$ref|id)": ")([A-Z]\w*")`)
	methodID  = regexp.MustCompile(`("id": "\w+\.)`)
	path      = regexp.MustCompile(`("(?:path|flatPath)": ")`)
)

// multiply gives a document further copies of each schema and collection, under other names and paths.
// The operations stay shared.
func multiply(b *testing.B, original string) string {
	parse := func(text string) (whole, schemas, collections map[string]json.RawMessage) {
		if json.Unmarshal([]byte(text), &whole) != nil || json.Unmarshal(whole["schemas"], &schemas) != nil ||
			json.Unmarshal(whole["resources"], &collections) != nil {
			b.Fatal("the document is not as expected")
		}
		return whole, schemas, collections
	}
	whole, schemas, collections := parse(original)
	for _, prefix := range strings.Fields("Red Blue Green Pink Grey Gold Teal Lime Plum")[:factor-1] {
		lower := strings.ToLower(prefix)
		text := reference.ReplaceAllString(original, "${1}"+prefix+"$2")
		text = strings.ReplaceAll(text, `"$ref": "`+prefix+`Operation"`, `"$ref": "Operation"`)
		text = path.ReplaceAllString(methodID.ReplaceAllString(text, "${1}"+lower), "${1}"+lower+"/")
		_, moreSchemas, moreCollections := parse(text)
		for name, schema := range moreSchemas {
			schemas[prefix+name] = schema
		}
		for name, collection := range moreCollections {
			if !strings.HasSuffix(name, "Operations") {
				collections[lower+strings.ToUpper(name[:1])+name[1:]] = collection
			}
		}
	}
	document := map[string]any{}
	for key, value := range whole {
		document[key] = value
	}
	document["schemas"], document["resources"] = schemas, collections
	text, err := json.MarshalIndent(document, "", "  ")
	if err != nil {
		b.Fatal(err)
	}
	return string(text)
}
