package identity

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// fromField supplies a parameter by a field of the body, which either the program or the server sets.
func (f finder) fromField(param *Param, last bool) (Param, error) {
	if last && !f.doc.Conventions.IdentifiedByName {
		if supplied, found := f.fromElsewhere(param); found {
			return supplied, nil
		}
	}
	field := f.fieldFor(param, last)
	switch {
	case field == nil:
		return *param, fmt.Errorf("nothing says where its %s comes from", param.Var)
	case last && f.isOptionalID(field):
		return f.fromEither(*param, field.Name), nil
	case f.isNamedBy(field) || f.isSetByClient(field):
		return f.fromBody(*param, field, last), nil
	case !last:
		return *param, errors.New("the server picks more than one part of its id")
	case f.subject.FoundBy(rule.AddAndRemove, rule.AddAndGet):
		return *param, errors.New("the server picks its name, and no answer gives it")
	}
	return f.fromServer(*param, field.Name), nil
}

// fromElsewhere supplies the last parameter by something other than a top-level field of the body.
func (f finder) fromElsewhere(param *Param) (supplied Param, found bool) {
	if path := f.nestedName(param); path != "" {
		return f.fromEither(*param, path), true
	}
	wire := f.idOnlyInAnswer(param)
	if p := f.described(param); f.firstOf(f.body.Schema, p, []naming.Words{p.own}) == nil {
		wire = cmp.Or(f.inObjectCalledAfter(p), wire)
	}
	if wire == "" && f.meantBy(param) == nil {
		wire = f.nestedID(param)
	}
	if wire == "" {
		return supplied, false
	}
	return f.fromServer(*param, wire), true
}

// fieldsKnownAs returns the names of the body's fields that are spelt as a parameter is.
func (f finder) fieldsKnownAs(param *Param) (names []string) {
	for _, field := range f.body.Schema.Fields {
		if f.id.Address.Known(field.Name) == param {
			names = append(names, field.Name)
		}
	}
	return names
}

// fieldFor returns the field of the body that holds a parameter of the address, or nil.
func (f finder) fieldFor(param *Param, last bool) *api.Field {
	if last && !f.doc.Conventions.IdentifiedByName {
		return f.meantBy(param)
	}
	candidates := f.fieldsKnownAs(param)
	if last {
		candidates = f.withUsualFields(param, candidates)
	}
	for _, name := range candidates {
		field := f.body.Schema.Field(name)
		if field != nil && (field.Schema.Kind == api.String || field.Schema.Kind == api.Integer) {
			return field
		}
	}
	return nil
}

// withUsualFields adds the fields that usually hold the last part of an id to those that have the
// parameter's name, and puts the likeliest first.
func (f finder) withUsualFields(param *Param, sameName []string) []string {
	noun, conventions := f.subject.Noun, &f.doc.Conventions
	ids := []string{"id", noun.Camel() + "Id", noun.Last() + "Id"}
	names := []string{"name", noun.Camel() + "Name", noun.Last() + "Name"}
	candidates := slices.Concat(sameName, names, ids, conventions.IDFields, f.selfLinks())

	name, id := f.body.Schema.Field("name"), f.body.Schema.Field("id")
	onlyIDIsInput := name != nil && id != nil && f.body.Fields.IsStatedOutput(name) && !f.body.Fields.IsStatedOutput(id)
	isID := strings.HasSuffix(param.Var, "id") || f.id.Address.Known("id") == param || onlyIDIsInput
	switch {
	case f.subject.NameIsPath() || !isID && strings.HasSuffix(noun.Snake(), param.Var):
		// In addresses/{address}, the field address is something else.
		candidates = slices.Insert(candidates, 0, "name")
	case isID:
		candidates = slices.Insert(candidates, slices.Index(candidates, "name"), ids...)
	}
	return candidates
}

// selfLinks returns the outputs that hold the resource's own path.
func (f finder) selfLinks() []string {
	return slices.DeleteFunc([]string{"self", "selfLink"}, func(name string) bool {
		field := f.body.Schema.Field(name)
		return field == nil || !f.body.Fields.IsStatedOutput(field)
	})
}

var (
	clientWords = regexp.MustCompile(`(?i)user[- ](?:defined|specified|provided|assigned|supplied)|` +
		`(?:caller|client)-(?:specified|provided|assigned)|` +
		`(?:provided|specified|supplied|chosen|assigned) by the (?:client|user|caller)|` +
		`must (?:begin|start) with|must be unique`)
	serverWords = regexp.MustCompile(`(?i)(?:server|system|service|auto)[- ](?:generated|assigned|defined)|` +
		`automatically (?:generated|assigned|set)|` +
		`(?:assigned|generated|picked|set|populated|defined|chosen|created|determined) ` +
		`(?:by|automatically|when|on creat|upon creat)|` +
		`ignored|(?:not|never) be (?:set|specified|provided|included)|(?:be|left) (?:empty|blank|unset)|` +
		`required (?:for|when|if|in) .{0,60}(?:updat|exists)`)
	// pathFormat matches a description that shows a path: "topics/{topic}".
	pathFormat = regexp.MustCompile(`\w+/(?:[{\[*<]|[A-Z_]{4})`)
	pathWords  = regexp.MustCompile(`(?i)resource (?:name|path)|full (?:name|path)|fully[ -]qualified`)
)

