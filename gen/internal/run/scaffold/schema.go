package scaffold

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/invopop/jsonschema"

	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/run/config"
)

// SchemaKinds are the files that have a JSON Schema.
var SchemaKinds = []string{"config", "overrides"}

// Schema returns the JSON Schema of a kind of file, made from the Go type that it is read into.
func Schema(kind string) ([]byte, error) {
	var schema *jsonschema.Schema
	switch kind {
	case "config":
		schema = reflectYAML(reflect.TypeFor[config.Config]())
		if emit, ok := schema.Properties.Get("emit"); ok {
			name := &jsonschema.Schema{}
			for _, target := range config.Targets() {
				name.Enum = append(name.Enum, target)
			}
			emit.AnyOf = []*jsonschema.Schema{name, {Type: "array", Items: name}}
		}
	case "overrides":
		schema = reflectYAML(reflect.TypeFor[override.File]())
	default:
		return nil, fmt.Errorf("there is no schema for %q: name config or overrides", kind)
	}
	data, err := json.MarshalIndent(schema, "", "  ")
	return append(data, '\n'), err
}

// reflectYAML describes a type with the short forms that package yamlfile takes too: one value for
// a list, and a scalar for a struct that has SetScalar.
func reflectYAML(root reflect.Type) *jsonschema.Schema {
	short := map[string]bool{}
	reflector := jsonschema.Reflector{
		Anonymous: true, ExpandedStruct: true, RequiredFromJSONSchemaTags: true,
		Namer: func(t reflect.Type) string {
			_, short[t.Name()] = reflect.TypeAssert[interface{ SetScalar(string) }](reflect.New(t))
			return t.Name()
		},
	}
	schema := reflector.ReflectFromType(root)
	allowSingleItems(schema)
	for name, definition := range schema.Definitions {
		allowSingleItems(definition)
		if short[name] {
			schema.Definitions[name] = &jsonschema.Schema{AnyOf: []*jsonschema.Schema{definition, {Type: "string"},
				{Type: "boolean"}}}
		}
	}
	return schema
}

func allowSingleItems(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	allowSingleItems(s.AdditionalProperties)
	if s.Properties != nil {
		for _, property := range s.Properties.FromOldest() {
			allowSingleItems(property)
		}
	}
	if s.Type == "array" && s.Items != nil {
		list := &jsonschema.Schema{Type: s.Type, Items: s.Items, MinItems: s.MinItems}
		*s = jsonschema.Schema{Description: s.Description, AnyOf: []*jsonschema.Schema{list, s.Items}}
	}
}
