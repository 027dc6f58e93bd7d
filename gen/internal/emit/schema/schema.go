// Package schema writes schema.json, the Pulumi package schema.
//
// A schema is a Head joined with one Fragment for each module. Both are JSON objects in their own
// right, so a provider can embed them apart and join them only when it is asked for its schema.
package schema

import (
	"bytes"
	"errors"
	"slices"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/model"
)

type target struct{ pkg *model.Header }

// New returns the schema target.
func New(options emit.Options) (emit.Target, error) {
	return target{&options.Package}, nil
}

func (t target) Module(m *model.Module, _ emit.Sink) ([]byte, error) {
	return Fragment(t.pkg, m)
}

func (target) Package(index *model.Index, fragments [][]byte, out emit.Sink) error {
	head, err := Head(index)
	if err != nil {
		return err
	}
	pieces, err := Join(head, fragments)
	if err != nil {
		return err
	}
	return out.Add("schema.json", pieces...)
}

// sections are the members of a Fragment, in order.
var sections = [...]string{"resources", "functions", "types"}

// Join returns the pieces that make up the whole schema. They share memory with the arguments,
// which have to be as Head and Fragment returned them.
func Join(head []byte, fragments [][]byte) ([][]byte, error) {
	const sectionEnd, objectEnd = "\n  }", "\n}\n"

	pieces := [][]byte{bytes.TrimSuffix(head, []byte(objectEnd))}
	unread := slices.Clone(fragments)
	for _, section := range sections {
		start := []byte("\n  \"" + section + "\": {")
		pieces = append(pieces, []byte(","), start)
		var separator []byte
		for i := range unread {
			// No JSON string holds a line break, so indentation alone shows where a section ends.
			_, rest, _ := bytes.Cut(unread[i], start)
			members, rest, found := bytes.Cut(rest, []byte(sectionEnd))
			if !found {
				return nil, errors.New("a schema fragment lacks its " + section)
			}
			if unread[i] = rest; len(members) > 0 {
				pieces = append(pieces, separator, members)
				separator = []byte(",")
			}
		}
		pieces = append(pieces, []byte(sectionEnd))
	}
	return append(pieces, []byte(objectEnd)), nil
}
