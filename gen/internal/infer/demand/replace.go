package demand

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// The rules here keep a write of the whole resource from clearing what the program does not declare.

// carried repeats, as last read, each output that the request takes, though it does not require it.
func (w write) carried() (args []model.Arg) {
	for p := range w.places() {
		wire := w.wireOf(p)
		fields, isWhole := w.fieldsOn(wire)
		if p.Required || p.inList || wire == "" || !isWhole {
			continue
		}
		f := fields[len(fields)-1]
		isOutermost := slices.IndexFunc(fields, func(f *model.Field) bool { return f.Output }) == len(fields)-1
		isChosen := f.Why != nil && f.Why.Output.IsOverride()
		if isOutermost && !isChosen && f.Role != model.RoleEtag && takesAsRead(p.Schema, &f.Type) {
			args = append(args, model.Arg{Kind: model.ArgField, Body: p.path, From: wire})
		}
	}
	return args
}

// takesAsRead reports whether a request's schema has the outline of a value that is read.
func takesAsRead(s *api.Schema, read *model.Type) bool {
	switch {
	case s.Kind == api.Any || s.Kind == api.Union:
		return true
	case s.Elem != nil && read.Elem != nil:
		return takesAsRead(s.Elem, read.Elem)
	}
	return s.Elem == nil && read.Elem == nil && (s.Kind == api.Object) == (read.Kind == model.KindObject)
}

// markShownAs notes where reads show each optional input that they do not give back as it is written.
func (w write) markShownAs(speller *naming.Speller) {
	for p := range w.places() {
		fields, isWhole := w.fieldsOn(w.wireOf(p))
		if p.Required || !isWhole || len(fields) != 1 || !fields[0].InputOnly || fields[0].Output {
			continue
		}
		input := fields[0]
		noun := strings.TrimSuffix(speller.Singular(speller.Split(input.Wire)).Snake(), "_id")
		for _, f := range w.resource.Fields {
			if f.Output && f.Wire != "" && speller.Singular(speller.Split(f.Wire)).Snake() == noun {
				input.ShownAs = f.Wire
			}
		}
	}
}
