package lifecycle

import (
	"cmp"
	"context"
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
		for page, err := range m.Client.PagesFrom(ctx, request, from.Page) {
			if err != nil {
				yield(Listed{}, err)
				return
			}
			all := m.listedOn(page, request)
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

// listedOn returns the resources on a page, and warns of those that it lacks.
func (m Manager) listedOn(page rest.Page, request rest.Request) (all []Listed) {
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
		all = append(all, Listed{id, m.nameOf(item, params), Place{page.Bookmark, id, len(all)}})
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
		given, shown := value.Text(asked[argument]), value.Text(params[param])
		// A server answers with a project's number for its id, and a program goes by the id.
		isRespelt := ident.IsNumber(shown) && !ident.IsNumber(given)
		if given != anyParent && (shown == "" || shown == anyParent || isRespelt) {
			params[param] = given
		}
	}
	for _, part := range r.Listing.Shown {
		if shown := m.shownIn(item, part); shown != "" {
			params[part.Param] = shown
		}
	}
	return params
}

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
	}
	return ident.Last(id.Format, part.Param, v)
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
