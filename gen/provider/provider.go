// Package provider is the run-time library of the resource plugins that discogen generates.
//
// A generated main package calls [Main]. A hand-written file beside it may call [Hook].
package provider

import (
	"fmt"
	"io/fs"
	"os"

	pulumiprovider "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/deploy/server"
	"github.com/discogen/discogen/gen/internal/model/bundle"
)

// Main serves the package whose generated bundle folder is in files, until the engine is done with it.
// If it cannot, it says why and exits.
func Main(files fs.FS) {
	if err := serve(files); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func serve(files fs.FS) error {
	b, err := bundle.Open(bundle.Unpack(files))
	if err != nil {
		return err
	}
	return pulumiprovider.Main("pulumi-resource-"+b.Name,
		func(host *pulumiprovider.HostClient) (rpc.ResourceProviderServer, error) {
			return server.New(b, hooked, host)
		})
}
