package lifecycle

import (
	"cmp"
	"context"
	"crypto/sha256"
	"iter"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// anyParent stands in a list's path for every parent (AIP-159).
const anyParent = "-"

// Listed is a resource that exists.
type Listed struct {
	ID, Name string
	Place    Place
}

// Place is where a resource is in a list. The zero value is the start.
type Place struct {
	Page rest.Bookmark `json:"page"`
	// ID finds the resource on its page, which may have changed. Index serves if it is no longer there.
	ID    string `json:"id,omitempty"`
	Index int    `json:"index,omitempty"`
}

// List yields the resources that checked arguments of the listing lead to, from a place on.
func (m Manager) List(ctx context.Context, args value.Map, from Place) iter.Seq2[Listed, error] {
	call, fields := m.Resource.Listing.Request(m.Types.Module, m.Resource)
	request := rest.Request{Call: call, Params: ident.Params(fields, m.Resource.ID.Format, args)}
	return func(yield func(Listed, error) bool) {
		seen := seenItems{}
		for page, err := range m.Client.PagesFrom(ctx, request, from.Page) {
			if err != nil {
				yield(Listed{}, err)
				return
			}
			all := m.listedOn(page, request, seen)
			for _, listed := range all[from.indexIn(all):] {
				if !yield(listed, nil) {
					return
				}
			}
			from = Place{}
		}
	}
}

func (p Place) indexIn(page []Listed) int {
	if at := slices.IndexFunc(page, func(listed Listed) bool { return listed.ID == p.ID }); at >= 0 {
		return at
	}
	return min(max(p.Index, 0), len(page))
}

// seenItems holds a digest of the item that each id was given to.
type seenItems map[string][sha256.Size]byte

// listedOn returns the resources on a page that are not among those seen, and warns of those that it lacks.
func (m Manager) listedOn(page rest.Page, request rest.Request, seen seenItems) (all []Listed) {
	r, method := m.Resource, request.Call.Method
	if places := value.Texts(page.Answer[r.Listing.Unreachable]); len(places) > 0 {
		m.Warn("the list may not be whole, since " + method + " could not reach " + strings.Join(places, ", "))
	}
	hasUnnamed := false
	for _, item := range page.Items {
		if gone := r.Lifecycle.Gone; gone != nil && rest.Meets(value.AsMap(item), gone) {
			continue
		}
		params := m.paramsOf(item, request.Params)
		id, complete := ident.Format(r.ID.Format, params)
		if !complete {
			hasUnnamed = true
			continue
		}
		digest := sha256.Sum256([]byte(ident.Key(item)))
		switch first, isTaken := seen[id]; {
		case !isTaken:
			seen[id] = digest
			all = append(all, Listed{id, m.nameOf(item, params), Place{page.Bookmark, id, len(all)}})
		case first != digest:
			m.Warn("different items of " + method + " have the id " + id + ", which the list gives only once")
		}
	}
	if hasUnnamed {
		m.Warn("the list leaves out the items of " + method + " that do not show all of the id " + string(r.ID.Format))
	}
	return all
}

// paramsOf returns the parameters of an item's id, given those of the list.
func (m Manager) paramsOf(item any, asked value.Map) value.Map {
	r := m.Resource
	params := value.Map{}
	if path := r.Listing.Path; path != "" {
		inPath, _ := ident.Parse([]model.Template{r.ID.Format}, value.Text(value.At(item, path)))
		params = value.Merge(inPath) // a name that is no path tells nothing
	}
	for param, argument := range r.Listing.Given {
		params[param] = asGiven(value.Text(asked[argument]), value.Text(params[param]))
	}
	for _, part := range r.Listing.Shown {
		if shown := m.shownIn(item, part); shown != "" {
			params[part.Param] = shown
		}
	}
	return params
}

// asGiven returns a parameter that an item shows, as the list was given it if that may name the same. A server
// answers with a project's number for its id, and a program goes by the id.
func asGiven(given, shown string) string {
	spelt, segments := strings.Split(given, "/"), strings.Split(shown, "/")
	if shown == "" && !slices.Contains(spelt, anyParent) {
		return given
	}
	if given == "" || len(spelt) != len(segments) {
		return shown
	}
	for i, segment := range segments {
		isRespelt := ident.IsNumber(segment) && !ident.IsNumber(spelt[i])
		switch {
		case spelt[i] == anyParent:
			spelt[i] = segment
		case spelt[i] != segment && segment != anyParent && !isRespelt:
			return shown // it lies elsewhere, as in a project of the organization that was listed
		}
	}
	return strings.Join(spelt, "/")
}

// shownIn returns one parameter of an item's id, as a create would have it.
func (m Manager) shownIn(item any, part model.ShownPart) string {
	id, v := m.Resource.ID, value.At(item, part.Wire)
	field := typed.WithParam(m.Resource.Fields, part.Param)
	switch {
	case v == nil && field != nil && field.Type.Kind == model.KindInteger && field.Required:
		return "0" // a server leaves out a key that is zero, such as the priority of the first rule
	case !part.InPath:
		return ident.Key(v)
	case id.Assigned != nil && id.Assigned.Param == part.Param:
		return lastPart(id.Format, id.Assigned, v)
	case field != nil && field.Expand != "":
		return value.Text(ident.Params([]*model.Field{field}, id.Format, value.Map{field.Name: v})[part.Param])
	case field != nil && field.Wire == part.Wire:
		return ident.Name(id.Format, part.Param, value.Text(v))
	}
	return ident.InCollection(id.Format, part.Param, value.Text(v))
}

// nameOf returns an item's name for people, or else the parts of its id that tell it from its siblings.
func (m Manager) nameOf(item any, params value.Map) string {
	var title string
	if wire := m.Resource.Listing.Title; wire != "" {
		title = value.Text(value.At(item, wire))
	}
	var own []string
	for _, part := range m.Resource.Listing.Shown {
		if text := value.Text(params[part.Param]); text != "" {
			own = append(own, text)
		}
	}
	return cmp.Or(title, strings.Join(own, "-"))
}
