package body

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
)

// merge makes one new schema of what is written and what is read.
func merge(doc *facts.Document, written, read *api.Schema) *api.Schema {
	return merger{doc: doc, merged: map[[2]*api.Schema]*api.Schema{}}.schema(written, read)
}

// AsInput returns a field that answers show as the input that a request takes. It returns nil if the request's
// type cannot hold what they show.
func AsInput(doc *facts.Document, written, read *api.Field) *api.Field {
	if !canHold(written.Schema, read.Schema) {
		return nil
	}
	input := merger{doc: doc, merged: map[[2]*api.Schema]*api.Schema{}}.field(*written, read)[0]
	if len(read.Schema.Leaf().Fields) == 0 {
		input.Schema = read.Schema
	}
	input.Required, input.NullWillDo = false, false
	return input
}

type merger struct {
	doc    *facts.Document
	merged map[[2]*api.Schema]*api.Schema
}

// maxMerged is more pairs than a resource may have types. Two cycles pair each schema of one with each of the other.
const maxMerged = 100_000

func (m merger) schema(written, read *api.Schema) *api.Schema {
	hasParts := written.Kind == api.Object || written.Elem != nil
	if written == read || written.Kind != read.Kind || !hasParts || len(m.merged) > maxMerged {
		return written
	}
	pair := [2]*api.Schema{written, read}
	if m.merged[pair] != nil {
		return m.merged[pair]
	}
	merged := &api.Schema{Name: read.Name, Kind: read.Kind, Doc: cmp.Or(read.Doc, written.Doc)}
	m.merged[pair] = merged
	if written.Elem != nil {
		merged.Elem = m.schema(written.Elem, read.Elem)
		return merged
	}
	for _, f := range written.Fields {
		merged.Fields = append(merged.Fields, m.field(*f, read.Field(f.Name))...)
	}
	for _, f := range read.Fields {
		if written.Field(f.Name) == nil {
			output := *f
			output.ReadOnly = true
			merged.Fields = append(merged.Fields, &output)
		}
	}
	sortFields(merged.Fields)
	return merged
}

// field returns the input, and after it an output if answers hold another type under its key: a
// program names an image, say, and answers show the whole of it.
func (m merger) field(written api.Field, read *api.Field) []*api.Field {
	switch {
	case read == nil:
		written.WriteOnly = true
	case !canHold(written.Schema, read.Schema):
		details := *read
		written.WriteOnly, details.ReadOnly = true, true
		return []*api.Field{&written, m.doc.Aliased(details, written.Name+"Details")}
	default:
		written.Schema = m.schema(written.Schema, read.Schema)
		written.Doc = cmp.Or(written.Doc, read.Doc)
		written.Nullable = written.Nullable || read.Nullable
	}
	return []*api.Field{&written}
}

// canHold reports whether the type of what is written can hold what is read back.
func canHold(written, read *api.Schema) bool {
	switch {
	case written.Kind == api.Union && read.Kind != api.Union:
		return read.Kind != api.Object &&
			slices.ContainsFunc(written.Variants, func(v api.Variant) bool { return v.Schema.Kind == read.Kind })
	case written.Kind != read.Kind:
		return written.Kind == api.Any || written.IsNumeric() && read.IsNumeric()
	}
	return written.Elem == nil || canHold(written.Elem, read.Elem)
}
