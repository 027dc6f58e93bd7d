// Package schema writes schema.json, the Pulumi package schema.
//
// A schema is a Head joined with one Fragment for each module. Both are JSON objects in their own
// right, so a provider can embed them apart and join them only when it is asked for its schema.
package schema

import (
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/bundle"
)

type target struct {
	pkg    *model.Header
	shared *emit.Shared
}

// New returns the schema target.
func New(options emit.Options) (emit.Target, error) {
	return target{&options.Package, options.Shared}, nil
}

func (t target) Module(m *model.Module, _ emit.Sink) ([]byte, error) {
	return Fragment(t.shared, t.pkg, m)
}

// Fragment returns the resources, functions and types of one module. The schema and the provider share it.
func Fragment(shared *emit.Shared, pkg *model.Header, m *model.Module) ([]byte, error) {
	type result struct {
		fragment []byte
		err      error
	}
	r := emit.Share(shared, m, "schema fragment", func() (r result) {
		r.fragment, r.err = fragment(shared, pkg, m)
		return r
	})
	return r.fragment, r.err
}

func (target) Package(index *model.Index, fragments [][]byte, out emit.Sink) error {
	head, err := Head(index)
	if err != nil {
		return err
	}
	pieces, err := bundle.JoinSchema(head, fragments)
	if err != nil {
		return err
	}
	return out.Add("schema.json", pieces...)
}
