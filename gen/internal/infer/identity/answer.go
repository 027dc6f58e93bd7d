package identity

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// The rules here find a new resource's id in the answer to create. An id counts only on evidence that it is the
// resource's own: a job or a parent has one too, and a delete by that would remove somebody else's resource.

// placeInAnswer returns the model.Assigned.In of a parameter that the resource shows at wire. It is empty
// if the answer has the id where the resource does, or is not described.
func (f finder) placeInAnswer(param *Param, wire string) string {
	s, answer := f.subject, f.subject.Create.Response
	if isUndescribed(answer) || f.doc.Conventions.OneSchema || message.IsOperation(answer) {
		return ""
	}
	inner, at := s.Unwrap(answer)
	_, holds := message.Holds(answer, f.body.Stored)
	p, shown := f.described(param), f.doc.Speller.Split(wire)
	isVouchedFor := s.Given.AssignedIn.Text != ""
	isOwn := isVouchedFor || len(shown) > 1 || f.isNamedForIt(at) || f.isAboutIt(inner)
	switch leaf := lookThroughList(answer); {
	case holds || inner.Kind == api.Object && inner.FieldAt(wire) != nil && isOwn:
		return ""
	case leaf.Kind == api.String && leaf.Enum == nil:
		return model.WholeAnswer
	case leaf.Kind == api.Integer && (isVouchedFor || saysID.MatchString(answer.Doc+" "+s.Create.Doc)):
		return model.WholeAnswer // any other number may be a count, and so name somebody else's item
	}
	search := idSearch{finder: f, param: p, names: []naming.Words{shown, p.own, p.qualified}}
	search.isID = slices.Contains(idWords, shown.Last())
	if search.isID {
		search.names = append(search.names, f.idNames(p)...)
	}
	const envelopes = 2
	return cmp.Or(search.in(answer, "", envelopes), model.NotInAnswer)
}

// isUndescribed reports whether a document leaves open what an answer holds.
func isUndescribed(answer *api.Schema) bool {
	return answer == nil || len(answer.Fields) == 0 &&
		slices.Contains([]api.Kind{api.Any, api.Object, api.Map, api.Union}, answer.Kind)
}

// idSearch looks for the id in an answer that is not the resource.
type idSearch struct {
	finder
	param parameter
	names []naming.Words
	isID  bool // and not a name or a slug
}

// in returns the path of the id in an object that lies under a key, or in the envelopes within it.
func (s idSearch) in(object *api.Schema, key string, depth int) string {
	object = lookThroughList(object)
	for _, name := range s.namesIn(object, key) {
		for _, field := range object.Fields {
			isUntyped := isUndescribed(field.Schema) && len(name) > 1
			if slices.Equal(s.doc.Speller.Split(field.Name), name) && (s.fits(s.param, field) || isUntyped) {
				return field.Name
			}
		}
	}
	for _, field := range object.Fields {
		isSiblings := field.Schema.Kind == api.List && object.Field("id") != nil // the answer is the parent
		if depth == 0 || !s.isEnvelope(field) || isSiblings || strings.Contains(field.Name, ".") {
			continue
		}
		if place := s.in(field.Schema, field.Name, depth-1); place != "" {
			return field.Name + "." + place
		}
	}
	return ""
}

// vagueNouns are what an answer may call any resource: itemId.
var vagueNouns = []string{"resource", "entity", "item", "object", "record", "target", "new", "created"}

// namesIn returns the names that the id can have in an object. In something else, it has to say whose it is.
func (s idSearch) namesIn(object *api.Schema, key string) []naming.Words {
	names := slices.Clone(s.names)
	if !s.isNamedForIt(key) && !s.isAboutIt(object) {
		names = slices.DeleteFunc(names, func(name naming.Words) bool { return len(name) < 2 })
	}
	// The resource of a job that makes a child may well be the parent.
	if !s.isID || object.Field("id") != nil && len(s.id.Address.Params) > 1 {
		return names
	}
	for _, noun := range vagueNouns {
		if name := (naming.Words{noun, "id"}); !s.hasField(name.Snake()) {
			names = append(names, name)
		}
	}
	return names
}

// hasField reports whether the resource has a field of that name, in any style.
func (f finder) hasField(name string) bool {
	isIt := func(field *api.Field) bool { return model.BareName(field.Name) == model.BareName(name) }
	return slices.ContainsFunc(f.body.Stored.Fields, isIt) || slices.ContainsFunc(f.body.Schema.Fields, isIt)
}

// isNamedForIt reports whether a key is the resource's noun, or its plural.
func (f finder) isNamedForIt(key string) bool {
	return key != "" && slices.Equal(f.doc.Speller.Singular(f.doc.Speller.Split(key)), f.subject.Noun)
}

