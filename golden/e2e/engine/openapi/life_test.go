package openapi_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/discogen/discogen/golden/e2e/engine"
	"github.com/discogen/discogen/golden/e2e/harness"
)

var (
	harbour = harness.Repo("golden", "e2e", "engine", "openapi", "testdata", "harbour.yaml")
	beehive = harness.Repo("golden", "cases", "openapi-composition", "openapi.yaml")
	pkg     = &engine.Package{Folder: "openapi", Name: "harbour", Args: []string{
		harbour, beehive, "--emit", "provider", "--overrides",
		strings.Replace(harbour, "harbour.yaml", "overrides.yaml", 1),
	}}
)

type resource struct {
	pulumi.CustomResourceState
	APIID  pulumi.AnyOutput `pulumi:"apiId"`
	Others pulumi.MapOutput `pulumi:""`
}

// fleet is a program, whose fields are the inputs that change.
type fleet struct {
	boat, sail, hive object
	imports          string // the id of another boat
}

func (f *fleet) run(ctx *pulumi.Context) error {
	var boat, sail, hive, imported resource
	if err := ctx.RegisterResource("harbour:harbour/boat:Boat", "boat", pulumi.ToMap(f.boat), &boat); err != nil {
		return err
	}
	ctx.Export("boat", boat.Others)
	inputs := pulumi.ToMap(f.sail)
	inputs["boatId"] = boat.APIID
	if err := ctx.RegisterResource("harbour:harbour/sail:Sail", "sail", inputs, &sail); err != nil {
		return err
	}
	err := ctx.RegisterResource("harbour:beehive/hive:Hive", "hive", pulumi.ToMap(f.hive), &hive,
		pulumi.DependsOn([]pulumi.Resource{&sail}))
	if err != nil {
		return err
	}
	if f.imports == "" {
		return nil
	}
	var listed struct {
		Items []object `pulumi:"items"`
	}
	if err := ctx.Invoke("harbour:harbour/listBoats:listBoats", nil, &listed); err != nil {
		return err
	}
	ctx.Export("listed", pulumi.Int(len(listed.Items)))
	inputs = pulumi.ToMap(object{"name": "Found", "hullType": "wood"})
	return ctx.RegisterResource("harbour:harbour/boat:Boat", "imported", inputs, &imported,
		pulumi.Import(pulumi.ID(f.imports)))
}

func TestWholeLife(t *testing.T) {
	api := newServer(t, harbour, beehive)
	stack := engine.NewStack(t, pkg, "endpoint="+api.URL+"/v1")
	stack.Pulumi("config", "set", "--secret", "harbour:token", harbourToken)
	f := &fleet{
		boat: object{"name": "Wren", "hullType": "wood", "homePort": "OSL"},
		sail: object{"area": 9.5, "sailNumber": "N 7"},
		hive: object{
			"title": "Home", "frames": 8, "gateCode": "g4te-word", "roof": object{"kind": "flat"},
			"yields": object{"May_1": 2.5},
		},
	}
	program := engine.Inline(f.run)

	stack.Up(program, engine.Changes{"create": 4})
	api.expectWrites(
		`POST boats {"home_port":"OSL","hull_type":"wood","name":"Wren"}`,
		`POST boats/123456781/sails {"area":9.5,"sail_number":"N 7"}`,
		`POST hives {"frames":8,"gateCode":"g4te-word","roof":{"kind":"flat"},"title":"Home","yields":{"May_1":2.5}}`)
	outputs := stack.Outputs()["boat"].(object)
	// The provider's own notes.
	maps.DeleteFunc(outputs, func(name string, _ any) bool { return strings.HasPrefix(name, "__") })
	const want = "map[afloat:true cabinPassword:c4bin-word homePort:OSL " +
		"homePortDetails:map[code:OSL] hullType:wood name:Wren]"
	if got := fmt.Sprint(outputs); got != want {
		t.Errorf("the boat's outputs are %s, want %s", got, want)
	}

	f.boat["name"], f.sail, f.hive["roof"] = "Robin", object{"area": 9.5}, object{"kind": "pitched", "degrees": 30}
	stack.Up(program, engine.Changes{"update": 3})
	api.expectWrites(
		`PUT boats/123456781 {"name":"Robin"}`,
		`PATCH boats/123456781/sails/123456782 {"sail_number":null}`,
		`PUT hives/123456783 {"frames":8,"gateCode":"g4te-word","roof":{"degrees":30,"kind":"pitched"},`+
			`"title":"Home","yields":{"May_1":2.5}}`)

	api.edit(func(stored map[string]object) {
		stored["boats/123456781"]["name"] = "Drifted"
		stored["boats/5"] = object{"id": 5, "name": "Found", "hull_type": "wood"}
	})
	stack.Refresh()
	f.imports = "5"
	stack.Up(program, engine.Changes{"update": 1, "import": 1})
	api.expectWrites(`PUT boats/123456781 {"name":"Robin"}`)
	if listed := stack.Outputs()["listed"]; listed != 2.0 {
		t.Errorf("the pages gave %v boats, want 2", listed)
	}

	f.boat["hullType"] = "steel" // which create takes and update does not
	stack.Up(program, engine.Changes{"replace": 2})
	f.boat["name"], f.boat["hullType"] = "Sieve", "wood"
	stack.UpFails(program, "broken")
	for _, secret := range []string{harbourToken, "g4te-word"} {
		if strings.Contains(stack.Traces(), secret) {
			t.Errorf("%s shows in the state or the console", secret)
		}
	}

	stack.Destroy()
	api.edit(func(stored map[string]object) {
		if len(stored) > 0 {
			t.Errorf("destroy left %v", stored)
		}
	})
}
