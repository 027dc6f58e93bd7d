package listing

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file finds what the items of a list show.

// shownPart returns the first place that the items have of those where the resource is known to show a parameter.
func (l list) shownPart(param string) (model.ShownPart, bool) {
	for _, part := range slices.Concat(l.knownPlaces(param), l.usualPlaces(param)) {
		if part.Wire != "" && l.item.FieldAt(part.Wire) != nil {
			part.Param = param
			return part, true
		}
	}
	return model.ShownPart{}, false
}

// knownPlaces are where the resource's own steps read a parameter or write it.
func (l list) knownPlaces(param string) (places []model.ShownPart) {
	r := l.resource
	if assigned := r.ID.Assigned; assigned != nil && assigned.Param == param {
		places = append(places, model.ShownPart{Wire: assigned.Wire, InPath: true})
	}
	for _, f := range r.Fields {
		if f.Param == param {
			places = append(places, model.ShownPart{Wire: f.Wire, InPath: f.Expand != "" || f.Wire == l.wholePath()})
		}
	}
	for _, match := range r.Lifecycle.Find {
		if match.Param == param {
			places = append(places, model.ShownPart{Wire: match.Wire, InPath: !l.conventions().OpaqueIDs})
		}
	}
	if moves := r.ID.Moves; moves != nil && moves.Param == param {
		places = append(places, model.ShownPart{Wire: moves.Wire})
	}
	for _, arg := range r.Lifecycle.Create.Args {
		if arg.Kind == model.ArgParam && arg.From == param {
			places = append(places, model.ShownPart{Wire: arg.Body})
		}
	}
	return places
}

// usualPlaces are the item's whole path, and the fields that are called as the parameter is: widgetName or name.
func (l list) usualPlaces(param string) []model.ShownPart {
	places := []model.ShownPart{{Wire: l.wholePath(), InPath: true}}
	for _, f := range l.item.Fields {
		if model.BareName(f.Name) == model.BareName(param) && isScalar(f) {
			places = append(places, model.ShownPart{Wire: f.Name})
		}
	}
	if param != l.lastParam() {
		return places
	}
	if l.conventions().IdentifiedByName {
		return append(places, model.ShownPart{Wire: "name", InPath: true})
	}
	if word := param[strings.LastIndex(param, "_")+1:]; isScalar(l.item.Field(word)) {
		places = append(places, model.ShownPart{Wire: word})
	}
	for _, f := range l.resource.Fields {
		if f.Output && slices.Contains(ownPaths, f.Wire) {
			places = append(places, model.ShownPart{Wire: f.Wire, InPath: true})
		}
	}
	return places
}

// ownPaths are the outputs in which a server gives a resource's own path or URL. The AEPs have the first.
var ownPaths = []string{"path", "self", "selfLink"}

func isScalar(f *api.Field) bool {
	return f != nil && (f.Schema.Kind == api.String || f.Schema.Kind == api.Integer)
}

// wholePath returns the field in which an item has its whole id, or nothing.
func (l list) wholePath() string {
	if l.owner.Calls.Subject.NameIsPath() && isScalar(l.item.Field("name")) {
		return "name"
	}
	return ""
}

// title returns the field that names an item for people, where its id does not.
func (l list) title(listing *model.Listing) string {
	if l.resource.ID.Assigned == nil {
		return ""
	}
	for _, f := range []string{"displayName", "name", "title"} {
		isInID := slices.ContainsFunc(listing.Shown, func(part model.ShownPart) bool { return part.Wire == f })
		isPublic := slices.ContainsFunc(l.resource.Fields, func(own *model.Field) bool {
			return own.Wire == f && !own.Secret
		})
		if isScalar(l.item.Field(f)) && isPublic && !isInID && f != listing.Path {
			return f
		}
	}
	return ""
}
