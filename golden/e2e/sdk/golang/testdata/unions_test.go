package program

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"example.com/program/out/go/sheds"
)

func fullShed() *sheds.ShedArgs {
	return &sheds.ShedArgs{
		Roof:   sheds.ShedRoofPitchedArgs{RoofKind: pulumi.String("pitched"), SlopeDegrees: pulumi.Float64(30).ToFloat64Output()},
		Porch:  sheds.ShedPorchArgs{Roof: &sheds.ShedPorchRoofFlatArgs{RoofKind: pulumi.String("flat")}},
		Doors:  pulumi.Array{pulumi.String("arch"), sheds.ShedDoorVariant2Args{HingeCount: pulumi.Int(2)}},
		Owners: pulumi.StringArray{pulumi.String("a"), pulumi.String("b")},
		Built:  pulumi.String("1999-01-01"),
	}
}

var sentShed = object{
	"roof":   object{"roofKind": "pitched", "slopeDegrees": 30.0},
	"porch":  object{"roof": object{"roofKind": "flat"}},
	"doors":  []any{"arch", object{"hingeCount": 2.0}},
	"owners": []any{"a", "b"},
	"built":  "1999-01-01",
}

func TestAUnionTakesAnyVariant(t *testing.T) {
	sent := run(t, func(ctx *pulumi.Context) {
		must(sheds.NewShed(ctx, "full", fullShed()))
		must(sheds.NewShed(ctx, "bare", &sheds.ShedArgs{Owners: pulumi.String("a")}))
	}).resources
	expect(t, sent["full"].Inputs.Mappable(), sentShed)
	expect(t, sent["bare"].Inputs.Mappable(), object{"owners": "a"})
}

func TestAUnionComesOutUntyped(t *testing.T) {
	run(t, func(ctx *pulumi.Context) {
		shed := must(sheds.NewShed(ctx, "shed", fullShed()))
		expect(t, await(shed.Roof), sentShed["roof"])
		expect(t, await(shed.Porch.Roof()), object{"roofKind": "flat"})
		expect(t, await(shed.Doors), sentShed["doors"])
		expect(t, await(shed.Owners), sentShed["owners"])
		// Variants of one Go type are that type.
		var built pulumi.StringOutput = shed.Built
		expect(t, await(built), sentShed["built"])
	})
}

func TestAUnionsOutputIsAnInput(t *testing.T) {
	sent := run(t, func(ctx *pulumi.Context) {
		first := must(sheds.NewShed(ctx, "first", fullShed()))
		must(sheds.NewShed(ctx, "same", &sheds.ShedArgs{Roof: first.Roof, Porch: first.Porch, Doors: first.Doors, Owners: first.Owners, Built: first.Built}))
		secretPorch := pulumi.ToSecret(fullShed().Porch).(sheds.ShedPorchOutput)
		must(sheds.NewShed(ctx, "secret", &sheds.ShedArgs{Porch: secretPorch}))
	}).resources
	expect(t, sent["same"].Inputs.Mappable(), sentShed)
	expect(t, sent["secret"].Inputs["porch"].SecretValue().Element.Mappable(), sentShed["porch"])
}
