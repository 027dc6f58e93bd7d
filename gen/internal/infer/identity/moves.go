package identity

import (
	"regexp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// The rules here say whether an update can change a resource's id.

// isEdited reports whether the update takes a field by design, and not for sharing its fields with create or read.
func (f finder) isEdited(field *api.Field) bool {
	edited := f.body.Edited
	isShared := func(other *api.Schema) bool {
		return other != nil &&
			slices.EqualFunc(edited.Fields, other.Fields, func(a, b *api.Field) bool { return a.Name == b.Name })
	}
	taken := edited.Field(field.Name)
	return taken != nil && !taken.ReadOnly && !isShared(f.body.Stored) && !isShared(f.body.Written.Schema)
}

var renameWords = regexp.MustCompile(`(?i)\bnew\s+(?:\w+\s+)?(?:name|slug|key|path)\b|\brenam`)

// isRenamed reports whether the update gives the resource the name in its body. Many only repeat the path's there.
func (f finder) isRenamed(param *Param) bool {
	field := f.body.Schema.Field(param.Wire)
	if field == nil || param.Unsent || !f.isEdited(field) {
		return false
	}
	taken := f.body.Edited.Field(field.Name)
	isOptionalInPatch := f.subject.Update.Verb == "PATCH" && !f.doc.Needs(f.subject.Update, taken)
	return f.doc.Field(taken).Immutable == "" && (isOptionalInPatch || renameWords.MatchString(taken.Doc))
}

// findMoves notes how the last parameter can change, if it can.
func (f finder) findMoves(param *Param) {
	id := f.id
	switch {
	case f.doc.Conventions.IdentifiedByName || f.subject.Update == nil || id.GivenIn != "":
	case id.IsAssigned(param) && f.body.Stored.FieldAt(id.Assigned.Wire) != nil:
		id.Moves = &model.Moves{Param: param.Var, Wire: id.Assigned.Wire}
		if last := f.doc.Speller.Split(id.Assigned.Wire).Or("id").Last(); !slices.Contains(idWords, last) &&
			!f.body.Stored.FieldAt(id.Assigned.Wire).Schema.IsNumeric() {
			id.MadeFrom, id.Moves.Key = f.titles(), f.stableKey(id.Assigned.Wire)
		}
	case f.isRenamed(param):
		renamable := *param
		renamable.IsRenamable = true
		id.Address = id.Address.replacing(renamable)
		id.Moves = &model.Moves{Param: param.Var, Wire: param.Wire, Key: f.stableKey(param.Wire)}
	}
}

// titles returns the inputs that a server may make a slug from.
func (f finder) titles() (wires []string) {
	for _, field := range f.body.Schema.Fields {
		last := f.doc.Speller.Split(field.Name).Or("field").Last()
		isTitle := slices.Contains([]string{"name", "title", "label"}, last)
		if isTitle && !f.body.Fields.IsStatedOutput(field) && f.body.Edited.Field(field.Name) != nil {
			wires = append(wires, field.Name)
		}
	}
	return wires
}

// stableKey returns the field that tells the resource from all others when the one at wire changes, or nothing.
func (f finder) stableKey(wire string) string {
	for _, word := range idWords {
		if word != wire && f.body.Stored.Field(word) != nil {
			return word
		}
	}
	return ""
}
