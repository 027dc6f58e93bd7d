package typescript

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/emit/comment"
	"github.com/discogen/discogen/gen/internal/emit/sdk"
	"github.com/discogen/discogen/gen/internal/model"
)

// member is a field with the start of its declaration, made once for all the places where it stands.
type member struct {
	*model.Field
	lead string // the doc comment and the margin
	// tags, if set, is the type of a field that tells a union's variants apart: `"flat"`.
	tags string
}

type members []member

func newMembers(m *model.Module, fields []*model.Field, owner comment.Owner) members {
	margin := indent
	if owner == comment.OfObject {
		margin = indent + indent
	}
	list := make(members, len(fields))
	for i, f := range fields {
		list[i] = member{Field: f, lead: docComment(margin, comment.Field(m, f, owner), f.Deprecated) + margin}
	}
	return list
}

// narrow types each discriminator as its tags.
func (list members) narrow(tags sdk.Tags) {
	for i, m := range list {
		var quoted []string
		for _, tag := range tags[m.Field] {
			quoted = append(quoted, literal(tag))
		}
		list[i].tags = strings.Join(quoted, " | ")
	}
}

// where returns the members whose field passes a test.
func (list members) where(keep func(*model.Field) bool) members {
	return slices.DeleteFunc(slices.Clone(list), func(m member) bool { return !keep(m.Field) })
}

// undescribed returns the members with only their deprecation tags, for a file that describes them already.
func (list members) undescribed() members {
	list = slices.Clone(list)
	for i, m := range list {
		list[i].lead = docComment(indent, "", m.Deprecated) + indent
	}
	return list
}

func (list members) names() []string {
	names := make([]string, len(list))
	for i, m := range list {
		names[i] = m.Name
	}
	return names
}

// size estimates the bytes of the members' declarations.
func (list members) size() int {
	size := 0
	for _, m := range list {
		size += len(m.lead) + len(m.Name) + len(m.Type.Leaf().Name) + 96
	}
	return size
}

func settable(f *model.Field) bool { return !f.Output }
func computed(f *model.Field) bool { return f.Output }
func secret(f *model.Field) bool   { return f.Secret }

// declare writes the body of an interface. The members that are not sure to be there are optional.
func (w *typeWriter) declare(list members, modifier string, as form, present sdk.Presence) string {
	var body strings.Builder
	body.Grow(list.size())
	for _, m := range list {
		colon, or := "?: ", " | undefined"
		if present(m.Field) {
			colon, or = ": ", ""
		}
		write(&body, m.lead, modifier, m.Name, colon)
		switch {
		case m.tags == "":
			w.value(&body, &m.Type, as, or)
		case as == asInput:
			write(&body, "pulumi.Input<", m.tags, or, ">")
		default:
			body.WriteString(m.tags)
		}
		body.WriteString(";\n")
	}
	return body.String()
}

// properties writes the outputs of a resource's class.
func (w *typeWriter) properties(list members) string {
	var body strings.Builder
	body.Grow(list.size())
	for _, m := range list {
		write(&body, m.lead, "declare readonly ", m.Name, ": pulumi.Output<")
		w.bare(&body, &m.Type, asOutput)
		if !m.Always && m.Type.Kind != model.KindAny {
			body.WriteString(" | undefined")
		}
		body.WriteString(">;\n")
	}
	return body.String()
}
