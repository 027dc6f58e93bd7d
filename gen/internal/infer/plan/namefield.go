package plan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/prose"
)

// bodyFieldFor returns the field of the body that holds a parameter of the address, or nil.
func (l *lifecycle) bodyFieldFor(param *Param, last bool) *api.Field {
	var names []string
	for _, f := range l.Item.Fields {
		if l.self.known(f.Name) == param {
			names = append(names, f.Name)
		}
	}
	if last {
		// Rules that are kept in order have no name, and go by their priority.
		ids := []string{"id", l.Noun.Camel() + "Id", l.Noun.Last() + "Id"}
		names = slices.Concat(names, []string{"name", l.Noun.Camel() + "Name", l.Noun.Last() + "Name"}, ids, []string{"priority"})
		name, id := l.Item.Field("name"), l.Item.Field("id")
		isID := strings.HasSuffix(param.Var, "id") || l.self.known("id") == param ||
			name != nil && id != nil && l.isOutput(name) && !l.isOutput(id)
		if l.byName() || !isID && strings.HasSuffix(l.Noun.Snake(), param.Var) {
			names = slices.Insert(names, 0, "name") // in addresses/{address}, the field address is something else
		} else if isID {
			names = slices.Insert(names, slices.Index(names, "name"), ids...)
		}
	}
	if last && !l.API.Google {
		names = append(l.fieldsNamedIn(param), append(names, "uuid", "slug", "key", "path")...)
	}
	for _, name := range names {
		if f := l.Item.Field(name); f != nil && (f.Schema.Kind == api.String || f.Schema.Kind == api.Integer) {
			return f
		}
	}
	return nil
}

var (
	clientWords = regexp.MustCompile(`(?i)user[- ](?:defined|specified|provided|assigned|supplied)|(?:caller|client)-(?:specified|provided|assigned)|` +
		`(?:provided|specified|supplied|chosen|assigned) by the (?:client|user|caller)|must (?:begin|start) with|must be unique`)
	serverWords = regexp.MustCompile(`(?i)(?:server|system|service|auto)[- ](?:generated|assigned|defined)|automatically (?:generated|assigned|set)|` +
		`(?:assigned|generated|picked|set|populated|defined|chosen|created|determined) (?:by|automatically|when|on creat|upon creat)|` +
		`ignored|(?:not|never) be (?:set|specified|provided|included)|(?:be|left) (?:empty|blank|unset)|required (?:for|when|if|in) .{0,60}(?:updat|exists)`)
	nameFormat = regexp.MustCompile(`\w+/(?:[{\[*<]|[A-Z_]{4})`)
	pathWords  = regexp.MustCompile(`(?i)resource (?:name|path)|full (?:name|path)|fully[ -]qualified`)
)

// isNamedBy reports whether an override says that programs name the resource in that field.
func (l *lifecycle) isNamedBy(field *api.Field) bool {
	return field != nil && l.namedBy != "" && field.Name == l.namedBy
}

// clientNames reports whether it is the client that sets the field which names the resource.
func (l *lifecycle) clientNames(field *api.Field) bool {
	text := l.Prose.Read(field.Doc)
	switch {
	case l.isOutput(field):
		return false
	case clientWords.MatchString(text.Doc) && !strings.Contains(text.Doc, "ignored") && !strings.Contains(text.Doc, "not be specified"):
		return true
	case serverWords.MatchString(text.Doc):
		return false
	case l.isRequired(field, l.create) || text.Marks.Has(prose.Immutable) && !l.holdsPath(field) && field.Name == "name":
		return true
	}
	if name := l.Item.Field("name"); field.Name == "id" && name != nil && l.isOutput(name) && l.API.Google {
		return true // the description marks what the server sets, and not this
	}
	return (field.Name != "name" || !l.byName()) && l.Speller.Split(field.Name).Last() != "id"
}

// nameInBody makes one input of a parameter and the body's field for it.
func (l *lifecycle) nameInBody(param *Param, field *api.Field, generated bool) {
	l.self.become(param, field)
	param.Wire = field.Name
	isName := l.Speller.Split(field.Name).Last() == "name" || strings.HasSuffix(field.Name, "Id") || l.isNamedBy(field)
	param.Generated = generated && isName && field.Schema.Kind == api.String && field.Schema.Enum == nil
	if l.holdsPath(field) {
		param.Expand = l.expansion(param)
	}
}

// holdsPath reports whether a field that names the resource takes its whole path, and not just the last part.
func (l *lifecycle) holdsPath(field *api.Field) bool {
	text := l.Prose.Read(field.Doc)
	return field.Name == "name" && l.byName() &&
		(text.Doc == "" || text.Marks.Has(prose.Identifier) || nameFormat.MatchString(text.Doc) || pathWords.MatchString(text.Doc))
}

// expansion is the address up to a parameter, with {value} in its place.
func (l *lifecycle) expansion(param *Param) model.Template {
	segments := l.self.route.segments
	at := slices.IndexFunc(segments, func(s segment) bool { return s.param && s.text == param.Var })
	return spell(append(slices.Clone(segments[:max(at, 0)]), segment{text: "value", param: true}))
}

// assign leaves a parameter to the server. A name that the description does not claim for the
// server stays an optional input, since some APIs take one and some pick their own. An identifier
// whose format is not shown is the server's: AIP-203 has create ignore it.
func (l *lifecycle) assign(param *Param, wire string) {
	if id := l.Noun.Camel() + "Id"; l.byName() && l.self.known(id) == nil {
		l.self.become(param, &api.Field{Name: id, Schema: param.Field.Schema})
	}
	l.ID.Assigned = &model.Assigned{Param: param.Var, Wire: wire}
	field := l.Item.Field(wire)
	if field == nil {
		return
	}
	text := l.Prose.Read(field.Doc)
	claimed := l.assignedIn.Text != "" || l.isOutput(field) || serverWords.MatchString(text.Doc) ||
		(text.Marks.Has(prose.Identifier) || text.Doc == "") && !nameFormat.MatchString(text.Doc)
	if claimed || wire != "name" || !l.byName() {
		l.Outputs[wire] = rule.NameFromServer
		return
	}
	l.OptionalName = true
	if l.holdsPath(field) {
		l.NameExpand = l.expansion(param)
	}
}
