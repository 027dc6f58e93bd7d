package identity

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// finder looks for the source of each parameter of an address. Its methods return the parameter as
// that source makes it, and note in id what else follows.
type finder struct {
	subject *classify.Subject
	doc     *facts.Document
	body    *body.Body
	id      *Identity
}

// source decides where one of the resource's own parameters comes from. The first of these that the
// API has counts: an override, create's path, an argument of create, a reference object, a field of the body.
func (f finder) source(param *Param, last bool) (Param, error) {
	s := f.subject
	inPath := slices.Contains(f.id.Address.ParamsOf(s.Route(s.Create)), param)
	assignedIn := s.Given.AssignedIn
	switch isAssigned := last && assignedIn.Text != ""; {
	case last && inPath && s.CreatesUnderItem():
		return *param, fmt.Errorf("create's %s identifies the parent, and no input identifies the resource itself",
			param.Var)
	case isAssigned && inPath:
		f.doc.Overrides.Failf(assignedIn.Pos,
			"%s takes %s in its path, so the server cannot assign it", s.Create.ShortID(), param.Var)
	case isAssigned:
		f.id.IDInput = f.idInput()
		if s.NameIsPath() {
			f.id.Outputs["name"] = rule.NameFromServer
		}
		return f.fromServer(*param, assignedIn.Text), nil
	case last && !inPath && takesNumber(param) && f.body.Schema.Field("id") != nil && s.Given.NamedBy.Text == "":
		return f.fromServer(*param, "id"), nil
	}
	if field := f.body.Schema.Field(s.Given.NamedBy.Text); last && f.isNamedBy(field) {
		return f.fromBody(*param, field, true), nil
	}
	if path := s.Given.NamedBy.Text; last && strings.Contains(path, ".") && f.body.Schema.FieldAt(path) != nil {
		if !inPath && !f.doc.Conventions.IdentifiedByName {
			return f.fromEither(*param, path), nil
		}
		return f.fromNestedField(*param, path), nil
	}
	if inPath {
		return f.fromPath(*param), nil
	}
	if input := f.idInput(); last && input != nil && f.mayFill(param, input) {
		return f.fromIDInput(*param, input), nil
	}
	if supplied, found := f.fromReference(param); found {
		return supplied, nil
	}
	return f.fromField(param, last)
}

// takesNumber reports whether a parameter's pattern has digits and no letters, so that it is no name.
func takesNumber(param *Param) bool {
	return strings.Contains(param.Field.Pattern, "[0-9]") && !strings.Contains(param.Field.Pattern, "a-z")
}

// fromPath supplies a parameter that create has in its path, as a PUT does.
func (f finder) fromPath(param Param) Param {
	s, name := f.subject, f.body.Schema.Field("name")
	input := *param.Field
	input.Doc = "The ID of the " + s.Noun.Phrase() + "."
	param.Field, param.IsOwnName = &input, s.FoundBy(rule.CreateAndGet, rule.CreateAndList)

	if choices := f.described(&param).Schema.Enum; choices != nil && !f.doc.Conventions.IdentifiedByName {
		param.IsOwnName = false // no name that the provider made up would be among them
		input.Doc += " Such as `" + choices[0].Value + "`."
	}

	hasOwnField := f.body.Schema.Field(input.Name) != nil && !s.NameIsPath()
	mayBeName := f.doc.Conventions.IdentifiedByName || strings.HasSuffix(param.Var, "name")
	switch {
	case name == nil || hasOwnField || !mayBeName:
		return f.joined(param)
	case !f.body.Fields.IsStatedOutput(name) && (param.IsOwnName || !s.NameIsPath()):
		return f.fromBody(param, name, param.IsOwnName)
	case s.NameIsPath():
		f.id.Outputs["name"] = rule.NameFromPath
		input.Name = s.Noun.Camel() + "Id"
		return f.joined(f.id.Address.renamed(param, &input))
	}
	return param
}

// idInput returns the argument of create that names the new resource, or nil.
func (f finder) idInput() *api.Field {
	var candidates []*api.Field
	for _, slot := range message.Slots(f.subject.Create, f.body.Written.Beside) {
		switch {
		case message.IsCallOption(slot.Field) || slot.Schema.Kind != api.String || slot.Deprecated:
		case f.subject.IsOwnID(slot.Field):
			return slot.Field
		case f.mayBeIDInput(slot):
			candidates = append(candidates, slot.Field)
		}
	}
	if len(candidates) != 1 {
		return nil
	}
	return candidates[0]
}

