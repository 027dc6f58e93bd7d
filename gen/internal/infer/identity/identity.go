// Package identity is the stage of inference that finds a resource's id: its address, and for each
// part of that the input or the answer that supplies it.
package identity

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// Identity is how a resource is told from all others.
type Identity struct {
	Address Address
	Format  model.Template
	// Query lists the optional keys that follow Format in the id.
	Query []string
	// Assigned is set when the server picks the last parameter.
	Assigned *model.Assigned
	// GivenIn is Assigned's Wire, if a program may set that field in place of the server.
	GivenIn string
	// Moves is set if an update may change the last parameter, and MadeFrom lists the inputs that the server
	// makes that from.
	Moves    *model.Moves
	MadeFrom []string
	// AsRead holds the parameters as the read calls them, if the resource's inputs go by the names of another path.
	AsRead []*Param
	// Find picks the resource out of a list, if it is read from one.
	Find []model.Match

	// IDInput is the query parameter or field of create's request that names the resource, or nil.
	IDInput *api.Field
	// ReferenceArgs write the id into the resource itself, for each request that carries that.
	ReferenceArgs []model.Arg
	// Outputs are the fields that the id, or the server's choice of one, decides.
	Outputs body.Outputs
	// OptionalName says that a program may give the name or leave it to the server. NameExpand makes a short one whole.
	OptionalName bool
	NameExpand   model.Template
}

// IsAssigned reports whether the server picks a parameter.
func (id *Identity) IsAssigned(param *Param) bool {
	return id.Assigned != nil && id.Assigned.Param == param.Var
}

// Of returns the identity of a resource, or says why it has none.
func Of(s *classify.Subject, b *body.Body) (*Identity, error) {
	if s.IsLink() {
		return ofLink(s, b), nil
	}
	address, own, err := addressOf(s)
	if err != nil {
		return nil, err
	}
	id := &Identity{Address: address, Outputs: body.Outputs{}}
	find := finder{subject: s, doc: s.Doc, body: b, id: id}
	for _, param := range address.Params {
		supplied := *param
		if slices.Contains(own, param) {
			supplied, err = find.source(param, param == own[len(own)-1])
		} else {
			supplied = find.joined(supplied)
		}
		if err != nil {
			return nil, err
		}
		id.Address = id.Address.replacing(supplied)
	}
	if err := find.checkAnswer(); err != nil {
		return nil, err
	}
	if len(own) > 0 {
		find.findMoves(id.Address.Params[own[len(own)-1].index])
	}
	find.checkNamedBy(own)
	find.checkAssignedIn()
	if plain := NewAddress(s.Doc, s.Route(s.Read)); !s.ReadsList() {
		if _, isUnderOwner := withOwnerOfCreate(s, plain); isUnderOwner {
			id.AsRead = plain.Params
		}
	}
	if id.IDInput != nil && id.Assigned == nil { // the input may go by another name than create's argument does
		id.Address = id.Address.WithSpelling(id.IDInput.Name, own[len(own)-1])
	}
	if len(own) == 0 && b.Schema.Field("name") != nil && s.Doc.TakesName(s.Read) {
		id.Outputs["name"] = rule.NameFromPath
	}
	if s.ReadsList() {
		if id.Find, err = find.matches(own); err != nil {
			return nil, err
		}
	}
	var scope model.Template
	id.Address, scope = withQueriedScope(s, b.Schema, id.Address)
	id.Format = scope + cmp.Or(id.Address.Route.ID(), model.Template(s.Noun.Camel()))
	withQueriedKeys(s, b, id)
	return id, nil
}

// addressOf returns a resource's address, and the parameters in it that tell the resource from its siblings.
func addressOf(s *classify.Subject) (address Address, own []*Param, err error) {
	item, selectors := s.Route(s.Read), s.Selectors(s.Read)
	switch {
	case !s.ReadsList():
	case s.Delete != nil && s.Route(s.Delete).EndsInParam() && s.Within == "":
		item, selectors = s.Route(s.Delete), nil
	default:
		selectors = s.Selectors(s.Delete)
		if len(selectors) == 0 {
			return address, nil, fmt.Errorf("nothing tells which item of %s it is", s.Read.ShortID())
		}
	}
	if len(selectors) > 0 {
		address = selectedAddress(s, item.Target(), selectors)
		return address, address.Params[len(address.Params)-len(selectors):], nil
	}
	if item.Verb != "" || !s.Doc.TakesName(s.Read) && !s.IsCollection() {
		// getSettings at .../getSettings: the verb is no part of an id.
		item = item.Target().Child(route.Segment{Text: s.Noun.Camel()})
	}
	address, _ = withOwnerOfCreate(s, NewAddress(s.Doc, item))
	inPath := address.ParamsOf(s.Route(s.Create))
	for _, param := range address.Params {
		isLast := param == address.Last() && item.EndsInParam()
		inQuery := slices.ContainsFunc(s.Create.Query, func(f *api.Field) bool {
			return address.Known(f.Name) == param
		})
		if isLast || !slices.Contains(inPath, param) && !inQuery {
			own = append(own, param)
		}
	}
	return address, own, nil
}

// selectedAddress makes up an address for an item that has no path: its parent's, its plural, and its selectors.
func selectedAddress(s *classify.Subject, parent route.Route, selectors []classify.Selector) Address {
	a := NewAddress(s.Doc, parent)
	a.Route = a.Route.Child(route.Segment{Text: s.PluralNoun.Camel()})
	for _, selector := range selectors {
		a = a.With(partOfID(selector.Field))
		a.Route = a.Route.Child(route.Segment{Text: a.Last().Var, IsParam: true})
		// The argument means the selector, even if a parent's parameter has the same name.
		first := spelling{s.Doc.Speller.Split(selector.Arg).Snake(), a.Last().index}
		a.spellings = append([]spelling{first}, a.spellings...)
	}
	return a
}

// withQueriedScope adds each field that read needs in its query, such as a projectId, and returns the
// start of the id that these make.
func withQueriedScope(s *classify.Subject, item *api.Schema, a Address) (_ Address, scope model.Template) {
	for _, query := range s.Read.Query {
		field, words := item.Field(query.Name), s.Doc.Speller.Split(query.Name)
		isParentID := len(words) > 1 && words.Last() == "id" && !s.IsOwnID(query)
		if field == nil || !isParentID || a.Known(query.Name) != nil || !s.Doc.Needs(s.Read, query) {
			continue
		}
		param := partOfID(field)
		param.Wire = field.Name
		a = a.With(param)
		scope += model.Template(s.Doc.Speller.Plural(words[:len(words)-1]).Camel() + "/{" + a.Last().Var + "}/")
	}
	return a, scope
}
