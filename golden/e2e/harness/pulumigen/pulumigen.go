// Package pulumigen runs Pulumi's own binder and SDK generators, the independent judges of our
// schema. It stands apart from package harness because they are slow to link.
package pulumigen

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// Bind binds the schema.json in an output folder. Any diagnostic, even a warning, fails the test.
func Bind(t testing.TB, out string) *schema.Package {
	t.Helper()
	var spec schema.PackageSpec
	if err := json.Unmarshal([]byte(harness.Read(t, filepath.Join(out, "schema.json"))), &spec); err != nil {
		t.Fatalf("schema.json: %v", err)
	}
	pkg, diagnostics, err := schema.BindSpec(spec, schema.NewNullLoader(), schema.ValidationOptions{})
	for _, diagnostic := range diagnostics {
		t.Errorf("schema.json: %s %s", diagnostic.Summary, diagnostic.Detail)
	}
	if err != nil || len(diagnostics) > 0 {
		t.Fatalf("Pulumi does not take schema.json: %d diagnostics, error %v", len(diagnostics), err)
	}
	return pkg
}

// Generate writes Pulumi's SDK for a target (python, typescript or go) to a new folder, which it
// returns. That folder stands in for ours of the target's name.
func Generate(t testing.TB, pkg *schema.Package, target string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), target)
	for path, content := range Files(t, pkg, target) {
		harness.Write(t, filepath.Join(dir, path), string(content))
	}
	return dir
}

// Files is Generate without the disk. The Go generator changes pkg, so it has to come last.
func Files(t testing.TB, pkg *schema.Package, target string) map[string][]byte {
	t.Helper()
	files, err := render(pkg, target)
	if err != nil {
		t.Fatalf("Pulumi's %s generator: %v", target, err)
	}
	return files
}

func render(pkg *schema.Package, target string) (files map[string][]byte, err error) {
	const tool = "Pulumi's generator"
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	switch target {
	case "python":
		return python.GeneratePackage(tool, pkg, nil, nil)
	case "typescript":
		return nodejs.GeneratePackage(tool, pkg, nil, nil, false, nil)
	case "go":
		return gogen.GeneratePackage(tool, pkg, nil)
	}
	return nil, fmt.Errorf("no generator for %q", target)
}
