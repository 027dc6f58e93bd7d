// Command bindyaml checks programs against a schema as Pulumi YAML does before it runs one:
//
//	bindyaml schema.json FOLDER
//
// It fails on a warning too.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi-yaml/pkg/pulumiyaml"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: bindyaml schema.json FOLDER")
	}
	schemaFile, folder := args[0], args[1]
	content, err := os.ReadFile(schemaFile)
	if err != nil {
		return err
	}
	var spec schema.PackageSpec
	if err := json.Unmarshal(content, &spec); err != nil {
		return err
	}
	pkg, err := schema.ImportSpec(spec, nil, schema.ValidationOptions{})
	if err != nil {
		return err
	}
	programs, err := os.ReadDir(folder)
	faults := []error{err}
	for _, program := range programs {
		if err := bind(filepath.Join(folder, program.Name()), only{pkg}); err != nil {
			faults = append(faults, fmt.Errorf("error in %s: %w", program.Name(), err))
		}
	}
	return errors.Join(faults...)
}

func bind(path string, loader pulumiyaml.PackageLoader) error {
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	program, diagnostics, err := pulumiyaml.LoadYAMLBytes(filepath.Base(path), source)
	if err == nil && len(diagnostics) == 0 {
		_, diagnostics, err = pulumiyaml.PrepareTemplate(program, nil, loader)
	}
	if len(diagnostics) > 0 {
		return diagnostics
	}
	return err
}

// only is a loader that has one package.
type only struct{ pkg *schema.Package }

func (o only) LoadPackage(_ context.Context, wanted *schema.PackageDescriptor) (pulumiyaml.Package, error) {
	if wanted.Name != o.pkg.Name {
		return nil, fmt.Errorf("there is no package %s", wanted.Name)
	}
	return pulumiyaml.NewResourcePackage(o.pkg.Reference()), nil
}

func (only) Close() {}
