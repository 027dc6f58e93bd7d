package plan

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

func (d *draft) findLookups() {
	switch {
	case d.Resource != nil:
		d.Lookups = append(d.Lookups, d.resourceLookup())
	case d.read != nil && !d.readsList():
		d.addLookup(d.read, "get", "")
	}
	if d.list != nil {
		d.addLookup(d.list, "list", "")
	}
	for _, m := range d.others {
		words := d.Speller.Split(m.Name).Or("get")
		switch {
		case reading(m) == nil || m.Name == "getIamPolicy" || m.Name == "testIamPermissions":
		case strings.HasPrefix(m.Name, "aggregated"):
			d.excuse("lists what the list function does, across places and grouped by place", m)
		case operationOf(m.Response) != nil:
			d.excuse("answers with an operation", m)
		case slices.Contains(lookupVerbs, words[0]) && (len(words) > 1 || words[0] != "get" && words[0] != "list"):
			d.addLookup(m, words[0], words[1:].Pascal())
		default:
			d.addLookup(m, "get", words.Pascal())
		}
	}
}

// lookupVerbs can start a function's name. Any other method's name follows "get" and the subject.
var lookupVerbs = []string{"get", "list", "search", "fetch", "lookup", "query", "find", "retrieve", "show", "check", "generate"}

// resourceLookup reads a resource as its lifecycle does, by the parts of its id.
func (d *draft) resourceLookup() *Lookup {
	life := d.Resource.Life
	lookup := &Lookup{Method: d.read, Kind: model.Get, Verb: "get", Standard: true, Call: life.Read, Find: life.Find, ID: d.Resource.ID.Format}
	needed := d.Resource.ID.Format.Params()
	for _, arg := range life.Read.Args {
		needed = append(needed, arg.From)
	}
	for _, param := range d.self.params {
		if slices.Contains(needed, param.Var) {
			lookup.Params = append(lookup.Params, d.asArgument(param))
		}
	}
	return lookup
}

// asArgument is a resource's parameter as the argument of a function or an IAM resource, which name one that exists.
func (d *draft) asArgument(param *Param) *Param {
	field := *param.Field
	assigned := d.Resource != nil && d.Resource.ID.Assigned != nil && d.Resource.ID.Assigned.Param == param.Var
	if param.Generated || assigned || param.Expand != "" {
		field.Doc = d.describeID()
	}
	return &Param{Var: param.Var, Field: &field, Required: true, Fixed: param.Fixed}
}

func (d *draft) addLookup(m *api.Method, verb, suffix string) {
	if isRawBody(m.Response) || m.Media && m != d.read {
		d.excuse("answers with file content, which JSON cannot carry", m)
		return
	}
	r := d.route(m)
	at := d.newAddress(r)
	if m == d.read && r.endsInParam() && r.segments[len(r.segments)-1].field == nil {
		// Named as create would name it, should the collection gain one.
		last := at.params[len(at.params)-1]
		at.become(last, &api.Field{Name: d.Noun.Camel() + "Id", Schema: last.Field.Schema, Doc: d.describeID()})
	}
	lookup := &Lookup{Method: m, Kind: model.Get, Verb: verb, Suffix: suffix, Standard: m == d.read || m == d.list, Result: m.Response}
	lookup.Call = &model.Call{Method: m.ID, Verb: m.Verb, Path: at.route.path(), Returns: true}
	d.shapeResult(lookup)
	if len(lookup.Result.Fields) == 0 {
		d.excuse("answers with no object that has fields, or with a list of none", m)
		return
	}
	if lookup.Result == d.Item || d.read != nil && lookup.Standard && lookup.Result == d.storedItem() {
		lookup.Result = nil
	}
	if m == d.read {
		lookup.ID = at.route.id()
	}
	d.addQuery(lookup, at)
	lookup.Params = at.params
	d.Lookups = append(d.Lookups, lookup)
}

func (d *draft) describeID() string { return "The last part of the " + d.Noun.Phrase() + "'s id." }

// shapeResult decides whether a lookup gives one answer or the items of every page.
func (d *draft) shapeResult(lookup *Lookup) {
	m := lookup.Method
	var item *api.Schema
	if d.read != nil {
		item = d.storedItem()
	}
	if m == d.read && !d.readsList() {
		lookup.Result, lookup.Call.Result = d.itemOf(m)
		return
	}
	items := itemsOf(m.Response, item)
	if items == nil {
		return
	}
	d.page(lookup.Call, m)
	if lookup.Call.Paging == nil && lookup.Verb != "list" {
		lookup.Call.Hints = nil // the function gives the one answer whole, with whatever that says of others
		return
	}
	lookup.Kind, lookup.Result, lookup.Call.Result = model.List, items.Schema.Elem, items.Name
}

var pageSizes = []string{"pagesize", "maxresults", "maxpagesize", "perpage"}

// addQuery makes arguments of a method's query parameters, but for those that paging takes care of.
func (d *draft) addQuery(lookup *Lookup, at *address) {
	for _, s := range slots(lookup.Method, nil) {
		paged := lookup.Call.Paging != nil && slices.Contains(pageSizes, bareName(s.Field))
		required := d.isRequired(s.Field, lookup.Method)
		duplicate := at.known(s.Name) != nil && !required
		if paged || duplicate || s.Deprecated && !required || s.Schema.Leaf().Kind == api.Object || slices.ContainsFunc(lookup.Call.Args, s.holds) {
			continue
		}
		param := at.add(s.Field, "")
		param.Required = required
		lookup.Call.Args = append(lookup.Call.Args, s.arg(model.ArgParam, param.Var))
	}
}
