package openapi

import (
	"net/http"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
)

// The rules here tell a create from an action at the same place. A resource that took an action for
// its create would go on to delete something that it never made.

// whyNoCreate says why a POST or PUT in the place of a create is none. It is empty for a create.
func (g *group) whyNoCreate(op *operation) string {
	if op.isItem() {
		return g.whyNoItem(op)
	}
	switch meaning := intents[op.leadingVerb()]; {
	case op.speaksOfCreating():
	case op.takesMany(g.noun()):
		return "takes a list of items that exist, and makes none"
	case op.leadingVerb() == "upload" && op.Request == nil:
		return "uploads content that the document does not describe"
	case g.noun() == "action" && !g.has(http.MethodDelete, true):
		return "starts an action, of which the API only keeps a record"
	case op.answersCreated() || op.mentions("new"):
	case meaning == changes || meaning == reads || meaning == removes:
		return op.saysOtherwise()
	}
	return ""
}

// whyNoItem is whyNoCreate for an operation at an item's own path.
func (g *group) whyNoItem(op *operation) string {
	remover := g.beside(op, http.MethodDelete)
	switch meaning := op.intent(); {
	case g.reachesPastItem(op):
		return "has more parameters than name an item, so it acts on one that exists"
	case remover != nil && op.Verb == http.MethodPost && op.endsInAnother(remover, g.noun()):
		return "has the id of something else where the delete has the item's"
	case remover != nil && meaning != changes && remover.undoes(op):
	case op.isAboutAnother(g.noun()):
		return "adds something to an item that exists"
	case (meaning == acts || meaning == changes && op.Verb == http.MethodPost) && !op.speaksOfCreating():
		// Some generators give every POST a 201.
		return op.saysOtherwise()
	case op.speaksOfCreating() || meaning == adds:
	case op.Verb == http.MethodPut && (g.has(http.MethodPost, true) || g.has(http.MethodPost, false)):
		return "is a PUT beside a POST, and does not say that it creates"
	case op.answersCreated():
	case meaning == changes || meaning == reads || meaning == removes:
		return op.saysOtherwise()
	case op.Verb == http.MethodPost && !op.mayNameItem():
		return "is a POST to an item, and nothing says that it makes one"
	}
	return ""
}

// putsNew reports whether an operation is a PUT to the collection that does what a POST usually would.
func (g *group) putsNew(op *operation) bool {
	return op.Verb == http.MethodPut && op.action == "" && !op.isItem() && g.hasItems() &&
		op.intent() == creates && !op.mentions("update", "updates", "replace", "replaces") &&
		!g.has(http.MethodPost, false) && !g.makesItsOwn()
}

// isCommand reports whether a write to a singleton does something, and stores nothing that its GET would show.
func (g *group) isCommand(op *operation) bool {
	get := g.beside(op, http.MethodGet)
	if get == nil || op.intent() != acts || op.speaksOfCreating() || g.beside(op, http.MethodDelete) != nil {
		return false
	}
	return !slices.ContainsFunc(withContents(get.Response), func(shown *api.Schema) bool {
		return slices.ContainsFunc(op.BodyFields(), func(f *api.Field) bool { return shown.Field(f.Name) != nil })
	})
}

func (op *operation) saysOtherwise() string {
	return `says "` + op.verb() + `" of something that exists, and so makes nothing`
}

// mayNameItem reports whether a POST, which does not say that it creates, ends in a name that a client would choose.
func (op *operation) mayNameItem() bool {
	all := op.lastParam()
	last := all[len(all)-1]
	switch meaning := op.intent(); {
	case op.Request == nil || meaning == links || slices.Contains([]string{"id", "uuid", "sid", "gid", "number"}, last):
		return false
	case meaning == writes || op.source.Summary+op.source.Description == "":
		return true
	}
	return slices.Contains([]string{"name", "key", "slug", "path"}, last)
}

// lastParam returns the words of the path's last parameter, of which there is at least one.
func (op *operation) lastParam() []string {
	if names := op.paramNames(); len(names) > 0 && len(words(names[len(names)-1])) > 0 {
		return words(names[len(names)-1])
	}
	return []string{"id"}
}

// endsInAnother reports whether two paths that look alike end in the ids of different things: POST
// /teams/{company_id} and DELETE /teams/{team_id}.
func (op *operation) endsInAnother(other *operation, noun string) bool {
	own := op.lastParam()
	return len(own) > 1 && own[len(own)-1] == "id" && !slices.ContainsFunc(own[:len(own)-1], func(word string) bool {
		return stem(word) == noun || slices.Contains(other.lastParam(), word)
	})
}

