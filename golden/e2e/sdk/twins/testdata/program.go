package main

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"example.com/program/out/go/yard"
)

type echo struct{}

func (echo) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	sent := args.Inputs.MapRepl(nil, func(v resource.PropertyValue) (any, bool) {
		if !v.IsSecret() {
			return nil, false
		}
		return map[string]any{resource.SigKey: resource.SecretSig, "value": v.SecretValue().Element.Mappable()}, true
	})
	text, err := json.Marshal(sent)
	fmt.Println(string(text))
	return "id", args.Inputs, err
}

func (echo) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) { return nil, nil }

func expect(o pulumi.Output, want any) {
	got, err := internals.UnsafeAwaitOutput(context.Background(), o)
	if err != nil || !reflect.DeepEqual(got.Value, want) {
		panic(fmt.Sprintf("got %#v and error %v, want %#v", got.Value, err, want))
	}
}

// valveOf is as a component would have it: it takes an Input, and makes an Output by that type's name.
func valveOf(wheel yard.WagonRearWheelPtrInput) yard.WagonRearWheelAirValvePtrOutput {
	return wheel.ToWagonRearWheelPtrOutput().AirValve()
}

func program(ctx *pulumi.Context) error {
	rear := yard.WagonRearWheelArgs{
		RimSize:  pulumi.Int(28),
		AirValve: yard.WagonRearWheelAirValvePtr(&yard.WagonRearWheelAirValveArgs{CapColour: pulumi.String("red")}),
	}
	spares := yard.WagonSpareArray{
		yard.WagonSpareArgs{RimSize: pulumi.Int(24), AirValve: yard.WagonSpareAirValveArgs{CapColour: pulumi.String("green")}},
	}
	crates := yard.WagonCrateMap{
		"top_left": yard.WagonCrateArgs{InnerCrates: yard.WagonCrateArray{yard.WagonCrateArgs{ShortLabel: pulumi.String("eggs")}}},
	}
	var tread yard.WagonFrontWheelTread = yard.WagonFrontWheelTreadSlick
	wagon, err := yard.NewWagon(ctx, "wagon", &yard.WagonArgs{
		FrontWheel: yard.WagonFrontWheelArgs{RimSize: pulumi.Int(26), Tread: tread},
		RearWheel:  rear.ToWagonRearWheelOutputWithContext(ctx.Context()),
		Spares:     spares.ToWagonSpareArrayOutput(),
		Crates:     crates,
	})
	if err != nil {
		return err
	}

	red, first := &yard.WagonRearWheelAirValve{CapColour: new("red")}, pulumi.Int(0)
	expect(valveOf(rear), red)
	expect(valveOf(wagon.RearWheel), red)
	expect(valveOf(wagon.RearWheel.Elem()), red)
	expect(rear.AirValve.ToWagonRearWheelAirValvePtrOutputWithContext(ctx.Context()), red)
	expect(spares[0].ToWagonSpareOutput().RimSize(), 24)
	expect(crates.ToWagonCrateMapOutput().MapIndex(pulumi.String("top_left")).InnerCrates().Index(first).ShortLabel(), new("eggs"))
	// Pulumi picks the type of the result by reflection, among those that are registered.
	spare := wagon.Spares.ApplyT(func(all []yard.WagonSpare) yard.WagonSpare { return all[0] }).(yard.WagonSpareOutput)
	expect(spare.AirValve().CapColour(), new("green"))
	if !pulumi.IsSecret(wagon.FrontWheel.RimSize()) || pulumi.IsSecret(wagon.RearWheel) {
		panic("the front wheel alone is secret")
	}
	return nil
}

func main() {
	if err := pulumi.RunErr(program, pulumi.WithMocks("project", "stack", echo{})); err != nil {
		panic(err)
	}
}
