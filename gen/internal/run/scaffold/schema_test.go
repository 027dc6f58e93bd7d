package scaffold

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
	"github.com/discogen/discogen/gen/internal/run/config"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// validator returns what an editor would say of a file of that kind.
func validator(t *testing.T, kind string) func(data []byte) error {
	data, err := Schema(kind)
	check(t, err)
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	check(t, err)
	compiler := jsonschema.NewCompiler()
	check(t, compiler.AddResource("schema.json", parsed))
	schema, err := compiler.Compile("schema.json")
	check(t, err)
	return func(data []byte) error {
		root, problems := yamlfile.Parse("file", data)
		check(t, problems.Err())
		return schema.Validate(root.Plain())
	}
}

func TestSchemasAgreeWithTheDecoder(t *testing.T) {
	validate := map[string]func([]byte) error{"config": validator(t, "config"), "overrides": validator(t, "overrides")}
	const head = "version: 1\npackage: acme\n"
	for _, test := range []struct {
		kind, text string
		valid      bool
	}{
		{"config", head + "sources: redis\nemit: go\noverrides: a", true},
		{"config", head + "sources: [redis, {source: 'compute:beta', stable: v1}]\nemit: [go]\nexports: {redis: " +
			"[a.py], compute: b.ts}", true},
		{"config", head + "sources: [{source: redis, modul: r}]", false},
		{"config", head + "sources: redis\nout: [a]", false},
		{
			"overrides", "resources: {Widget: {deprecated: true, docs: Text, fields: {a: {default: 3, formerly: b}}}}",
			true,
		},
		{"overrides", "resources: {Widget: {fields: {a: {secrets: true}}}}", false},
		{"overrides", "resources: [Widget]", false},
	} {
		into := map[string]any{"config": &config.Config{}, "overrides": &override.File{}}[test.kind]
		problems, err := yamlfile.Decode("file", []byte(test.text), into), validate[test.kind]([]byte(test.text))
		if (problems == nil) != test.valid || (err == nil) != test.valid {
			t.Errorf("%s\nwant valid: %v\nthe decoder says: %v\nthe schema says: %v", test.text, test.valid, problems,
				err)
		}
	}
	for kind, pattern := range map[string]string{
		"config": "../../../../discogen.yaml", "overrides": "../../../../overrides/*.yaml",
	} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			check(t, err)
			if err := validate[kind](data); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
