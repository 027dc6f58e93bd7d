// Package golang emits the Go SDK: a package for each module, with the surface that Pulumi's own
// generator would give it.
//
// The code is built with jennifer, a stencil at a time (stencil.go). The SDK's internal package and
// its README are templates.
package golang

import (
	"cmp"
	"sync"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/emit/shape"
	"github.com/discogen/discogen/gen/internal/model"
)

// root is the SDK's folder in the output.
const root = "go"

type target struct {
	header    model.Header
	templates *emit.Templates
	shared    *emit.Shared
}

// New returns the go target. It ignores Options.Exports: whatever lies in a module's folder is
// part of its Go package.
func New(options emit.Options) (emit.Target, error) {
	templates, err := options.ParseTemplates(root)
	if err != nil {
		return nil, err
	}
	return &target{options.Package, templates, options.Shared}, nil
}

// module writes one Go package.
type module struct {
	*model.Module
	file
	header *model.Header
	homes  homes
}

func (t *target) newModule(m *model.Module, folder, pkg string, out emit.Sink) *module {
	support := t.header.GoImportPath + "/internal"
	return &module{
		Module: m, file: file{out: out, folder: folder, pkg: pkg, support: support},
		header: &t.header, homes: homes{shapes: &shape.Shapes{}},
	}
}

// buffers are reused, so that each module need not grow one to the size of a file.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Module implements emit.Target.
func (t *target) Module(source *model.Module, out emit.Sink) ([]byte, error) {
	m := t.newModule(source, root+"/"+source.Name, source.Name, out)
	buffer := buffers.Get().(*[]byte)
	m.body = (*buffer)[:0]
	defer func() {
		*buffer = m.body
		buffers.Put(buffer)
	}()
	m.save(docStem, m.head(m.packageDoc()))

	uses := &usage{module: source, wrappers: map[string][]string{}}
	owners := m.owners(uses)
	m.homes = newHomes(shape.Shared(t.shared, source), uses)
	for _, o := range owners {
		m.begin(o.stem)
		o.declare()
		for _, name := range o.types {
			m.mayBreak()
			if object := m.Object(name); object != nil {
				m.object(object, uses.forms(object))
			} else {
				m.enum(m.Enum(name))
			}
		}
		m.end()
	}
	return nil, m.err
}

// owner is the resource or function of one file, with the types that are declared after it.
type owner struct {
	stem    string
	declare func()
	types   []string
}

// owners lays the module out in files, and completes uses on the way.
func (m *module) owners(uses *usage) []owner {
	var owners []owner
	for _, r := range m.Resources {
		types := uses.claim(r.Fields, sdk.Never) // every field is optional in the State
		owners = append(owners, owner{stemOf(r.Name), func() { m.resource(r) }, types})
	}
	for _, f := range m.Functions {
		types := append(uses.claim(f.Args, sdk.RequiredInSDK), uses.claim(f.Results, sdk.Always)...)
		owners = append(owners, owner{stemOf(f.Name), func() { m.function(f) }, types})
	}
	return append(owners, owner{typesStem, func() {}, uses.unclaimed()})
}

func (m *module) packageDoc() doc {
	api := cmp.Or(m.Title, m.API) + " " + m.APIVersion
	text := "Package " + m.Name + " holds the resources and functions of " + api + "."
	if m.Doc != "" {
		text += "\n\n" + m.Doc
	}
	if m.Link != "" {
		text += "\n\nSee " + m.Link + "."
	}
	return newDoc(text, m.Deprecated)
}
