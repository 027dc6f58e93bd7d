package published_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/discogen/discogen/golden/e2e/engine"
)

// declared is a resource of a program. An input such as "@repo.name" is an output of an earlier one.
type declared struct {
	name, token string
	// inputs are JSON, and edit is a merge patch that an update can make.
	inputs, edit string
}

type registered struct {
	pulumi.CustomResourceState
	Outputs pulumi.MapOutput `pulumi:""`
}

func parse(text string) (parsed object) {
	if err := json.Unmarshal([]byte(text), &parsed); err != nil {
		panic(err)
	}
	return parsed
}

// program declares the resources, with or without their edits. Each depends on the one before it.
func program(pkg string, resources []declared, edited bool) engine.Inline {
	return func(ctx *pulumi.Context) error {
		made := map[string]*registered{}
		var earlier []pulumi.Resource
		for _, r := range resources {
			given := parse(r.inputs)
			if edited && r.edit != "" {
				merge(given, parse(r.edit))
			}
			inputs := pulumi.ToMap(given)
			for key, v := range given {
				if text, _ := v.(string); strings.HasPrefix(text, "@") {
					name, output, _ := strings.Cut(text[1:], ".")
					inputs[key] = made[name].Outputs.MapIndex(pulumi.String(output))
				}
			}
			made[r.name] = &registered{}
			err := ctx.RegisterResource(pkg+":"+r.token, r.name, inputs, made[r.name], pulumi.DependsOn(earlier))
			if err != nil {
				return err
			}
			earlier = []pulumi.Resource{made[r.name]}
		}
		return nil
	}
}

// life is a story for one API.
type life struct {
	resources []declared
	// created, updated and deleted are the writes of those steps.
	created, updated, deleted []string
	// drift changes one resource on the server, and mended is the write that undoes that.
	drift  func(items map[string]object)
	mended string
	// afterImport are the steps that record what no read shows, such as a deletion policy. unread are their writes.
	afterImport engine.Changes
	unread      []string
	// kept are the items that the API cannot delete.
	kept []string
}

func (l life) run(t *testing.T, pkg *engine.Package, api *server) {
	stack := engine.NewStack(t, pkg, "endpoint="+api.url)
	stack.Up(program(pkg.Name, l.resources, false), engine.Changes{"create": len(l.resources) + 1})
	api.expectWrites(l.created)

	edited := program(pkg.Name, l.resources, true)
	edits := slices.DeleteFunc(slices.Clone(l.resources), func(r declared) bool { return r.edit == "" })
	stack.Up(edited, engine.Changes{"update": len(edits)})
	api.expectWrites(l.updated)

	api.edit(l.drift)
	stack.Refresh()
	stack.Up(edited, engine.Changes{"update": 1})
	api.expectWrites([]string{l.mended})

	// Another stack imports them all.
	heir := engine.NewStack(t, pkg, "endpoint="+api.url)
	ids := idsOf(t, stack)
	for _, r := range l.resources {
		heir.Import(pkg.Name+":"+r.token, r.name, ids[r.name])
	}
	heir.Up(edited, l.afterImport)
	api.expectWrites(l.unread)

	heir.Destroy()
	api.expectWrites(l.deleted)
	api.edit(func(items map[string]object) {
		if left := slices.Sorted(maps.Keys(items)); !slices.Equal(left, l.kept) {
			t.Errorf("destroy left %v, want %v", left, l.kept)
		}
	})
}

// idsOf returns the id of each resource in a stack, by its logical name.
func idsOf(t *testing.T, stack *engine.Stack) map[string]string {
	var exported struct {
		Deployment struct{ Resources []struct{ URN, ID string } }
	}
	if err := json.Unmarshal([]byte(stack.Pulumi("stack", "export")), &exported); err != nil {
		t.Fatal(err)
	}
	ids := map[string]string{}
	for _, r := range exported.Deployment.Resources {
		ids[r.URN[strings.LastIndex(r.URN, "::")+2:]] = r.ID
	}
	return ids
}
