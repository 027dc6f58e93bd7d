package calls

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// withLaterInputs makes inputs of the fields that reads show and the update takes, and that create does not.
// It returns the item with those, and their wire names.
func withLaterInputs(w writer, outputs body.Outputs) (item *api.Schema, wires []string) {
	edited := w.body.Edited
	if w.doc.Conventions.OneSchema || edited == nil || takesRecords(w, edited) {
		return w.item, nil
	}
	fields := slices.Clone(w.item.Fields)
	for i, f := range fields {
		taken := edited.Field(f.Name)
		if taken == nil || outputs[f.Name] != rule.NotInCreate || !isEditable(w, taken) {
			continue
		}
		if input := body.AsInput(w.doc, taken, w.body.Stored.Field(f.Name)); input != nil {
			fields[i], wires = input, append(wires, f.Name)
		}
	}
	return body.WithFields(w.item, fields), wires
}

// takesRecords reports whether a request is the resource as it is read, and so no sign of what can be set.
func takesRecords(w writer, request *api.Schema) bool {
	return request == w.body.Stored || slices.ContainsFunc(request.Fields, func(f *api.Field) bool {
		words := w.doc.Field(f).Words
		return !f.ReadOnly && (words[0] == "created" || words[0] == "creation" || words.Last() == "created")
	})
}

func isEditable(w writer, f *api.Field) bool {
	known := w.doc.Field(f)
	isPartOfID := w.address.Known(f.Name) != nil || f.Name == "id"
	return !known.MarkedOutput && !known.Etag && known.Immutable == "" && !known.ChangesWithAnyUpdate && !isPartOfID
}

// settleLaterInputs keeps those of the later inputs that an update turns out to take.
func (r *Resource) settleLaterInputs(wires []string) {
	for _, wire := range wires {
		if update := r.Life.UpdateFor(wire); update != nil && update.Style != model.Setter {
			r.LaterInputs = append(r.LaterInputs, wire)
			delete(r.Outputs, wire)
		}
	}
}
