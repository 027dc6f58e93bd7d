// Package plugin is the parameterized provider. From arguments it infers a package as the commands do, and packs
// that into a parameter. From a parameter it serves the package as a built provider does.
package plugin

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync/atomic"

	pulumiprovider "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/discogen/discogen/gen/internal/deploy/server"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/provider"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/parameter"
)

// Name is what Pulumi knows the plugin by.
const Name = "discogen"

// digestKey is a hidden setting with a digest of the parameter.
const digestKey = "__parameter"

// Server is the provider's server, which gets its package from Parameterize.
type Server struct {
	*server.Server
	version string
	served  atomic.Pointer[served]
}

// served is a package with its parameter.
type served struct {
	*parameter.Package
	value []byte
	// described holds the modules with their prose. It is nil if the package came from its parameter.
	described []*model.Module
}

// New returns the server of that version of the plugin. host is nil when an engine attaches later.
func New(version string, host *pulumiprovider.HostClient) *Server {
	return &Server{Server: server.Empty(host), version: version}
}

// GetPluginInfo reports the plugin's version, and not the package's.
func (s *Server) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{Version: s.version}, nil
}

// Parameterize takes the package to serve. Even one that is inferred here is served from its parameter.
func (s *Server) Parameterize(ctx context.Context, req *rpc.ParameterizeRequest) (*rpc.ParameterizeResponse, error) {
	p := &served{value: req.GetValue().GetValue()}
	var err error
	if req.GetValue() == nil {
		p, err = s.pack(ctx, req.GetArgs().GetArgs())
	}
	if err == nil {
		p.Package, err = parameter.Read(p.value)
	}
	if err != nil {
		return nil, err
	}
	s.Load(p.Bundle)
	s.served.Store(p)
	return &rpc.ParameterizeResponse{Name: p.Header.Name, Version: p.Header.Version}, nil
}

func (s *Server) pack(ctx context.Context, args []string) (*served, error) {
	inferred, err := infer(ctx, args)
	if err != nil {
		return nil, err
	}
	for _, warning := range inferred.Warnings {
		s.Warn("", warning)
	}
	pkg := inferred.Package
	files, err := emit.Render(provider.BundleWriter{Header: pkg.Header}, pkg)
	if err != nil {
		return nil, err
	}
	value, err := parameter.Write(pkg, files)
	return &served{value: value, described: pkg.Modules}, err
}

// CheckConfig adds the parameter's digest to the settings. The engine compares only those, and could otherwise
// go on with a provider that it has started from the parameter in the stack's state.
func (s *Server) CheckConfig(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	p := s.served.Load()
	if p == nil {
		return nil, withUsage(errors.New("the plugin has no resources of its own"))
	}
	checked, err := s.Server.CheckConfig(ctx, req)
	if err == nil {
		checked.Inputs.Fields[digestKey] = structpb.NewStringValue(fmt.Sprintf("%.8x", sha256.Sum256(p.value)))
	}
	return checked, err
}
