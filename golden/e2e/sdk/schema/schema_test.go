// Package schema_test gives generated schemas to Pulumi's own binder.
package schema_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
)

func bind(t *testing.T, source string) *schema.Package {
	t.Helper()
	return pulumigen.Bind(t, harness.Generate(t, source, "--package", "acme", "--emit", "schema"))
}

func bindCase(t *testing.T, name string) *schema.Package {
	t.Helper()
	return bind(t, harness.Repo("golden", "cases", name, "api.json"))
}

func resource(t *testing.T, pkg *schema.Package, token string) *schema.Resource {
	t.Helper()
	r, found := pkg.GetResource(token)
	if !found {
		t.Fatalf("there is no %s", token)
	}
	return r
}

func object(t *testing.T, pkg *schema.Package, token string) *schema.ObjectType {
	t.Helper()
	found, _ := pkg.GetType(token)
	o, isObject := found.(*schema.ObjectType)
	if !isObject {
		t.Fatalf("there is no object type %s", token)
	}
	return o
}

// expect checks which properties meet a test.
func expect(t *testing.T, properties []*schema.Property, test func(*schema.Property) bool, want ...string) {
	t.Helper()
	var got []string
	for _, p := range properties {
		if test(p) {
			got = append(got, p.Name)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func among(names ...string) func(*schema.Property) bool {
	return func(p *schema.Property) bool { return slices.Contains(names, p.Name) }
}

func TestPulumisGeneratorsTakeEveryCase(t *testing.T) {
	documents, err := filepath.Glob(harness.Repo("golden", "cases", "*", "*", "schema.json"))
	if err != nil || len(documents) == 0 {
		t.Fatalf("no case has a schema: %v", err)
	}
	for _, path := range documents {
		want := filepath.Dir(path)
		t.Run(filepath.Base(filepath.Dir(want)), func(t *testing.T) { pulumigen.Judge(t, pulumigen.Bind(t, want)) })
	}
}

func TestSecrets(t *testing.T) {
	pkg := bindCase(t, "secrets")
	secret := func(p *schema.Property) bool { return p.Secret }
	safe := resource(t, pkg, "acme:keycutter/safe:Safe")
	expect(t, resource(t, pkg, "acme:keycutter/key:Key").Properties, secret, "privateKeyData")
	expect(t, safe.InputProperties, secret, "adminPassword")
	expect(t, safe.Properties, secret, "adminPassword")
	expect(t, object(t, pkg, "acme:keycutter/safeTls:SafeTls").Properties, secret, "privateKey")
	expect(t, pkg.Provider.InputProperties, secret, "accessToken", "credentials")
}

func TestFieldBehaviour(t *testing.T) {
	pkg := bindCase(t, "field-behaviour")
	tree := resource(t, pkg, "acme:orchard/tree:Tree")
	outputs := among("girth", "health", "plantTime", "requestId", "validateOnly")
	expect(t, tree.InputProperties, (*schema.Property).IsRequired, "location", "row", "variety")
	expect(t, tree.InputProperties, outputs)
	expect(t, tree.Properties, outputs, "girth", "health", "plantTime")
	expect(t, object(t, pkg, "acme:orchard/treeWatering:TreeWatering").Properties, (*schema.Property).IsRequired,
		"litres")
	expect(t, tree.InputProperties, func(p *schema.Property) bool { return p.WillReplaceOnChanges },
		"location", "project", "rootstock", "treeId", "variety")
}

func TestPulumisOwnNamesAreLeftToIt(t *testing.T) {
	widget := resource(t, bindCase(t, "name-collisions"), "acme:wordsmith/widget:Widget")
	expect(t, widget.Properties, among("id", "pulumi", "urn"))
}

func TestProse(t *testing.T) {
	note := resource(t, bindCase(t, "doc-escaping"), "acme:scribbles/note:Note")
	expect(t, note.InputProperties, func(p *schema.Property) bool { return p.DeprecationMessage != "" }, "old")
	expect(t, note.InputProperties, func(p *schema.Property) bool {
		return strings.Contains(p.Comment, "Keeps {{ .Name }}, ${HOME}, %s and {{% note %}} as typed.")
	}, "braces")
}
