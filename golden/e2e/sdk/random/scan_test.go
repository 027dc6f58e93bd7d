package random_test

import (
	"encoding/json"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/randomapi"
)

// scan is what a language's own parser finds in an SDK.
type scan struct {
	Names, Strings []string
	// Directives are the comments that a tool would act on, but for those that the templates hold.
	Directives []string
}

// escaped returns the text that has become code.
func (s scan) escaped() []string {
	isOurs := func(name string) bool { return !strings.Contains(name, randomapi.Smuggled) }
	return append(slices.DeleteFunc(slices.Clone(s.Names), isOurs), s.Directives...)
}

func (s scan) expectOnlyText(t *testing.T, values []string) {
	t.Helper()
	if escaped := s.escaped(); len(escaped) > 0 {
		t.Errorf("text became code: %q", escaped)
	}
	for _, value := range values {
		if !slices.Contains(s.Strings, value) {
			t.Errorf("no string has the value %q", value)
		}
	}
}

// valuesIn returns the text that an SDK sends, and so has to hold unchanged.
func valuesIn(pkg *schema.Package) []string {
	values := []string{randomapi.DownloadURL}
	for _, t := range pkg.Types {
		if enum, isEnum := t.(*schema.EnumType); isEnum {
			for _, element := range enum.Elements {
				values = append(values, element.Value.(string))
			}
		}
	}
	return values
}

func scanPython(t *testing.T, sdk string) scan {
	return scanWith(t, sdk, nil, harness.Tool(t, "venv/bin/python"), "scan.py")
}

func scanTypeScript(t *testing.T, sdk string) scan {
	return scanWith(t, sdk, []string{"NODE_PATH=" + harness.Tool(t, "node_modules")}, "node", "scan.cjs")
}

func scanWith(t *testing.T, sdk string, env []string, interpreter, script string) (found scan) {
	t.Helper()
	if err := json.Unmarshal([]byte(harness.Run(t, sdk, env, interpreter, testdata(script))), &found); err != nil {
		t.Fatal(err)
	}
	return found
}

var goDirective = regexp.MustCompile(`^//[^ \t]`)

func scanGo(t *testing.T, sdk string) (found scan) {
	t.Helper()
	for _, path := range goFiles(sdk) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if goDirective.MatchString(comment.Text) || constraint.IsPlusBuild(comment.Text) {
					found.Directives = append(found.Directives, comment.Text)
				}
			}
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.Ident:
				found.Names = append(found.Names, node.Name)
			case *ast.BasicLit:
				if text, err := strconv.Unquote(node.Value); err == nil {
					found.Strings = append(found.Strings, text)
				}
			}
		}
	}
	return found
}

func goFiles(sdk string) []string {
	inRoot, _ := filepath.Glob(filepath.Join(sdk, "*.go"))
	inPackages, _ := filepath.Glob(filepath.Join(sdk, "*", "*.go"))
	return append(inRoot, inPackages...)
}

// Each of these files compiles, so nothing but its scan would notice.
func TestAScanNoticesTextThatBecameCode(t *testing.T) {
	for _, c := range []struct {
		scan         func(*testing.T, string) scan
		file, source string
		escaped      int
	}{
		{scanPython, "a.py", `"""X"""; X = 1; f"{X}"  # type: ignore`, 3},
		{scanTypeScript, "a.ts", "/** X */ let X;\n/** @X */ let a = `X ${X}`;\n// @ts-ignore", 4},
		{scanGo, "a.go", "package a\n\n// X\nvar X = \"X\"\n\n//go:generate x\n", 2},
	} {
		dir := t.TempDir()
		harness.Write(t, filepath.Join(dir, c.file), strings.ReplaceAll(c.source, "X", randomapi.Smuggled))
		if got := c.scan(t, dir).escaped(); len(got) != c.escaped {
			t.Errorf("%s: found %q, want %d", c.file, got, c.escaped)
		}
	}
}
