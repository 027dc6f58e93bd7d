package plugin

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/buger/jsonparser"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/schema"
	"github.com/discogen/discogen/gen/internal/model"
)

// parameterization is Pulumi's ParameterizationSpec.
type parameterization struct {
	BaseProvider struct {
		Name    string `json:"name"`
		Version string `json:"version"`
	} `json:"baseProvider"`
	Parameter []byte `json:"parameter"`
}

// GetSchema returns the package's schema, with its parameter. Only one that is made from arguments has the API's prose.
func (s *Server) GetSchema(_ context.Context, req *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	p := s.served.Load()
	switch {
	case p == nil:
		return nil, withUsage(errNoSource)
	case req.GetVersion() != 0:
		return nil, fmt.Errorf("there is no version %d of the schema format", req.GetVersion())
	}
	plain, err := p.schema()
	if err != nil {
		return nil, err
	}
	spec := parameterization{Parameter: p.value}
	spec.BaseProvider.Name, spec.BaseProvider.Version = Name, s.version
	member, err := json.Marshal(spec)
	if err != nil {
		return nil, err
	}
	whole, err := jsonparser.Set(plain, member, "parameterization")
	return &rpc.GetSchemaResponse{Schema: string(whole)}, err
}

// schema returns what the schema target writes for the package.
func (p *served) schema() (_ []byte, err error) {
	pkg := &model.Package{Header: p.Header, Modules: p.described}
	if pkg.Modules == nil {
		pkg.Modules, err = p.Bundle.Models()
	}
	if err != nil {
		return nil, err
	}
	target, err := schema.New(emit.Options{Package: pkg.Header})
	if err != nil {
		return nil, err
	}
	files, err := emit.Render(target, pkg)
	return files["schema.json"], err
}
