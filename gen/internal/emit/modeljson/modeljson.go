// Package modeljson writes and reads model.json, the stored form of a model.Package.
package modeljson

import (
	"bytes"

	"github.com/goccy/go-json"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

// File is the model's name in the output folder.
const File = "model.json"

// MaxBytes is the largest stored model, or Pulumi schema, that is read: several times that of all Google Cloud.
const MaxBytes = 512 << 20

type target struct{}

// New returns the target that writes model.json.
func New(emit.Options) (emit.Target, error) { return target{}, nil }

func (target) Module(m *model.Module, _ emit.Sink) ([]byte, error) { return marshal(shareWording(m)) }

// Package puts the modules, each indented from the margin, into the package's last field.
func (target) Package(index *model.Index, parts [][]byte, out emit.Sink) error {
	// For a model.Package the encoder would first prepare for every type of the model, which takes long.
	frame, err := marshal(&stored[any]{Format: model.Format, Header: index.Header})
	if err != nil {
		return err
	}
	pieces := [][]byte{frame[:bytes.LastIndex(frame, []byte("null"))], []byte("[\n")}
	for i, part := range parts {
		if i > 0 {
			pieces = append(pieces, []byte(",\n"))
		}
		pieces = append(pieces, part)
	}
	return out.Add(File, append(pieces, []byte("\n]\n}\n"))...)
}

func marshal(value any) ([]byte, error) {
	compact, err := json.MarshalWithOption(value, json.DisableHTMLEscape())
	return layOut(compact), err
}
