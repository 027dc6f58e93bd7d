// Package listing is the stage of inference that finds how the resources of a kind are listed: by which call, and
// with what in its items to make their ids of.
package listing

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/model"
)

// Of returns the listing of an owner's resource in the module m, which has all its owners' resources and functions.
// It is nil if no call lists the resource, or if the items do not show their ids.
func Of(m *model.Module, o *names.Owner, all []*names.Owner) *model.Listing {
	r := m.Resource(o.Name)
	if r.RenamedTo != "" {
		return nil
	}
	for _, l := range candidates(m, r, o, all) {
		if listing := l.listing(); listing != nil {
			return listing
		}
	}
	return nil
}

// list is a call whose items may be a resource's.
type list struct {
	owner    *names.Owner
	resource *model.Resource
	function string // empty for the resource's own read
	call     *model.Call
	item     *api.Schema
}

// candidates returns the subject's own list, its read if that gives a list, and then any other list of its
// collection that holds such items, as routers.listRoutePolicies does.
func candidates(m *model.Module, r *model.Resource, o *names.Owner, all []*names.Owner) []list {
	var own, further []list
	s := o.Calls.Subject
	for _, other := range all {
		if other.Calls.Subject.Collection != s.Collection || other.Key.IsFormer() {
			continue
		}
		for _, f := range other.Functions {
			if f.Lookup.Kind != model.List || f.Current != f {
				continue
			}
			l := list{o, r, f.Name, m.Function(f.Name).Call, cmp.Or(f.Lookup.Result, other.Calls.Item)}
			if f.Lookup.Method == s.List {
				own = append(own, l)
			} else if f.Lookup.Verb == "list" && (l.item == s.Item() || l.item == o.Calls.Item) {
				further = append(further, l)
			}
		}
	}
	if r.Lifecycle.Find != nil {
		own = append(own, list{o, r, "", r.Lifecycle.Read, o.Calls.Item})
	}
	return append(own, further...)
}

func (l list) listing() *model.Listing {
	listing := &model.Listing{Function: l.function, Given: map[string]string{}, Path: l.wholePath()}
	path, keys := l.resource.ID.Format.CutQuery()
	for _, param := range slices.Concat(path.Params(), keys) {
		if argument := l.argumentFor(param); argument != "" {
			listing.Given[param] = argument
			continue
		}
		part, isShown := l.shownPart(param)
		if !isShown {
			return nil
		}
		listing.Shown = append(listing.Shown, part)
	}
	if listing.Shown == nil && l.function != "" {
		return nil // all its items would have one id
	}
	listing.Title = l.title(listing)
	if key := l.conventions().UnreachableField; l.page().FieldAt(key) != nil {
		listing.Unreachable = key
	}
	return listing
}

func (l list) conventions() *convention.Set { return &l.owner.Calls.Subject.Doc.Conventions }

func (l list) page() *api.Schema { return l.owner.Calls.Subject.Doc.Method(l.call.Method).Response }

// argumentFor returns the parameter of the call that says the same as one of the id, or nothing.
func (l list) argumentFor(param string) string {
	if l.function == "" && l.isInQuery(param) {
		return param
	}
	if l.tellsApart(param) {
		return ""
	}
	// Methods may call one parameter differently, so its place in the path comes before its name.
	listed := slices.Collect(l.call.Path.Pieces())
	for i, read := range slices.Collect(l.resource.Lifecycle.Read.Path.Pieces()) {
		if i == len(listed) || !isSamePlace(read, listed[i]) {
			break
		}
		if read.Param && read.Text == param {
			return listed[i].Text
		}
	}
	if slices.Contains(l.call.Path.Params(), param) {
		return param
	}
	return ""
}

// isSamePlace reports whether pieces of two paths are the same text, or are both parameters of whatever name.
func isSamePlace(a, b model.Piece) bool { return a == b || a.Param && b.Param }

func (l list) isInQuery(param string) bool {
	return slices.ContainsFunc(l.call.Args, func(arg model.Arg) bool {
		return arg.Kind == model.ArgParam && arg.From == param ||
			arg.Kind == model.ArgTemplate && slices.Contains(model.Template(arg.From).Params(), param)
	})
}

// tellsApart reports whether a parameter is one in which the resource differs from its siblings.
func (l list) tellsApart(param string) bool {
	if find := l.resource.Lifecycle.Find; find != nil {
		return slices.ContainsFunc(find, func(match model.Match) bool { return match.Param == param })
	}
	return param == l.lastParam()
}

// lastParam is empty unless the id's path ends in a parameter.
func (l list) lastParam() (name string) {
	path, _ := l.resource.ID.Format.CutQuery()
	for piece := range path.Pieces() {
		name = ""
		if piece.Param {
			name = piece.Text
		}
	}
	return name
}
