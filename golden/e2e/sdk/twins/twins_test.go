// Package twins_test runs programs that use only the names of twins: types whose shape another type declares.
// They were written on the SDKs of the first release, in which each type was declared whole.
package twins_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/tscheck"
)

// sent is what each program gives the engine.
const sent = `{
	"frontWheel": {
		"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270",
		"value": {"rimSize": 26, "tread": "SLICK"}
	},
	"rearWheel": {"rimSize": 28, "airValve": {"capColour": "red"}},
	"spares": [{"rimSize": 24, "airValve": {"capColour": "green"}}],
	"crates": {"top_left": {"innerCrates": [{"shortLabel": "eggs"}]}}
}`

func testdata(name string) string {
	return harness.Repo("golden", "e2e", "sdk", "twins", "testdata", name)
}

func TestProgramsWorkWhicheverTypeDeclaresAShape(t *testing.T) {
	document, mypyCache := harness.Repo("golden", "cases", "twins", "openapi.yaml"), t.TempDir()
	for _, c := range []struct {
		name, home string
		flags      []string
	}{
		{"at first", "CartSpare", nil},
		{"once that type has changed", "WagonSpare", []string{"--overrides", testdata("changed.yaml")}},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := harness.GenerateGo(t, append(c.flags, document, "--overrides", testdata("secret.yaml"),
				"--package", "acme", "--emit", "python,typescript,go")...)
			t.Run("Python", func(t *testing.T) { inPython(t, filepath.Join(dir, "out", "python"), mypyCache) })
			t.Run("TypeScript", func(t *testing.T) { inTypeScript(t, filepath.Join(dir, "out")) })
			t.Run("Go", func(t *testing.T) { inGo(t, dir) })
			wagon := harness.Read(t, filepath.Join(dir, "out/go/yard/wagon.go"))
			if !strings.Contains(wagon, "WagonRearWheel = "+c.home) {
				t.Errorf("WagonRearWheel is no twin of %s", c.home)
			}
		})
	}
}

func inPython(t *testing.T, sdk, mypyCache string) {
	python, env := harness.Tool(t, "venv/bin/python"), []string{"PYTHONPATH=" + sdk}
	wantSent(t, harness.Run(t, sdk, env, python, "-B", testdata("program.py")))
	harness.Run(t, sdk, nil, python, "-m", "mypy", "--strict", "--cache-dir", mypyCache, testdata("program.py"))
}

func inTypeScript(t *testing.T, out string) {
	tscheck.Link(t, out)
	copyTo(t, out, "program.ts", "hover.cjs")
	if shown := harness.Run(t, out, nil, "node", "hover.cjs"); shown != "It goes round.\nIn inches.\n" {
		t.Errorf("an editor shows %q", shown)
	}
	tscheck.Files(t, out, "--outDir", "bin", "program.ts")
	wantSent(t, harness.Run(t, out, nil, "node", "bin/program.js"))
}

func inGo(t *testing.T, dir string) {
	copyTo(t, dir, "program.go")
	wantSent(t, harness.Run(t, dir, nil, "go", "run", "-ldflags=-s -w", "."))
}

func copyTo(t *testing.T, dir string, files ...string) {
	t.Helper()
	for _, name := range files {
		harness.Write(t, filepath.Join(dir, name), harness.Read(t, testdata(name)))
	}
}

func wantSent(t *testing.T, printed string) {
	t.Helper()
	decode := func(text string) (value any) {
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
		return value
	}
	if difference := cmp.Diff(decode(sent), decode(printed)); difference != "" {
		t.Error(difference)
	}
}
