package golden

import (
	"errors"
	"flag"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/sergi/go-diff/diffmatchpatch"
	"go.yaml.in/yaml/v4"

	"github.com/discogen/discogen/gen"
)

var update = flag.Bool("update", false, "write each case's want folder afresh")

func TestCases(t *testing.T) {
	configs, err := filepath.Glob("cases/*/discogen.yaml")
	if err != nil || len(configs) == 0 {
		t.Fatalf("found no cases: %v", err)
	}
	for _, config := range configs {
		dir := filepath.Dir(config)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			got, want := generate(t, dir), filepath.Join(dir, "want")
			if *update {
				writeTree(t, want, got)
			}
			compare(t, readTree(t, want), got)
		})
	}
}

// generate returns what a case gives, by path.
func generate(t *testing.T, dir string) map[string]string {
	out := t.TempDir()
	report, err := gen.Generate(t.Context(),
		gen.GenerateOptions{Input: gen.Input{Config: filepath.Join(dir, "discogen.yaml")}, Out: out})
	local := strings.NewReplacer(dir+string(filepath.Separator), "", out, "out")
	if err != nil {
		return map[string]string{"error.txt": local.Replace(err.Error()) + "\n"}
	}
	files := readTree(t, out)
	readScope(t, dir).apply(t, files)
	decompress(t, files)
	if len(report.Warnings) > 0 {
		files["warnings.txt"] = local.Replace(strings.Join(report.Warnings, "\n")) + "\n"
	}
	return files
}

// decompress puts text in the place of each compressed file, so that its changes can be read.
func decompress(t *testing.T, files map[string]string) {
	for file, content := range maps.Clone(files) {
		if name, isCompressed := strings.CutSuffix(file, ".zst"); isCompressed {
			text, err := zstd.DecodeTo(nil, []byte(content))
			if err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			files[name] = string(text)
			delete(files, file)
		}
	}
}

// scope is case.yaml.
type scope struct{ Only, Omit []string }

func readScope(t *testing.T, dir string) (s scope) {
	data, err := os.ReadFile(filepath.Join(dir, "case.yaml"))
	if err == nil {
		err = yaml.Load(data, &s, yaml.WithKnownFields())
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return s
}

func (s scope) apply(t *testing.T, files map[string]string) {
	for _, pattern := range slices.Concat(s.Only, s.Omit) {
		covered := func(file string) bool { return covers(file, pattern) }
		if !slices.ContainsFunc(slices.Collect(maps.Keys(files)), covered) {
			t.Errorf("case.yaml: %s matches no file", pattern)
		}
	}
	maps.DeleteFunc(files, func(file, _ string) bool {
		return covers(file, ".discogen") || covers(file, s.Omit...) || len(s.Only) > 0 && !covers(file, s.Only...)
	})
}

// covers says whether a pattern matches the file or a folder above it.
func covers(file string, patterns ...string) bool {
	return file != "." && (covers(path.Dir(file), patterns...) ||
		slices.ContainsFunc(patterns, func(pattern string) bool {
			matched, _ := path.Match(strings.TrimSuffix(pattern, "/"), file)
			return matched
		}))
}

func compare(t *testing.T, want, got map[string]string) {
	for _, file := range slices.Sorted(maps.Keys(got)) {
		if wanted, ok := want[file]; !ok {
			t.Errorf("unexpected file %s:\n%.600s", file, got[file])
		} else if wanted != got[file] {
			t.Errorf("%s differs (-want +got):\n%s", file, lineDiff(wanted, got[file]))
		}
	}
	for _, file := range slices.Sorted(maps.Keys(want)) {
		if _, ok := got[file]; !ok {
			t.Errorf("missing file %s", file)
		}
	}
	if t.Failed() {
		t.Log("if the change is meant, run `make golden` and read the difference")
	}
}

// lineDiff shows the changed lines, with a few of those around them.
func lineDiff(want, got string) string {
	const context = 3
	differ := diffmatchpatch.New()
	a, b, table := differ.DiffLinesToChars(want, got)
	marks := map[diffmatchpatch.Operation]string{
		diffmatchpatch.DiffDelete: "-", diffmatchpatch.DiffInsert: "+", diffmatchpatch.DiffEqual: " ",
	}
	var out strings.Builder
	for _, d := range differ.DiffCharsToLines(differ.DiffMain(a, b, false), table) {
		lines := slices.Collect(strings.Lines(d.Text))
		if d.Type == diffmatchpatch.DiffEqual && len(lines) > 2*context+1 {
			lines = slices.Replace(lines, context, len(lines)-context, "...\n")
		}
		for _, line := range lines {
			out.WriteString(marks[d.Type] + line)
		}
	}
	return out.String()
}

func readTree(t *testing.T, dir string) map[string]string {
	files, tree := map[string]string{}, os.DirFS(dir)
	err := fs.WalkDir(tree, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, file)
		files[file] = string(content)
		return err
	})
	if err != nil {
		t.Fatalf("%s: %v; `make golden` writes a new case's output", dir, err)
	}
	return files
}

func writeTree(t *testing.T, dir string, files map[string]string) {
	err := os.RemoveAll(dir)
	for file, content := range files {
		file = filepath.Join(dir, file)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(content), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
}
