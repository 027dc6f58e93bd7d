// Package provider writes the main package of a resource plugin. It holds no logic: it embeds a
// bundle and hands it to the run-time library.
package provider

import (
	"bytes"

	"github.com/dave/jennifer/jen"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/bundle"
)

const (
	folder  = "provider"
	library = "github.com/discogen/discogen/gen/provider"
)

type target struct{ BundleWriter }

// New returns the provider target.
func New(options emit.Options) (emit.Target, error) {
	return target{BundleWriter{Header: options.Package, Shared: options.Shared}}, nil
}

func (t target) Module(m *model.Module, out emit.Sink) ([]byte, error) {
	return t.BundleWriter.Module(m, packer{out})
}

func (t target) Package(index *model.Index, parts [][]byte, out emit.Sink) error {
	file := jen.NewFile("main")
	file.HeaderComment(emit.Notice)
	file.PackageComment("Command pulumi-resource-" + index.Name + " is the package's resource plugin.")
	file.PackageComment("To change one resource's steps, call provider.Hook from an init function " +
		"in a file beside this one.")
	file.ImportNames(map[string]string{library: "provider"})
	file.Comment("//go:embed all:" + bundle.Folder)
	file.Var().Id("bundle").Qual("embed", "FS")
	file.Func().Id("main").Params().Block(jen.Qual(library, "Main").Call(jen.Id("bundle")))
	var source bytes.Buffer
	if err := file.Render(&source); err != nil {
		return err
	}
	if err := out.Add(folder+"/main.go", source.Bytes()); err != nil {
		return err
	}
	return t.BundleWriter.Package(index, parts, packer{out})
}

// packer puts a bundle's files beside the main package, in the form that it embeds.
type packer struct{ out emit.Sink }

func (p packer) Add(path string, content ...[]byte) error {
	path, packed := bundle.Pack(path, bytes.Join(content, nil))
	return p.out.Add(folder+"/"+path, packed)
}
