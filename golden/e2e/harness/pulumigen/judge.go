package pulumigen

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Judge has Pulumi's three generators take a package. They change it.
func Judge(t *testing.T, pkg *schema.Package) {
	t.Helper()
	for _, target := range []string{"python", "typescript", "go"} {
		t.Run("Pulumi's "+target, func(t *testing.T) {
			files := Files(t, pkg, target)
			if len(files) < len(pkg.Resources) {
				t.Errorf("%d resources gave %d files", len(pkg.Resources), len(files))
			}
			expectDistinctConstants(t, files)
		})
	}
}

// expectDistinctConstants finds the clashes that the Go generator lets through to the compiler.
func expectDistinctConstants(t *testing.T, files map[string][]byte) {
	t.Helper()
	isConstant := map[string]bool{}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if path.Ext(file) != ".go" {
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, files[file], parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		declare := func(name *ast.Ident, constant bool) {
			whole := path.Dir(file) + "." + name.Name
			if earlier, taken := isConstant[whole]; taken && (earlier || constant) {
				t.Errorf("%s is declared twice", whole)
			}
			isConstant[whole] = constant
		}
		ast.Inspect(parsed, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Recv == nil {
					declare(node.Name, false)
				}
			case *ast.TypeSpec:
				declare(node.Name, false)
			case *ast.ValueSpec:
				if name := node.Names[0]; name.IsExported() {
					declare(name, true)
				}
			default:
				return true
			}
			return false
		})
	}
}
