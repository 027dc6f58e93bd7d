package program

import (
	"context"
	"reflect"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// engine answers each resource with its own inputs, and each call with its arguments and a volume.
type engine struct {
	sync.Mutex
	resources map[string]pulumi.MockResourceArgs
	calls     []pulumi.MockCallArgs
}

func (e *engine) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	e.Lock()
	defer e.Unlock()
	e.resources[args.Name] = args
	return args.Name + "-id", args.Inputs, nil
}

func (e *engine) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	e.Lock()
	defer e.Unlock()
	e.calls = append(e.calls, args)
	result := args.Args.Copy()
	result["volume"] = resource.NewProperty(250.0)
	result["items"] = resource.NewPropertyValue([]any{map[string]any{"volume": 100}})
	return result, nil
}

func run(t *testing.T, program func(*pulumi.Context)) *engine {
	t.Helper()
	e := &engine{resources: map[string]pulumi.MockResourceArgs{}}
	configure := func(info *pulumi.RunInfo) { info.Config = map[string]string{"acme:project": "larder"} }
	err := pulumi.RunErr(func(ctx *pulumi.Context) error { program(ctx); return nil }, pulumi.WithMocks("project", "stack", e), configure)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// await returns an output's value, or what that points to.
func await(o pulumi.Output) any {
	value := must(internals.UnsafeAwaitOutput(context.Background(), o)).Value
	if v := reflect.ValueOf(value); v.Kind() == reflect.Pointer {
		if v.IsNil() {
			return nil
		}
		return v.Elem().Interface()
	}
	return value
}

func expect(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}
