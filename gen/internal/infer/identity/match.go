package identity

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/model"
)

// The rules here pick a resource out of a list. A wrong field finds nothing, or somebody else's item.

// matches says which field of the list's items holds each parameter that the list's own request does not take.
func (f finder) matches(own []*Param) (matches []model.Match, err error) {
	s, id := f.subject, f.id
	isInferred := !f.doc.Conventions.IdentifiedByName && s.Given.Read == nil
	for _, param := range id.Address.Params {
		isOwn := slices.ContainsFunc(own, func(p *Param) bool { return p.index == param.index })
		if !isOwn && (!isInferred || f.readTakes(param)) {
			continue
		}
		wire := cmp.Or(param.Wire, "name")
		switch {
		case id.IsAssigned(param):
			wire = id.Assigned.Wire
		case isInferred && f.body.Stored.FieldAt(param.Wire) == nil:
			wire = f.shownIn(param, isOwn)
		}
		if isInferred && (wire == "" || f.body.Stored.FieldAt(wire) == nil) {
			return nil, fmt.Errorf("the items of %s do not show their %s", s.Read.ShortID(), param.Var)
		}
		matches = append(matches, model.Match{Wire: wire, Param: param.Var})
	}
	return matches, nil
}

// readTakes reports whether the read has a parameter in its path or its query.
func (f finder) readTakes(param *Param) bool {
	address, read := f.id.Address, f.subject.Read
	for _, query := range read.Query {
		if address.Known(query.Name) == param && param.Required {
			return true
		}
	}
	return slices.Contains(address.ParamsOf(f.subject.Route(read)), param)
}

// shownIn returns the path at which an item, as it is read, shows a parameter, or nothing.
func (f finder) shownIn(param *Param, isOwn bool) string {
	p, item := f.described(param), f.body.Stored
	if path := f.inObjectCalledAfter(p); path != "" {
		return path
	}
	if !isOwn { // the item's own id and name are not its parent's
		return nameOf(f.firstOf(item, p, f.calledAfter(p)[:2]))
	}
	asRead := *f.body
	asRead.Schema, f.body = item, &asRead
	return nameOf(f.meantBy(param))
}
