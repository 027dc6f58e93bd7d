package program

// These tests run on our SDK, and on the one that Pulumi generates from our schema.

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	acme "example.com/program/out/go"
	"example.com/program/out/go/config"
	"example.com/program/out/go/pantry"
)

type object = map[string]any

func fullJar() *pantry.JarArgs {
	return &pantry.JarArgs{
		JarId:  pulumi.String("jam"),
		Volume: pulumi.Int(500),
		Weight: pulumi.Float64(0.5),
		Sealed: pulumi.Bool(true),
		Uses:   pulumi.StringArray{pantry.JarUseJam, pulumi.String("HONEY")},
		Lid: &pantry.JarLidArgs{
			Diameter: pulumi.Int(70),
			Finish:   pantry.JarLidFinishMatt,
			Seal:     pantry.JarLidSealArgs{Material: pulumi.Sprintf("%s", "rubber")},
		},
		Layers: pantry.JarLayerArray{
			pantry.JarLayerArgs{Food: pulumi.String("plum"), Below: &pantry.JarLayerArgs{Food: pulumi.String("pear")}},
		},
		Stickers: pantry.JarStickerMap{"Front_Side": pantry.JarStickerArgs{Text: pulumi.String("front")}},
		Batches:  pantry.JarBatchArrayMap{"june": pantry.JarBatchArray{pantry.JarBatchArgs{Text: pulumi.String("first")}}},
		Grid:     pulumi.IntArrayArray{pulumi.IntArray{pulumi.Int(1)}},
		Notes:    pulumi.Map{"stars": pulumi.Int(5)},
		Extra:    pulumi.Any([]string{"x"}),
	}
}

func TestInputsReachTheEngine(t *testing.T) {
	sent := run(t, func(ctx *pulumi.Context) { must(pantry.NewJar(ctx, "jar", fullJar())) }).resources["jar"]
	expect(t, sent.TypeToken, "acme:pantry/jar:Jar")
	expect(t, sent.Inputs.Mappable(), object{
		"jarId": "jam", "volume": 500.0, "weight": 0.5, "sealed": true, "uses": []any{"JAM", "HONEY"},
		"lid":      object{"diameter": 70.0, "finish": "MATT", "seal": object{"material": "rubber"}},
		"layers":   []any{object{"food": "plum", "below": object{"food": "pear"}}},
		"stickers": object{"Front_Side": object{"text": "front"}},
		"batches":  object{"june": []any{object{"text": "first"}}},
		"grid":     []any{[]any{1.0}}, "notes": object{"stars": 5.0}, "extra": []any{"x"},
	})
	expect(t, sent.RegisterRPC.GetVersion() != "", true)
	expect(t, sent.RegisterRPC.GetAliases()[0].GetSpec().GetType(), "acme:pantry/pot:Pot")
}

func TestOutputsHaveAccessors(t *testing.T) {
	run(t, func(ctx *pulumi.Context) {
		jar := must(pantry.NewJar(ctx, "jar", fullJar()))
		first := pulumi.Int(0)
		expect(t, await(jar.Lid.Diameter()), 70)
		expect(t, await(jar.Lid.Seal().Material()), "rubber")
		expect(t, await(jar.Lid.Elem().Seal().Material()), "rubber")
		expect(t, await(jar.Layers.Index(first).Below().Food()), "pear")
		expect(t, await(jar.Layers.Index(first).Below().Below().Food()), nil)
		expect(t, await(jar.Stickers.MapIndex(pulumi.String("Front_Side")).Text()), "front")
		expect(t, await(jar.Batches.MapIndex(pulumi.String("june")).Index(first).Text()), "first")
		expect(t, await(jar.ToJarOutput().Weight()), 0.5)
		expect(t, await(pantry.JarArray{jar}.ToJarArrayOutput().Index(first).Sealed()), true)
		expect(t, await(fullJar().Lid.ToJarLidPtrOutput().Finish()), "MATT")
		expect(t, await(pantry.JarLidPtr(nil).ToJarLidPtrOutput().Diameter()), nil)
	})
}

