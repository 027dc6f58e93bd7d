package program

// These tests hold for our SDK alone.

import (
	"reflect"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"example.com/program/out/go/keycutter"
	"example.com/program/out/go/pantry"
	"example.com/program/out/go/wordsmith"
)

const here = pulumi.String("here")

func TestPtrMakesAnOptionalInput(t *testing.T) {
	sent := run(t, func(ctx *pulumi.Context) {
		layer := pantry.JarLayerArgs{Below: pantry.JarLayerPtr(&pantry.JarLayerArgs{Food: pulumi.String("pear")})}
		must(pantry.NewJar(ctx, "jar", &pantry.JarArgs{Volume: pulumi.Int(1), Lid: pantry.JarLidPtr(nil), Layers: pantry.JarLayerArray{layer}}))
	}).resources["jar"].Inputs
	expect(t, sent["layers"].Mappable(), []any{object{"below": object{"food": "pear"}}})
	expect(t, sent.HasValue("lid"), false)
}

func TestArgumentsAreLeftAsTheyWere(t *testing.T) {
	args := &pantry.JarArgs{Volume: pulumi.Int(1), Password: pulumi.String("sesame")}
	before := *args
	run(t, func(ctx *pulumi.Context) { must(pantry.NewJar(ctx, "jar", args)) })
	expect(t, *args, before)
}

func TestTheErrorNamesTheMissingArgument(t *testing.T) {
	_, err := pantry.NewJar(nil, "jar", nil)
	expect(t, err.Error(), "JarArgs.Volume is required")
}

func TestAnEnumConstantIsAString(t *testing.T) {
	sent := run(t, func(ctx *pulumi.Context) {
		must(pantry.NewJar(ctx, "jar", &pantry.JarArgs{Volume: pulumi.Int(1), Glass: pantry.JarGlassAmber}))
	}).resources["jar"]
	expect(t, sent.Inputs["glass"], resource.MakeSecret(resource.NewProperty("AMBER")))
}

func TestAnAccessorKeepsASecret(t *testing.T) {
	lid := pulumi.ToSecret(fullJar().Lid).(pantry.JarLidOutput).ToJarLidPtrOutput()
	expect(t, pulumi.IsSecret(lid.Seal().Material()), true)
}

func TestDeepListsAreUntyped(t *testing.T) {
	cube := pulumi.ArrayArray{pulumi.Array{pulumi.Array{pantry.JarCubeArgs{Text: pulumi.String("deep")}}}}
	run(t, func(ctx *pulumi.Context) {
		jar := must(pantry.NewJar(ctx, "jar", &pantry.JarArgs{Volume: pulumi.Int(1), Cube: cube}))
		expect(t, await(jar.Cube), [][]any{{[]any{object{"text": "deep"}}}})
	})
}

// The compiler cannot check an accessor's result, so this calls every one, on values that are absent.
func TestEveryAccessorReturnsItsType(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var walk func(pulumi.Output)
	walk = func(o pulumi.Output) {
		await(o)
		v := reflect.ValueOf(o)
		if seen[v.Type()] {
			return
		}
		seen[v.Type()] = true
		for i := range v.NumMethod() {
			name := v.Type().Method(i).Name
			switch key := map[string]any{"Index": pulumi.Int(3), "MapIndex": pulumi.String("none")}[name]; {
			case key != nil:
				walk(v.Method(i).Call([]reflect.Value{reflect.ValueOf(key)})[0].Interface().(pulumi.Output))
			case v.Method(i).Type().NumIn() == 0 && name != "ElementType" && v.Type().PkgPath() != reflect.TypeOf(pulumi.ID("")).PkgPath():
				walk(v.Method(i).Call(nil)[0].Interface().(pulumi.Output))
			}
		}
	}
	run(t, func(ctx *pulumi.Context) {
		walk(must(pantry.NewJar(ctx, "jar", &pantry.JarArgs{Volume: pulumi.Int(1)})).ToJarOutput())
		walk(pantry.LookupJarOutput(ctx, pantry.LookupJarOutputArgs{JarId: pulumi.String("jam")}))
		walk(pantry.ListJarsOutput(ctx, pantry.ListJarsOutputArgs{}))
	})
	expect(t, seen[reflect.TypeFor[pantry.JarLidSealPtrOutput]()], true)
}

func TestAwkwardFieldsCanBeSetAndRead(t *testing.T) {
	args := wordsmith.WidgetArgs{Location: here}
	var set []string
	for i, fields := 0, reflect.ValueOf(&args).Elem(); i < fields.NumField(); i++ {
		if field := fields.Type().Field(i); field.Type == reflect.TypeFor[pulumi.StringPtrInput]() {
			fields.Field(i).Set(reflect.ValueOf(pulumi.String(field.Name)))
			set = append(set, field.Name)
		}
	}
	sent := run(t, func(ctx *pulumi.Context) {
		widget := must(wordsmith.NewWidget(ctx, "widget", &args))
		for _, name := range set {
			expect(t, await(reflect.ValueOf(widget).Elem().FieldByName(name).Interface().(pulumi.Output)), name)
		}
		expect(t, await(widget.ID()), pulumi.ID("widget-id"))
		expect(t, await(widget.URN()), pulumi.URN("urn:pulumi:stack::project::acme:wordsmith/widget:Widget::widget"))
		must(wordsmith.NewWidgetOutput(ctx, "output", &wordsmith.WidgetOutputArgs{Location: here}))
		must(wordsmith.NewProvider(ctx, "provider", &wordsmith.ProviderArgs{Location: here}))
		must(wordsmith.NewIndex(ctx, "index", &wordsmith.IndexArgs{Location: here}))
	}).resources
	if len(set) < 16 || len(sent["widget"].Inputs) != len(set)+1 {
		t.Errorf("set %v, and sent %v", set, sent["widget"].Inputs)
	}
	expect(t, sent["provider"].TypeToken, "acme:wordsmith/provider:Provider")
}

func TestInferredSecrets(t *testing.T) {
	sent := run(t, func(ctx *pulumi.Context) {
		must(keycutter.NewKey(ctx, "key", &keycutter.KeyArgs{Location: here}))
		must(keycutter.GetKey(ctx, "read", pulumi.ID("k"), nil))
		must(keycutter.NewSafe(ctx, "safe", &keycutter.SafeArgs{Location: here, AdminPassword: pulumi.String("sesame"), KmsKeyName: pulumi.String("k")}))
	}).resources
	expect(t, sent["key"].RegisterRPC.GetAdditionalSecretOutputs(), []string{"privateKeyData"})
	expect(t, sent["read"].ReadRPC.GetAdditionalSecretOutputs(), []string{"privateKeyData"})
	expect(t, sent["safe"].Inputs["adminPassword"].IsSecret(), true)
	expect(t, sent["safe"].Inputs["kmsKeyName"].IsSecret(), false)
}
