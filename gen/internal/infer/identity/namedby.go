package identity

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
)

// checkNamedBy reports a namedBy that cannot apply. own are the parameters that tell the resource from its siblings.
func (f finder) checkNamedBy(own []*Param) {
	s, given := f.subject, f.subject.Given.NamedBy
	field := f.body.Schema.FieldAt(given.Text)
	if given.Text == "" || field == nil { // classify has reported a field that does not exist
		return
	}
	fail := func(format string, args ...any) {
		f.doc.Overrides.Failf(given.Pos, "namedBy cannot apply: "+format, args...)
	}
	switch {
	case len(own) == 0:
		fail("the id of %s has no part of its own", s.Name)
	case s.Given.AssignedIn.Text != "":
		fail("assignedIn leaves the same part of the id to the server")
	case field.Schema.Kind != api.String && !field.Schema.IsNumeric():
		fail("%s is neither text nor a number", given.Text)
	case f.isInList(given.Text):
		fail("%s lies in a list or a map, and so may have many values", given.Text)
	case f.isUnsent(given.Text):
		fail("%s does not take %s; for a field that the server sets, write assignedIn", s.Create.ShortID(), given.Text)
	}
}

// checkAssignedIn reports an assignedIn whose field cannot hold an id.
func (f finder) checkAssignedIn() {
	given := f.subject.Given.AssignedIn
	field := f.body.Schema.FieldAt(given.Text)
	if given.Text == "" || field == nil {
		return
	}
	if field.Schema.Kind != api.String && !field.Schema.IsNumeric() || f.isInList(given.Text) {
		f.doc.Overrides.Failf(given.Pos, "assignedIn cannot apply: %s is not one text or number", given.Text)
	}
}

// holders returns the fields that a dotted path leads through, and then the one that it ends in.
func (f finder) holders(path string) (fields []*api.Field) {
	steps := strings.Split(path, ".")
	for i := range steps {
		fields = append(fields, f.body.Schema.FieldAt(strings.Join(steps[:i+1], ".")))
	}
	return fields
}

func (f finder) isInList(path string) bool {
	return slices.ContainsFunc(f.holders(path), func(field *api.Field) bool { return field.Schema.Elem != nil })
}

// isUnsent reports whether create has no place for a field: none in its body, and no parameter for it in its path.
func (f finder) isUnsent(path string) bool {
	return !f.subject.Route(f.subject.Create).EndsInParam() && f.body.Written.Schema.FieldAt(path) == nil
}
