//go:build unix

package workflow

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// The system ends a run that takes more than 1 GiB or 20 s of CPU. Without discogen's own limits,
// each input here would take far more.
const caps = `ulimit -d 1048576 && ulimit -t 20 && exec "$@"`

// capped runs discogen in dir, under the caps.
func capped(t *testing.T, dir string, args ...string) (status int, output string) {
	t.Helper()
	cmd := exec.Command("sh", append([]string{"-c", caps, "sh", harness.Discogen(t)}, args...)...)
	cmd.Dir = dir
	printed, _ := cmd.CombinedOutput() // the status tells
	return cmd.ProcessState.ExitCode(), string(printed)
}

// wantLimit runs a command that has to stop with a short message and write nothing.
func wantLimit(t *testing.T, dir string, args []string, parts ...string) {
	t.Helper()
	status, output := capped(t, dir, args...)
	if status != 2 || len(output) > 1000 {
		t.Fatalf("got status %d with:\n%.1500s", status, output)
	}
	wantText(t, "the message", output, parts...)
	if _, err := os.Stat(filepath.Join(dir, "out", "model.json")); err == nil {
		t.Error("the refused run wrote output")
	}
}

// shopProject returns a folder with a config for a small API.
func shopProject(t *testing.T) string {
	dir := t.TempDir()
	harness.Write(t, filepath.Join(dir, "shop.json"), harness.Read(t, harness.Repo("gen", "testdata", "shop.json")))
	harness.Write(t, filepath.Join(dir, "discogen.yaml"),
		"version: 1\npackage: acme\nsources: [./shop.json]\ntemplates: templates\n")
	check(t, os.Mkdir(filepath.Join(dir, "templates"), 0o755))
	return dir
}

// inputs has, for each kind of file, the command that reads it.
var inputs = map[string][]string{
	"api.json":                          {"generate", "./api.json"},
	"api.yaml":                          {"generate", "./api.yaml"},
	"override.yaml":                     {"generate", "--overrides", "override.yaml"},
	"discogen.yaml":                     {"generate"},
	"discovery-cache/lock.json":         {"generate"},
	"out/.discogen/manifest":            {"generate"},
	"templates/python/resource.py.tmpl": {"generate"},
	"golden/baseline/model.txt":         {"diff"},
	"model.json":                        {"diff", "./model.json"},
	"schema.json":                       {"diff", "./schema.json"},
}

func TestAHugeFileIsRefused(t *testing.T) {
	for file, args := range inputs {
		t.Run(file, func(t *testing.T) {
			dir := shopProject(t)
			harness.Write(t, filepath.Join(dir, file), "{")
			check(t, os.Truncate(filepath.Join(dir, file), 64<<30)) // a hole, which takes no disk
			wantLimit(t, dir, args, file, "larger than")
		})
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	nested := func(open, end string) string {
		const depth = 40_000
		return strings.Repeat(open, depth) + "{}" + strings.Repeat(end, depth)
	}
	lists, schemas := nested("[", "]"), nested(`{"items":`, "}")
	for name, c := range map[string]struct{ file, content string }{
		"Discovery lists": {
			"api.json", `{"kind": "discovery#restDescription", "name": "shop", "labels": ` + lists + "}",
		},
		"Discovery schemas": {
			"api.json", `{"kind": "discovery#restDescription", "name": "shop", "schemas": {"A": ` + schemas + "}}",
		},
		"OpenAPI JSON": {"api.json", `{"openapi": "3.0.3", "components": {"schemas": {"A": ` + schemas + "}}}"},
		"OpenAPI YAML": {"api.yaml", "openapi: 3.0.3\nx-deep: " + lists},
		"override":     {"override.yaml", "api: shop\nresources: " + lists},
		"config":       {"discogen.yaml", "sources:\n" + nested("- ", "")},
		"lock":         {"discovery-cache/lock.json", `{"x": ` + lists + "}"},
		"model":        {"model.json", `{"format": 1, "name": "acme", "modules": ` + lists + "}"},
		"Pulumi schema": {
			"schema.json", `{"name": "acme", "resources": {"acme:index:A": {"properties": {"a": ` + schemas + "}}}}",
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := shopProject(t)
			harness.Write(t, filepath.Join(dir, c.file), c.content)
			wantLimit(t, dir, inputs[c.file], c.file+":", "nested")
		})
	}
}