func TestAnOutputIsAnInput(t *testing.T) {
	second := run(t, func(ctx *pulumi.Context) {
		jar := must(pantry.NewJar(ctx, "first", fullJar()))
		must(pantry.NewJar(ctx, "second", &pantry.JarArgs{Volume: jar.Lid.Diameter().Elem(), Layers: jar.Layers, Lid: jar.Lid.Elem()}))
	}).resources["second"]
	expect(t, second.Inputs["volume"].V, 70.0)
	expect(t, second.Inputs["lid"].ObjectValue()["finish"].V, "MATT")
	expect(t, len(second.RegisterRPC.GetPropertyDependencies()["layers"].GetUrns()), 1)
}

func TestAMissingArgumentIsAnError(t *testing.T) {
	run(t, func(ctx *pulumi.Context) {
		for _, args := range []*pantry.JarArgs{nil, {}} {
			if _, err := pantry.NewJar(ctx, "jar", args); err == nil {
				t.Error("a jar needs no volume")
			}
		}
	})
}

func TestSecrets(t *testing.T) {
	sent := run(t, func(ctx *pulumi.Context) {
		must(pantry.NewJar(ctx, "jar", &pantry.JarArgs{Volume: pulumi.Int(1), Password: pulumi.String("sesame"), Glass: pulumi.String("AMBER")}))
	}).resources["jar"]
	expect(t, sent.Inputs["password"], resource.MakeSecret(resource.NewProperty("sesame")))
	expect(t, sent.RegisterRPC.GetAdditionalSecretOutputs(), []string{"glass", "password"})
}

func TestGet(t *testing.T) {
	read := run(t, func(ctx *pulumi.Context) {
		jar := must(pantry.GetJar(ctx, "jar", pulumi.ID("projects/p/jars/j"), &pantry.JarState{CreateTime: pulumi.String("noon")}))
		expect(t, await(jar.CreateTime), "noon")
		must(pantry.GetJar(ctx, "bare", pulumi.ID("projects/p/jars/k"), nil))
	}).resources["jar"]
	expect(t, read.ReadRPC.GetId(), "projects/p/jars/j")
}

func TestFunctions(t *testing.T) {
	calls := run(t, func(ctx *pulumi.Context) {
		expect(t, must(pantry.LookupJar(ctx, &pantry.LookupJarArgs{JarId: "jam"})).JarId, "jam")
		expect(t, await(pantry.LookupJarOutput(ctx, pantry.LookupJarOutputArgs{JarId: pulumi.String("jam")}).Volume()), 250)
		expect(t, await(pantry.ListJarsOutput(ctx, pantry.ListJarsOutputArgs{}).Items().Index(pulumi.Int(0)).Volume()), 100)
	}).calls
	expect(t, calls[1].Token, "acme:pantry/getJar:getJar")
	expect(t, calls[1].Args.Mappable(), object{"jarId": "jam"})
}

func TestProviderAndConfig(t *testing.T) {
	sent := run(t, func(ctx *pulumi.Context) {
		expect(t, config.GetProject(ctx), "larder")
		provider := must(acme.NewProvider(ctx, "own", &acme.ProviderArgs{Project: pulumi.String("cellar"), AccessToken: pulumi.String("token")}))
		expect(t, await(provider.Project), "cellar")
		must(pantry.NewJar(ctx, "jar", fullJar(), pulumi.Provider(provider)))
	}).resources
	expect(t, sent["own"].TypeToken, "pulumi:providers:acme")
	expect(t, sent["own"].Inputs["accessToken"].IsSecret(), true)
	expect(t, sent["jar"].Provider, "urn:pulumi:stack::project::pulumi:providers:acme::own::own-id")
}

func TestAReferenceComesBackTyped(t *testing.T) {
	run(t, func(ctx *pulumi.Context) {
		provider := must(acme.NewProvider(ctx, "own", nil))
		jar := must(pantry.NewJar(ctx, "jar", fullJar()))
		holder := must(pantry.NewJar(ctx, "holder", &pantry.JarArgs{Volume: pulumi.Int(1), Notes: pulumi.Map{"jar": jar, "provider": provider}}))
		notes := await(holder.Notes).(object)
		expect(t, await(notes["jar"].(*pantry.Jar).Weight), 0.5)
		_, typed := notes["provider"].(*acme.Provider)
		expect(t, typed, true)
	})
}
