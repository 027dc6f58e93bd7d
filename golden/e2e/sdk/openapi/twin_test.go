package openapi_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

type object = map[string]any

// essence returns the lines of a document's module, without prose, reasons and Google's conveniences,
// and with each call's whole URL.
func essence(t *testing.T, document string) []string {
	out := harness.Generate(t, harness.Repo("golden", "e2e", "sdk", "openapi", "testdata", document), "--emit", "model")
	var pkg struct{ Modules []object }
	if err := json.Unmarshal([]byte(harness.Read(t, filepath.Join(out, "model.json"))), &pkg); err != nil {
		t.Fatal(err)
	}
	module := pkg.Modules[0]
	root := module["rootUrl"].(string)
	var strip func(v any) any
	strip = func(v any) any {
		switch v := v.(type) {
		case object:
			for _, key := range []string{
				"doc", "why", "rootUrl", "settings", "credentials", "google", "stripped", "auth",
				"errors", "opaque", "nameSynonyms", "sendsUnknown", // Each reader's conventions give these,
				"maskDepth", "parent", "moves", // and these.
				"item",                    // Only an OpenAPI service names a job in a Location.
				"needsEndpoint",           // Only an OpenAPI document is taken to have a placeholder for its host.
				"neverEmpty", "fallbacks", // Only what OpenAPI requires is sure to be in every message.
			} {
				delete(v, key)
			}
			if path, isCall := v["path"].(string); isCall {
				v["path"] = root + path
			}
			for key := range v {
				v[key] = strip(v[key])
			}
		case []any:
			for _, item := range v {
				strip(item)
			}
			return slices.DeleteFunc(v, func(item any) bool {
				field, _ := item.(object)
				return field["role"] == "deletionPolicy"
			})
		}
		return v
	}
	text, _ := json.MarshalIndent(strip(module), "", " ")
	if !strings.Contains(string(text), `"twin:twin/jar:Jar"`) ||
		!strings.Contains(string(text), `"twin:twin/shelf:Shelf"`) {
		t.Fatalf("%s does not give both resources:\n%s", document, text)
	}
	return strings.Split(string(text), "\n")
}

func TestOneAPIInBothFormats(t *testing.T) {
	discovery, openAPI := essence(t, "twin.json"), essence(t, "twin.yaml")
	for i := range min(len(discovery), len(openAPI)) {
		if discovery[i] != openAPI[i] {
			t.Fatalf("after\n%s\nDiscovery gives %s\nOpenAPI gives %s", strings.Join(discovery[max(0, i-15):i], "\n"),
				discovery[i], openAPI[i])
		}
	}
}
