package plan

import (
	"slices"
	"strconv"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
)

// address is where something lives, with a parameter for each variable part. Other methods' routes
// are written in terms of those parameters, whatever they call them.
type address struct {
	*planner
	route  route // each parameter's text is its Var
	params []*Param
	// aliases holds the parameters by every name, in snake case, that some method may know them by.
	aliases map[string]*Param
}

func (p *planner) newAddress(r route) *address {
	a := &address{planner: p, aliases: map[string]*Param{}}
	a.route = r
	a.route.segments = slices.Clone(r.segments)
	for i, s := range r.segments {
		if s.param {
			a.route.segments[i].text = a.addSegment(r, i).Var
		}
	}
	return a
}

// scopes are the collections whose parameter has one name in every API, however a path spells it.
var scopes = []string{"projects", "locations", "regions", "zones", "folders", "organizations"}

// segmentWords names a route's parameter: after the collection before it, unless it has a telling name.
func (p *planner) segmentWords(r route, i int) naming.Words {
	s := r.segments[i]
	if i > 0 && !r.segments[i-1].param {
		collection := r.segments[i-1].text
		if s.field != nil && s.text == "id" && !p.API.Google {
			return append(p.Speller.Singular(p.Speller.Split(collection)), "id")
		}
		vague := s.field == nil || s.text == collection+"Id" || slices.Contains([]string{"name", "parent", "resource", "id"}, s.text)
		if vague || p.API.Google && slices.Contains(scopes, collection) {
			return p.Speller.Singular(p.Speller.Split(collection)).Or("param")
		}
	}
	return p.Speller.Split(s.text).Or("param")
}

func (a *address) addSegment(r route, i int) *Param {
	words := a.segmentWords(r, i)
	for n, base := 2, words; a.aliases[words.Snake()] != nil; n++ {
		words = append(slices.Clone(base[:len(base)-1]), base.Last()+strconv.Itoa(n))
	}
	field := &api.Field{Name: words.Camel(), Schema: &api.Schema{Kind: api.String}, Doc: describeParam(words, r.segments[i])}
	if own := r.segments[i].field; own != nil {
		field.Pattern = own.Pattern
		if own.Schema.Kind == api.Integer {
			field.Schema = own.Schema
		}
		if own.Doc != "" && !slices.Contains(scopes, words.Snake()+"s") {
			field.Doc = own.Doc
		}
	}
	param := a.add(field, rule.InPath)
	if r.segments[i].text != "id" || a.API.Google || i == len(r.segments)-1 { // a body's id is never its parent's
		a.alias(r.segments[i].text, param)
	}
	return param
}

func describeParam(words naming.Words, s segment) string {
	if s.slashes && s.text == genericParent {
		return "The full name of what the resource belongs to, such as `projects/my-project`."
	}
	if words.Last() == "id" {
		words = words[:len(words)-1]
	}
	return "The " + words.Phrase() + " that the resource belongs to."
}

// add makes a required parameter of a field.
func (a *address) add(field *api.Field, fixed model.Reason) *Param {
	name := a.Speller.Split(field.Name).Or("param").Snake()
	for a.param(name) != nil {
		name += "_"
	}
	param := &Param{Var: name, Field: field, Required: true, Fixed: fixed}
	a.params = append(a.params, param)
	a.alias(field.Name, param)
	return param
}

func (a *address) alias(name string, param *Param) {
	if key := a.Speller.Split(name).Snake(); a.aliases[key] == nil {
		a.aliases[key] = param
	}
}

// known returns the parameter that a method's name for one stands for, or nil.
func (a *address) known(name string) *Param { return a.aliases[a.Speller.Split(name).Snake()] }

func (a *address) param(variable string) *Param {
	if at := slices.IndexFunc(a.params, func(p *Param) bool { return p.Var == variable }); at >= 0 {
		return a.params[at]
	}
	return nil
}

// become makes a parameter the input that a field describes, under that field's name.
func (a *address) become(param *Param, field *api.Field) {
	name := a.Speller.Split(field.Name).Or("param").Snake()
	if a.param(name) == nil {
		for i, s := range a.route.segments {
			if s.param && s.text == param.Var {
				a.route.segments[i].text = name
			}
		}
		param.Var = name
	}
	param.Field = field
	a.alias(field.Name, param)
}

// paramsOf returns, for each segment of a route, the parameter that fills it: nil for literal
// text, and for a parameter that the address lacks.
func (a *address) paramsOf(r route) []*Param {
	params := make([]*Param, len(r.segments))
	shared := r.shared(a.route)
	for i, s := range r.segments {
		switch {
		case !s.param:
		case i < shared:
			params[i] = a.param(a.route.segments[i].text)
		default:
			params[i] = a.aliases[a.segmentWords(r, i).Snake()]
		}
	}
	return params
}

// place writes a route with the address's parameters. If it cannot, it names the first that is missing.
func (a *address) place(r route) (placed route, missing string) {
	placed = r
	placed.segments = slices.Clone(r.segments)
	for i, param := range a.paramsOf(r) {
		if param != nil {
			placed.segments[i].text = param.Var
		} else if r.segments[i].param {
			return r, r.segments[i].text
		}
	}
	return placed, ""
}

// extend adds the parameters of a route that the address lacks.
func (a *address) extend(r route) {
	for i, param := range a.paramsOf(r) {
		if param == nil && r.segments[i].param {
			a.addSegment(r, i)
		}
	}
}
