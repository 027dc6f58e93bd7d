package plan

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
)

// merger makes one schema of what is written and what is read, when those differ.
type merger map[[2]*api.Schema]*api.Schema

// maxMerged is more pairs than a resource may have types. Two cycles pair each schema of one with each of the other.
const maxMerged = 100_000

func (seen merger) merge(written, read *api.Schema) *api.Schema {
	if written == read || len(seen) > maxMerged || written.Kind != read.Kind || written.Kind != api.Object && written.Elem == nil {
		return written
	}
	if merged := seen[[2]*api.Schema{written, read}]; merged != nil {
		return merged
	}
	merged := &api.Schema{Name: read.Name, Kind: read.Kind, Doc: cmp.Or(read.Doc, written.Doc)}
	seen[[2]*api.Schema{written, read}] = merged
	if written.Elem != nil {
		merged.Elem = seen.merge(written.Elem, read.Elem)
		return merged
	}
	for _, f := range written.Fields {
		merged.Fields = append(merged.Fields, seen.mergeField(*f, read.Field(f.Name)))
		if shown := read.Field(f.Name); shown != nil && !alike(f.Schema, shown.Schema) {
			// A program names an image, say, and answers show the whole of it.
			details := *shown
			details.ReadOnly, details.Alias = true, f.Name+"Details"
			merged.Fields = append(merged.Fields, &details)
		}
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

func (seen merger) mergeField(written api.Field, read *api.Field) *api.Field {
	if read == nil || !alike(written.Schema, read.Schema) {
		written.WriteOnly = true
		return &written
	}
	written.Schema = seen.merge(written.Schema, read.Schema)
	written.Doc = cmp.Or(written.Doc, read.Doc)
	written.Nullable = written.Nullable || read.Nullable
	return &written
}

// alike reports whether the type of what is written can hold what is read back.
func alike(written, read *api.Schema) bool {
	isNumber := func(s *api.Schema) bool { return s.Kind == api.Integer || s.Kind == api.Number }
	switch {
	case written.Kind == api.Union && read.Kind != api.Union:
		return slices.ContainsFunc(written.Variants, func(v api.Variant) bool { return v.Schema.Kind == read.Kind && read.Kind != api.Object })
	case written.Kind != read.Kind:
		return written.Kind == api.Any || isNumber(written) && isNumber(read)
	}
	return written.Elem == nil || alike(written.Elem, read.Elem)
}
