package bundle

import (
	"bytes"
	"fmt"
	"io/fs"
)

// Schema returns the package's Pulumi schema.
func (b *Bundle) Schema() ([]byte, error) {
	head, err := fs.ReadFile(b.files, SchemaHeadFile)
	if err != nil {
		return nil, err
	}
	fragments := make([][]byte, len(b.Modules))
	for i, name := range b.Modules {
		fragments[i], err = fs.ReadFile(b.files, SchemaFragmentFile(name))
		if err != nil {
			return nil, err
		}
	}
	pieces, err := JoinSchema(head, fragments)
	return bytes.Join(pieces, nil), err
}

// sections are the members of a schema that modules add to, in the order in which they are written.
var sections = [...]string{"resources", "functions", "types"}

// JoinSchema makes a Pulumi schema of JSON objects: a head, with the members that belong to no
// module, and each module's fragment, with its resources, functions and types, indented by tabs.
// A schema can take a hundred megabytes, so it is returned in pieces that share memory with the arguments.
func JoinSchema(head []byte, fragments [][]byte) ([][]byte, error) {
	bySection := map[string][][]byte{}
	for _, fragment := range fragments {
		for _, section := range sections {
			// A JSON string holds no line break, so the margin shows where a section starts and ends.
			_, rest, isOpened := bytes.Cut(fragment, fmt.Appendf(nil, "\n\t%q: {", section))
			inside, rest, isClosed := bytes.Cut(rest, []byte("\n\t}"))
			if !isOpened || !isClosed {
				return nil, fmt.Errorf("a module's part of the schema is damaged: it has no %s", section)
			}
			if fragment = rest; len(inside) > 0 {
				bySection[section] = append(bySection[section], inside)
			}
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