// jobNouns are in the names of the schemas that tell how some work goes.
var jobNouns = []string{"job", "task", "operation", "async", "action"}

// isAboutIt reports whether an object in create's answer is the resource, or a bare holder of its id.
func (f finder) isAboutIt(object *api.Schema) bool {
	s, name := f.subject, f.doc.Speller.Split(object.Name)
	isOtherWork := func(word string) bool {
		return slices.Contains(name, word) && !slices.Contains(f.doc.Speller.Split(s.Name+f.body.Stored.Name), word)
	}
	switch {
	case object == f.body.Stored || object == f.body.Written.Schema:
		return true
	case slices.ContainsFunc(jobNouns, isOtherWork):
		return false
	case slices.Contains(name, s.Noun.Last()) || f.hasMostOfIt(object):
		return true
	case f.isReadElsewhere(object):
		return false
	}
	var keys []string
	for _, field := range object.Fields {
		if f.doc.Field(field).Secret == "" { // which only create may show
			keys = append(keys, field.Name)
		}
	}
	return model.IsAboutResource(keys, f.hasField, s.Create.Accepts)
}

// hasMostOfIt reports whether an object has most of the resource's fields, as a choice of several kinds does.
func (f finder) hasMostOfIt(object *api.Schema) bool {
	const telling = 4 // any job has an id and a status
	shared := 0
	for _, field := range f.body.Stored.Fields {
		if object.Field(field.Name) != nil {
			shared++
		}
	}
	return shared >= telling && 4*shared >= 3*len(f.body.Stored.Fields)
}

// isReadElsewhere reports whether an object is an item of another collection.
func (f finder) isReadElsewhere(object *api.Schema) bool {
	return slices.ContainsFunc(f.doc.API.Collections, func(c *api.Collection) bool {
		get := c.Method("get")
		return get != nil && get.Response == object && get != f.subject.Read && f.doc.Route(get).EndsInParam() &&
			!f.isNamedForIt(c.ID[strings.LastIndexByte(c.ID, '.')+1:])
	})
}

// isEnvelope reports whether a field of an answer holds the resource, and not a job or an owner with an id of its own.
func (f finder) isEnvelope(field *api.Field) bool {
	key := f.doc.Speller.Singular(f.doc.Speller.Split(field.Name)).Camel()
	return lookThroughList(field.Schema) == f.body.Stored || f.isNamedForIt(field.Name) || key == "id" ||
		slices.Contains(f.doc.Conventions.EnvelopeContent, key)
}

func lookThroughList(s *api.Schema) *api.Schema {
	if s.Kind == api.List {
		return s.Elem
	}
	return s
}

// idOnlyInAnswer returns the field by which create's answer gives an id that the resource itself lacks, or nothing.
func (f finder) idOnlyInAnswer(param *Param) string {
	p := f.described(param)
	names := append(f.calledAfter(p), f.idNames(p)...)
	if f.subject.ReadsList() || !f.wantsID(p) || f.firstOf(f.body.Schema, p, names) != nil {
		return ""
	}
	answer, _ := f.subject.Unwrap(f.subject.Create.Response)
	if answer == nil || message.IsOperation(answer) {
		return ""
	}
	if field := f.firstOf(answer, p, names); field != nil {
		return field.Name
	}
	// A bare string may be a message, and a name in the body is then the better guess.
	if place := f.placeInAnswer(param, "id"); f.meantBy(param) == nil && place != "" && place != model.NotInAnswer {
		return "id"
	}
	return ""
}

// checkAnswer fails if the server picks the id and nothing can give it. It notes an answer that is not described.
func (f finder) checkAnswer() error {
	assigned, create := f.id.Assigned, f.subject.Create
	if assigned == nil || f.doc.Conventions.OneSchema {
		return nil
	}
	assigned.Undescribed = isUndescribed(create.Response)
	isGiven := f.id.GivenIn != "" || f.id.OptionalName || f.id.IDInput != nil || f.subject.Given.AssignedIn.Text != ""
	// A job that the document describes has shown all that it will ever say.
	mayBeFollowed := create.Accepts && !f.isReadElsewhere(create.Response) || f.doc.Overrides.Wait() != nil
	hasURL := func(field *api.Field) bool { return slices.Contains(model.URLKeys, model.BareName(field.Name)) }
	if assigned.In != model.NotInAnswer || isGiven || create.Locates || mayBeFollowed ||
		slices.ContainsFunc(create.Response.Fields, hasURL) {
		return nil
	}
	return fmt.Errorf("the server picks its %s, and the answer to %s does not give it", assigned.Wire, create.ShortID())
}
