package plan

import (
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
)

// The rules here are for APIs that do not follow Google's conventions.

var (
	// identifiers are the fields by which an object is seen to be a thing in its own right.
	identifiers = []string{"id", "name", "uuid", "slug", "key"}
	// contentNames and trimmings are what envelopes call their content, and what they have beside it.
	contentNames = []string{"data", "result", "item", "resource", "value", "payload", "response"}
	trimmings    = []string{"meta", "links", "_links", "success", "ok", "code", "status", "errors", "message", "messages", "requestId", "request_id"}
)

func isThing(s *api.Schema) bool {
	return slices.ContainsFunc(identifiers, func(name string) bool { return s.Field(name) != nil })
}

// anonymousContent returns the content of an envelope that does not name it for the subject: an
// object called data or the like, or a thing with nothing but trimmings beside it.
func (d *draft) anonymousContent(message *api.Schema) *api.Field {
	if d.API.Google || isThing(message) {
		return nil
	}
	rest := slices.DeleteFunc(slices.Clone(message.Fields), func(f *api.Field) bool { return slices.Contains(trimmings, f.Name) })
	for _, f := range rest {
		if named, thing := slices.Contains(contentNames, f.Name), isThing(f.Schema); len(f.Schema.Fields) > 0 && (named && thing || len(rest) == 1 && (named || thing)) {
			return f
		}
	}
	return nil
}

// resembles reports whether an answer is the resource under a schema of its own: it has an
// identifier, and most of its fields are the resource's.
func (l *lifecycle) resembles(answer *api.Schema) bool {
	if l.API.Google || !isThing(answer) {
		return false
	}
	shared := slices.DeleteFunc(slices.Clone(answer.Fields), func(f *api.Field) bool { return l.stored.Field(f.Name) == nil })
	return 2*len(shared) > len(answer.Fields)
}

// fieldsNamedIn returns the item's fields that a parameter is called after: first by its whole name,
// then by ever less of its end, as mailing_list_id is called after listId.
func (l *lifecycle) fieldsNamedIn(param *Param) (names []string) {
	words := l.Speller.Split(param.Var)
	for i := range words {
		for _, f := range l.Item.Fields {
			if l.Speller.Split(f.Name).Snake() == words[i:].Snake() {
				names = append(names, f.Name)
			}
		}
	}
	return names
}

// spelledOut calls a parameter that is just id after the subject, since Pulumi has that name itself.
func (l *lifecycle) spelledOut(f *api.Field) *api.Field {
	if f.Name != "id" || l.API.Google {
		return f
	}
	renamed := *f
	renamed.Name = l.Noun.Camel() + "Id"
	return &renamed
}