// mayBeIDInput reports whether an argument could name the new resource, though it is not called its id.
func (f finder) mayBeIDInput(slot message.Slot) bool {
	s, words := f.subject, f.doc.Speller.Split(slot.Name)
	isSomeID := words.Last() == "id" && words[0] != "external"
	if isSomeID && s.NameIsPath() && f.id.Address.Known(words[:len(words)-1].Snake()) == nil {
		return true
	}
	isName := slices.Contains([]string{"name", "id", s.Noun.Camel() + "Name"}, slot.Name) || slices.Equal(words, s.Noun)
	const aip133 = "The ID to use for"
	return slot.InQuery && (isName && s.IsCollection() || strings.Contains(slot.Doc, aip133))
}

// fromIDInput supplies a parameter by an argument of create, such as clusterId.
func (f finder) fromIDInput(param Param, input *api.Field) Param {
	f.id.IDInput = input
	if input.Name == "id" && f.doc.Conventions.QualifyIDs { // Pulumi has that name itself
		input = new(*input)
		input.Name = f.subject.Noun.Camel() + "Id"
	}
	param.IsOwnName = input.Schema.Kind == api.String
	param = f.joined(f.id.Address.renamed(param, input))
	if f.body.Schema.Field("name") != nil && param.Wire != "name" && f.subject.NameIsPath() {
		f.id.Outputs["name"] = rule.NameFromPath
	}
	return param
}

// fromReference supplies a parameter by an object in the body that holds the parts of the id.
func (f finder) fromReference(param *Param) (supplied Param, found bool) {
	suffix := f.doc.Conventions.ReferenceSuffix
	reference := f.body.Schema.Field(f.subject.Noun.Camel() + suffix)
	if suffix == "" || reference == nil {
		return supplied, false
	}
	var args []model.Arg
	for _, part := range reference.Schema.Fields {
		known := f.id.Address.Known(part.Name)
		if known != nil {
			path := reference.Name + "." + part.Name
			args = append(args, model.Arg{Kind: model.ArgParam, Body: path, From: known.Var})
		}
		if known == param {
			supplied, found = *param, true
			supplied.Field, supplied.IsOwnName = part, true
		}
	}
	if found {
		f.id.ReferenceArgs, f.id.Outputs[reference.Name] = args, rule.NameFromPath
	}
	return supplied, found
}

// fromNestedField supplies a parameter by an input of its own, which is sent at a dotted path: metadata.name.
func (f finder) fromNestedField(param Param, path string) Param {
	param = f.id.Address.renamed(param, f.body.Schema.FieldAt(path))
	param.IsOwnName = true
	f.id.ReferenceArgs = []model.Arg{{Kind: model.ArgParam, Body: path, From: param.Var}}
	return param
}

// joined is Join for a parameter of the address. A field whose description shows a path takes the whole of it.
func (f finder) joined(param Param) Param {
	param = Join(f.subject, f.body, param)
	if param.Wire == "" || param.Unsent || !f.subject.NameIsPath() {
		return param
	}
	if pathFormat.MatchString(f.body.Schema.Field(param.Wire).Doc) {
		param.Expand = f.id.Address.expansion(param)
	}
	return param
}

// Join makes one input of a parameter and the field of the body that has its name and type, if there is one.
func Join(s *classify.Subject, b *body.Body, param Param) Param {
	field, own := b.Schema.Field(param.Field.Name), param.Field.Schema
	if field == nil || field.Schema.Kind != own.Kind || field.Schema.Enum != nil && own.Enum == nil {
		return param
	}
	param.Wire = field.Name
	param.Unsent = b.Fields.IsStatedOutput(field) || !s.Doc.Needs(s.Create, field)
	return param
}

// mayFill reports whether an argument of create is of the sort that a parameter takes. It is not if it names a
// resource that exists, or if the resource has another field that is called as the parameter is.
func (f finder) mayFill(param *Param, argument *api.Field) bool {
	if f.doc.Conventions.IdentifiedByName {
		return true
	}
	p := f.described(param)
	isOther := len(p.own) > 1 && p.own.Last() != f.doc.Speller.Split(argument.Name).Or("field").Last() &&
		f.firstOf(f.body.Stored, p, []naming.Words{p.own}) != nil && !strings.HasSuffix(p.own.Last(), "name")
	return f.fits(p, argument) && !isOther && !namesExisting.MatchString(argument.Doc)
}

var namesExisting = regexp.MustCompile(`(?i)\b(?:of|for) an existing\b`)
