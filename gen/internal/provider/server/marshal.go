package server

import (
	"errors"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/discogen/discogen/gen/internal/provider/inputs"
	"github.com/discogen/discogen/gen/internal/provider/value"
)

var marshalling = plugin.MarshalOptions{KeepUnknowns: true, KeepSecrets: true, SkipNulls: true, RejectAssets: true}

// unmarshal returns properties that are never nil.
func unmarshal(props *structpb.Struct) (value.Map, error) {
	decoded, err := plugin.UnmarshalProperties(props, marshalling)
	return value.Merge(decoded.MapRepl(nil, fromProperty)), err
}

func fromProperty(v resource.PropertyValue) (any, bool) {
	switch {
	case v.IsSecret():
		inner := v.SecretValue().Element.MapRepl(nil, fromProperty)
		return value.Conceal(inner), true
	case v.IsComputed() || v.IsOutput():
		return value.Unknown{}, true
	}
	return nil, false
}

func marshal(props value.Map) (*structpb.Struct, error) {
	encoded, err := plugin.MarshalProperties(resource.NewPropertyMapFromMapRepl(props, nil, toProperty), marshalling)
	if err != nil {
		return nil, errors.Join(errors.New("the properties cannot be sent to the engine"), err)
	}
	return encoded, nil
}

func toProperty(v any) (resource.PropertyValue, bool) {
	switch v := v.(type) {
	case value.Secret:
		return resource.MakeSecret(resource.NewPropertyValueRepl(v.Value, nil, toProperty)), true
	case value.Unknown:
		return resource.MakeComputed(resource.NewProperty("")), true
	}
	return resource.PropertyValue{}, false
}

// checkFailures names a failure's property only if that is at the top and holds no secret, since the
// engine then prints its value. Each reason names the property anyway.
func checkFailures(failures []inputs.Failure, concealed value.Map) []*rpc.CheckFailure {
	var converted []*rpc.CheckFailure
	for _, failure := range failures {
		if strings.ContainsAny(failure.Path, ".[") || value.Contains[value.Secret](concealed[failure.Path]) {
			failure.Path = ""
		}
		converted = append(converted, &rpc.CheckFailure{Property: failure.Path, Reason: failure.Reason})
	}
	return converted
}
