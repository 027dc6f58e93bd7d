package golang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// surface maps each type, field, function and method of an SDK to its type, exported or not.
func surface(t *testing.T, sdk string) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, pkg := range []string{".", "config", "pantry"} {
		paths, _ := filepath.Glob(filepath.Join(sdk, pkg, "*.go"))
		for _, path := range paths {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			ast.Inspect(file, func(node ast.Node) bool { return note(found, file.Name.Name+".", node) })
		}
	}
	return found
}

func note(found map[string]string, prefix string, node ast.Node) (descend bool) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv != nil {
			prefix += strings.TrimPrefix(spell(node.Recv.List[0].Type), "*") + "."
		}
		found[prefix+node.Name.Name] = typesOf(node.Type.Params) + typesOf(node.Type.Results)
	case *ast.ValueSpec:
		found[prefix+node.Names[0].Name] = "constant"
	case *ast.TypeSpec:
		found[prefix+node.Name.Name] = "type"
		if node.Assign.IsValid() {
			found[prefix+node.Name.Name] = aliasOf + spell(node.Type)
		}
		if fields, ok := node.Type.(*ast.StructType); ok {
			for _, field := range fields.Fields.List {
				for _, name := range field.Names {
					found[prefix+node.Name.Name+"."+name.Name] = spell(field.Type)
				}
			}
		}
	default:
		return true
	}
	return false
}

const aliasOf = "alias of "

var identifier = regexp.MustCompile(`\w+`)

// withoutAliases rewrites a surface as the compiler of a program sees it, given the aliases in ours.
func withoutAliases(t *testing.T, surface, ours map[string]string) map[string]string {
	t.Helper()
	resolve := func(name string) string {
		if target, isAlias := strings.CutPrefix(ours["pantry."+name], aliasOf); isAlias {
			return target
		}
		return name
	}
	resolved := map[string]string{}
	for name, spelt := range surface {
		parts := strings.Split(name, ".")
		if len(parts) == 3 {
			parts[1] = resolve(parts[1])
		}
		if slices.ContainsFunc(parts[1:], func(part string) bool { return !ast.IsExported(part) }) {
			continue
		}
		name = strings.Join(parts, ".")
		if strings.HasPrefix(spelt, aliasOf) {
			spelt = "type"
		}
		spelt = identifier.ReplaceAllStringFunc(spelt, resolve)
		if other := resolved[name]; other != "" && other != spelt && !leftOut.MatchString(name) {
			t.Errorf("%s is %q, and %q in a type that we make an alias", name, other, spelt)
		}
		resolved[name] = spelt
	}
	return resolved
}

func spell(t ast.Expr) string { return strings.ReplaceAll(types.ExprString(t), "interface{}", "any") }

func typesOf(list *ast.FieldList) string {
	var spelt []string
	if list != nil {
		for _, field := range list.List {
			spelt = append(spelt, slices.Repeat([]string{spell(field.Type)}, max(len(field.Names), 1))...)
		}
	}
	return "(" + strings.Join(spelt, ", ") + ")"
}

// leftOut matches the differences that docs/go.md lists: the Input and Output types of enums, which
// no field has, and lists nested three deep.
var leftOut = regexp.MustCompile(`(Jar|Pot)(Glass|Use|(Spare)?LidFinish)(Ptr|Array)?(Input|Output|$)|Cube`)

func compareSurfaces(t *testing.T, ours, theirs map[string]string) {
	t.Helper()
	if theirs["pantry.NewJar"] == "" {
		t.Fatal("Pulumi's SDK was not read")
	}
	if ours["pantry.JarSpareLidArgs"] != aliasOf+"JarLidArgs" {
		t.Fatal("our SDK has no twins to compare")
	}
	ours, theirs = withoutAliases(t, ours, ours), withoutAliases(t, theirs, ours)
	for _, name := range slices.Sorted(maps.Keys(theirs)) {
		if ours[name] != theirs[name] && !leftOut.MatchString(name) {
			t.Errorf("%s is %q in Pulumi's SDK, and %q in ours", name, theirs[name], ours[name])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(ours)) {
		if theirs[name] == "" && !leftOut.MatchString(name) {
			t.Errorf("Pulumi's SDK has no %s", name)
		}
	}
}
