package bundle

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"

	"github.com/buger/jsonparser"
)

// Schema returns the package's Pulumi schema.
func (b *Bundle) Schema() ([]byte, error) {
	head, err := b.unzip(SchemaHeadFile)
	if err != nil {
		return nil, err
	}
	fragments := make([][]byte, len(b.Modules))
	for i, name := range b.Modules {
		fragments[i], err = b.unzip(SchemaFragmentFile(name))
		if err != nil {
			return nil, err
		}
	}
	pieces, err := JoinSchema(head, fragments)
	return bytes.Join(pieces, nil), err
}

func (b *Bundle) unzip(path string) ([]byte, error) {
	file, err := b.files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return io.ReadAll(reader)
}

// sections are the members of a schema that modules add to, in the order in which they are written.
var sections = [...]string{"resources", "functions", "types"}

// JoinSchema makes a Pulumi schema of JSON objects: a head, with the members that belong to no
// module, and each module's fragment, with its resources, functions and types. A schema can take
// a hundred megabytes, so it is returned in pieces that share memory with the arguments.
func JoinSchema(head []byte, fragments [][]byte) ([][]byte, error) {
	bySection := map[string][][]byte{}
	for _, fragment := range fragments {
		err := jsonparser.ObjectEach(fragment, func(key, value []byte, _ jsonparser.ValueType, _ int) error {
			if inside := members(value); len(inside) > 0 {
				bySection[string(key)] = append(bySection[string(key)], inside)
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("a module's part of the schema is damaged: %w", err)
		}
	}

	pieces := [][]byte{[]byte("{"), members(head)}
	for _, section := range sections {
		pieces = append(pieces, fmt.Appendf(nil, ",\n\t%q: {", section))
		for i, inside := range bySection[section] {
			if i > 0 {
				pieces = append(pieces, []byte(","))
			}
			pieces = append(pieces, inside)
		}
		pieces = append(pieces, []byte("\n\t}"))
	}
	return append(pieces, []byte("\n}\n")), nil
}

// members returns the text between an object's braces, without the white space at its end.
func members(object []byte) []byte {
	object = bytes.TrimPrefix(bytes.TrimSpace(object), []byte("{"))
	return bytes.TrimRight(bytes.TrimSuffix(object, []byte("}")), " \t\r\n")
}