// isNamedBy reports whether an override says that programs name the resource in that field.
func (f finder) isNamedBy(field *api.Field) bool {
	namedBy := f.subject.Given.NamedBy.Text
	return field != nil && namedBy != "" && field.Name == namedBy
}

// isSetByClient reports whether it is the client that sets the field which names the resource.
func (f finder) isSetByClient(field *api.Field) bool {
	text, name := f.doc.Field(field).Text, f.body.Schema.Field("name")
	isIgnored := strings.Contains(text.Doc, "ignored") || strings.Contains(text.Doc, "not be specified")
	switch {
	case f.body.Fields.IsStatedOutput(field):
		return false
	case clientWords.MatchString(text.Doc) && !isIgnored:
		return true
	case serverWords.MatchString(text.Doc):
		return false
	case f.doc.Needs(f.subject.Create, field):
		return true
	case field == name:
		return !f.subject.NameIsPath() || text.Marks.Has(prose.Immutable) && !f.holdsPath(field)
	case field.Name == "id" && name != nil && f.body.Fields.IsStatedOutput(name) && f.doc.Conventions.IdentifiedByName:
		return true // the document marks what the server sets, and not this
	}
	return f.doc.Speller.Split(field.Name).Last() != "id"
}

var optionalWords = regexp.MustCompile(`(?i)optional|if (?:not|none|omitted|absent)|generated`)

// isOptionalID reports whether create takes an id from a program that has one, and makes one up otherwise.
func (f finder) isOptionalID(field *api.Field) bool {
	text := f.doc.Field(field).Text.Doc
	last := f.doc.Speller.Split(field.Name).Or("field").Last()
	switch {
	case f.doc.Conventions.IdentifiedByName || !slices.Contains(idWords, last):
		return false
	case f.body.Fields.IsStatedOutput(field) || f.doc.Needs(f.subject.Create, field):
		return false
	}
	// A uuid in a schema that serves every call may be either's to set.
	return clientWords.MatchString(text) && optionalWords.MatchString(text) ||
		last != "id" && !serverWords.MatchString(text) && !clientWords.MatchString(text)
}

// fromEither supplies a parameter by a field at a dotted path, which the server fills in if a program does not.
func (f finder) fromEither(param Param, path string) Param {
	param = f.fromServer(param, path)
	delete(f.id.Outputs, path)
	f.id.GivenIn = path
	return param
}

// holdsPath reports whether a field that names the resource takes its whole path, and not just the last part.
func (f finder) holdsPath(field *api.Field) bool {
	if field.Name != "name" || !f.subject.NameIsPath() {
		return false
	}
	text := f.doc.Field(field).Text
	return text.Doc == "" || text.Marks.Has(prose.Identifier) ||
		pathFormat.MatchString(text.Doc) || pathWords.MatchString(text.Doc)
}

// fromBody makes one input of a parameter and the field of the body in which a program gives it.
func (f finder) fromBody(param Param, field *api.Field, mayBeOwnName bool) Param {
	isName := f.doc.Speller.Split(field.Name).Last() == "name" || strings.HasSuffix(field.Name, "Id") ||
		f.isNamedBy(field)
	isFreeText := field.Schema.Kind == api.String && field.Schema.Enum == nil
	param = f.id.Address.renamed(param, field)
	param.Wire, param.IsOwnName = field.Name, mayBeOwnName && isName && isFreeText
	if f.holdsPath(field) {
		param.Expand = f.id.Address.expansion(param)
	}
	return param
}

// fromServer leaves a parameter to the server, which gives it in a field of its answer.
func (f finder) fromServer(param Param, wire string) Param {
	s, address := f.subject, f.id.Address
	if name := s.Noun.Camel() + "Id"; s.NameIsPath() && address.Known(name) == nil {
		param = address.renamed(param, &api.Field{Name: name, Schema: param.Field.Schema})
	}
	f.id.Assigned = &model.Assigned{Param: param.Var, Wire: wire, Opaque: f.doc.Conventions.OpaqueIDs}
	f.id.Assigned.In = f.placeInAnswer(&param, wire)
	switch field := f.body.Schema.Field(wire); {
	case field == nil:
	case wire != "name" || !s.NameIsPath() || f.isLeftToServer(field):
		f.id.Outputs[wire] = rule.NameFromServer
	default: // some APIs take a name and some pick their own, so it stays an optional input
		f.id.OptionalName = true
		if f.holdsPath(field) {
			f.id.NameExpand = address.expansion(param)
		}
	}
	return param
}

// isLeftToServer reports whether the document or an override says that only the server sets a name.
// An identifier whose format is not shown is the server's: AIP-203 has create ignore it.
func (f finder) isLeftToServer(name *api.Field) bool {
	text := f.doc.Field(name).Text
	return f.subject.Given.AssignedIn.Text != "" || f.body.Fields.IsStatedOutput(name) ||
		serverWords.MatchString(text.Doc) ||
		(text.Marks.Has(prose.Identifier) || text.Doc == "") && !pathFormat.MatchString(text.Doc)
}
