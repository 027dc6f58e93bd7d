// Package server speaks Pulumi's provider protocol for a bundle. It is the only part of the
// provider that knows that protocol, and the only one that sees which values are secret.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/diag"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	pulumiprovider "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/discogen/discogen/gen/internal/deploy/journal"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/upload"
	"github.com/discogen/discogen/gen/internal/model/bundle"
)

const (
	defaultTimeout = time.Hour
	defaultPause   = 200 * time.Millisecond
)

// Server is one configured instance of a provider.
type Server struct {
	rpc.UnimplementedResourceProviderServer
	// Warn shows a message beside a resource.
	Warn func(urn, message string)
	// Pause is that of each rest.Client.
	Pause time.Duration

	host      *pulumiprovider.HostClient // nil until an engine is there
	bundle    *bundle.Bundle
	hooks     map[string]Hooks // by current token
	cancelled context.Context
	cancel    context.CancelFunc
	journal   journal.Journal
	contents  upload.Store

	mu sync.Mutex
	config
	clients map[string]*rest.Client
}

// New returns a server. host is nil when an engine attaches later. hooks are keyed by token.
func New(b *bundle.Bundle, hooks map[string]Hooks, host *pulumiprovider.HostClient) (*Server, error) {
	s := Empty(host)
	s.Load(b)
	for token, hook := range hooks {
		_, r, err := b.Resource(token)
		if err != nil {
			return nil, fmt.Errorf("a hook names no resource: %w", err)
		}
		s.hooks[r.Token] = hook
	}
	return s, nil
}

// Empty returns a server that has no package yet.
func Empty(host *pulumiprovider.HostClient) *Server {
	s := &Server{
		Pause: defaultPause, host: host, bundle: &bundle.Bundle{},
		hooks: map[string]Hooks{}, clients: map[string]*rest.Client{},
	}
	s.Warn = s.warnThroughHost
	s.cancelled, s.cancel = context.WithCancel(context.Background())
	return s
}

// Load gives the server its package, before any request about that.
func (s *Server) Load(b *bundle.Bundle) {
	s.bundle = b
	s.shareJournal()
}

func (s *Server) warnThroughHost(urn, message string) {
	if s.host != nil {
		// A warning that cannot be shown is no reason to fail the step.
		_ = s.host.Log(context.Background(), diag.Warning, resource.URN(urn), message)
	}
}

// Attach connects to an engine that did not start the provider, as under a debugger.
func (s *Server) Attach(_ context.Context, req *rpc.PluginAttach) (*emptypb.Empty, error) {
	host, err := pulumiprovider.NewHostClient(req.GetAddress())
	if err != nil {
		return nil, err
	}
	s.host = host
	s.shareJournal()
	return &emptypb.Empty{}, nil
}

// GetPluginInfo reports the package's version.
func (s *Server) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{Version: s.bundle.Version}, nil
}

// GetSchema returns the package's schema.
func (s *Server) GetSchema(_ context.Context, req *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	if req.GetVersion() != 0 {
		return nil, fmt.Errorf("there is no version %d of the schema format", req.GetVersion())
	}
	schema, err := s.bundle.Schema()
	return &rpc.GetSchemaResponse{Schema: string(schema)}, err
}

// Cancel stops the steps that are under way. Each reports what it has made so far.
func (s *Server) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	s.cancel()
	return &emptypb.Empty{}, nil
}

// timeout is the engine's limit on a step, which it gives in seconds, or else the model's.
func (r *managedResource) timeout(seconds float64) time.Duration {
	var own time.Duration
	if life := r.model.Lifecycle; life != nil {
		own = time.Duration(life.TimeoutMinutes) * time.Minute
	}
	return cmp.Or(time.Duration(max(seconds, 0)*float64(time.Second)), own, defaultTimeout)
}

// bound limits a step to a time, and lets Cancel end it.
func (s *Server) bound(ctx context.Context, timeout time.Duration) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	stop := context.AfterFunc(s.cancelled, func() { cancel(errors.New("cancelled")) })
	ctx, release := context.WithTimeoutCause(ctx, timeout,
		fmt.Errorf("timed out after %v (a resource's customTimeouts option sets its limit)", timeout))
	return ctx, func() { stop(); release(); cancel(nil) }
}