func TestAnAliasBombIsRefused(t *testing.T) {
	bomb := "x-0: &a0 [a, a]\n"
	for i := 1; i <= 50; i++ {
		bomb += fmt.Sprintf("x-%d: &a%d [*a%d, *a%[3]d]\n", i, i, i-1)
	}
	for file, start := range map[string]string{
		"api.yaml": "openapi: 3.0.3\n", "override.yaml": "api: shop\n", "discogen.yaml": "package: acme\n",
	} {
		t.Run(file, func(t *testing.T) {
			dir := shopProject(t)
			harness.Write(t, filepath.Join(dir, file), start+bomb)
			wantLimit(t, dir, inputs[file], file, "alias")
		})
	}
}

func TestAnEndlessBodyIsRefused(t *testing.T) {
	pour := func(w io.Writer) {
		spaces := bytes.Repeat([]byte(" "), 1<<20)
		for err := error(nil); err == nil; {
			_, err = w.Write(spaces)
		}
	}
	for name, handler := range map[string]http.HandlerFunc{
		"plain": func(w http.ResponseWriter, _ *http.Request) { pour(w) },
		"compressed": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			pour(gzip.NewWriter(w))
		},
	} {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewServer(handler)
			defer server.Close()
			wantLimit(t, t.TempDir(), []string{"generate", server.URL + "/api.json"}, server.URL, "larger than")
		})
	}
}

// doubling gives the shop's widget two fields of a schema that has two of the next, and so on. With
// a loop, the last leads back to the first.
func doubling(t *testing.T, levels int, loop bool) string {
	var document map[string]any
	check(t, json.Unmarshal([]byte(harness.Read(t, harness.Repo("gen", "testdata", "shop.json"))), &document))
	schemas := document["schemas"].(map[string]any)
	fields := schemas["Widget"].(map[string]any)["properties"].(map[string]any)
	for level := range levels {
		name := fmt.Sprint("Level", level)
		fields["left"], fields["right"] = map[string]any{"$ref": name}, map[string]any{"$ref": name}
		fields = map[string]any{"password": map[string]any{"type": "string", "description": "Required. Immutable."}}
		schemas[name] = map[string]any{"id": name, "type": "object", "properties": fields}
	}
	if loop {
		fields["first"] = map[string]any{"$ref": "Level0"}
	}
	text, err := json.Marshal(document)
	check(t, err)
	return string(text)
}

// In a loop each schema is one type, so a million million paths are no reason to refuse.
func TestPathsThatDoubleInALoopAreNotWalked(t *testing.T) {
	dir := shopProject(t)
	harness.Write(t, filepath.Join(dir, "shop.json"), doubling(t, 40, true))
	harness.Write(t, filepath.Join(dir, "next.json"), doubling(t, 41, true))
	for _, args := range [][]string{
		{"generate"},
		{"inspect", "--json", "--depth", "16"},
		{"diff", "--update"},
		{"diff", "./shop.json", "./next.json", "--format", "html"},
		{"diff", "out/schema.json", "out/schema.json"},
	} {
		if status, output := capped(t, dir, args...); status != 0 && status != 1 {
			t.Errorf("%s gives status %d with:\n%.1500s", args, status, output)
		}
	}
}

func TestTooManyTypesOrTooLongANameIsRefused(t *testing.T) {
	shop := harness.Read(t, harness.Repo("gen", "testdata", "shop.json"))
	for name, c := range map[string]struct{ content, want string }{
		"paths that double": {doubling(t, 40, false), "nested types"},
		"a long chain":      {doubling(t, 20_000, false), "limit"},
		"a long name":       {strings.Replace(shop, `"colour"`, `"`+strings.Repeat("x", 1<<20)+`"`, 1), "255"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			harness.Write(t, filepath.Join(dir, "api.json"), c.content)
			wantLimit(t, dir, inputs["api.json"], "api.json", c.want)
		})
	}
}

// Letters outside ASCII have no place in a name, so each of these wants the same one and gets a number.
func TestManyNamesThatAreSpeltAlikeAreNumbered(t *testing.T) {
	var values, fields []string
	for i := range rune(30_000) {
		name := fmt.Sprintf(`"%c%c"`, 0x4e00+i/200, 0x4e00+i%200)
		values, fields = append(values, name), append(fields, name+`: {"type": "string"}`)
	}
	dir := shopProject(t)
	shop := filepath.Join(dir, "shop.json")
	many := `"kind": {"type": "string", "enum": [` + strings.Join(values, ",") + "]}, " + strings.Join(fields, ",")
	harness.Write(t, shop, strings.Replace(harness.Read(t, shop), `"colour"`, many+`, "colour"`, 1))
	if status, output := capped(t, dir, "generate"); status != 0 {
		t.Errorf("got status %d with:\n%.1500s", status, output)
	}
}