// reachesPastItem reports whether the path goes on, by parameters alone, after that of the item
// which is read or deleted: /orgs/{org}/{feature}/{state}.
func (g *group) reachesPastItem(op *operation) bool {
	return g.beside(op, http.MethodGet) == nil && g.beside(op, http.MethodDelete) == nil &&
		slices.ContainsFunc(g.operations, func(other *operation) bool {
			isOwn := other.Verb == http.MethodGet || other.Verb == http.MethodDelete
			return isOwn && other.isItem() && other.action == "" && len(other.segments) < len(op.segments)
		})
}

// beside returns the operation that has the verb and the same path as op, or nil.
func (g *group) beside(op *operation, verb string) *operation {
	for _, other := range g.operations {
		if other.Verb == verb && other.action == "" && slices.Equal(other.segments, op.segments) {
			return other
		}
	}
	return nil
}

// whyNotMadeBy is whyNoCreate for a POST at another path, which has only its last word in common
// with the group's. That takes more evidence.
func (g *group) whyNotMadeBy(op *operation) string {
	noun := g.noun()
	switch meaning := op.intent(); {
	case op.takesMany(noun) || isList(op.Request) || isList(op.Response) && !op.speaksOfCreating():
		return "takes or answers with a list of items that exist, and makes none"
	case op.speaksOfCreating() || op.mentions("new"):
	case op.mentions("existing") || meaning == links || op.takesOne(noun):
		return "links an item that exists, and makes none"
	case meaning == changes || meaning == reads || meaning == removes || meaning == acts && !op.answersCreated():
		return op.saysOtherwise()
	case op.answersCreated() && (len(withContents(op.Response)) == 0 || op.Response.Field("id") != nil):
	case !g.couldHoldItem(op.Response):
		return "answers with something else than an item of " + g.path
	case meaning != adds && op.source.Summary != "" && len(withContents(op.Response)) == 0:
		return "has nothing but its last word in common with " + g.path
	}
	return ""
}

// takesMany reports whether the request is a list of names or ids, or has one that is called after the noun.
func (op *operation) takesMany(noun string) bool {
	areNames := func(s *api.Schema) bool {
		return isList(s) && (s.Elem.Kind == api.String || s.Elem.Kind == api.Integer)
	}
	bodies := []*api.Schema{op.Request}
	if op.Request != nil {
		for _, variant := range op.Request.Variants {
			bodies = append(bodies, variant.Schema)
		}
	}
	return slices.ContainsFunc(bodies, func(body *api.Schema) bool {
		hasOneField := body != nil && len(body.Fields) == 1
		return areNames(body) || hasOneField && areNames(body.Fields[0].Schema) && refersTo(body.Fields[0], noun)
	})
}

// takesOne reports whether the request picks an item by its id, or by nothing but its name.
func (op *operation) takesOne(noun string) bool {
	fields := op.BodyFields()
	return slices.ContainsFunc(fields, func(f *api.Field) bool {
		isScalar := f.Schema.Kind == api.String || f.Schema.Kind == api.Integer
		isID := slices.Contains(words(f.Name), "id") && !f.ReadOnly && (f.Required || f.Name != "id")
		return isScalar && refersTo(f, noun) && (isID || len(fields) == 1 && !op.answersCreated())
	})
}

// refersTo reports whether a field is called after the noun or its id, and nothing else: crews, crew_id, ids.
func refersTo(f *api.Field, noun string) bool {
	return !slices.ContainsFunc(words(f.Name), func(word string) bool {
		return stem(word) != noun && stem(word) != "id"
	})
}

// couldHoldItem reports whether a message, or an object in it, has mostly the fields of the group's item.
func (g *group) couldHoldItem(message *api.Schema) bool {
	var items []*api.Schema
	for _, op := range g.operations {
		if op.Verb == http.MethodGet && op.isItem() {
			items = append(items, withContents(op.Response)...)
		}
	}
	if message == nil || len(message.Fields) == 0 || len(items) == 0 {
		return true
	}
	return slices.ContainsFunc(withContents(message), func(made *api.Schema) bool {
		return slices.ContainsFunc(items, func(item *api.Schema) bool {
			foreign := slices.DeleteFunc(slices.Clone(made.Fields), func(f *api.Field) bool {
				return item.Field(f.Name) != nil
			})
			return 2*len(foreign) <= len(made.Fields)
		})
	})
}

// withContents returns an object and, if it may be an envelope, the objects that it holds.
func withContents(s *api.Schema) []*api.Schema {
	if s == nil || len(s.Fields) == 0 {
		return nil
	}
	objects := []*api.Schema{s}
	for _, f := range s.Fields {
		if !isIdentified(s) && len(f.Schema.Leaf().Fields) > 0 {
			objects = append(objects, f.Schema.Leaf())
		}
	}
	return objects
}
