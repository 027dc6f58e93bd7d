// Package plugin is the work of pulumi-resource-discogen, the provider that takes its API as a parameter.
package plugin

import (
	pulumiprovider "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/plugin"
)

// Name is what Pulumi knows the plugin by.
const Name = plugin.Name

// Serve answers the engine whose address is on the command line, until that is done with it.
func Serve(version string) error {
	return pulumiprovider.Main("pulumi-resource-"+Name,
		func(host *pulumiprovider.HostClient) (rpc.ResourceProviderServer, error) {
			return plugin.New(version, host), nil
		})
}

// Usage says which arguments `pulumi package add` can give the plugin.
func Usage() string { return plugin.Usage() }
