package calls

import (
	"errors"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// Lookup is the call of one function.
type Lookup struct {
	Method *api.Method
	Kind   model.FunctionKind
	// Verb and Suffix go around the subject's name: get, Image, FromFamily.
	Verb, Suffix string
	// Standard is set for the subject's own get or list.
	Standard bool
	Params   []*identity.Param
	Call     *model.Call
	Find     []model.Match
	ID       model.Template
	// Result is the schema of the answer, or of a list's items. It is nil if that is the set's Item.
	Result *api.Schema
}

// lookupsOf makes a lookup of each method that reads. The set has its Item and its Resource.
func lookupsOf(set *Set) (lookups []*Lookup, skipped classify.Skipped) {
	s := set.Subject
	add := func(m *api.Method, verb, suffix string) {
		if lookup, err := methodLookup(set, m, verb, suffix); err == nil {
			lookups = append(lookups, lookup)
		} else {
			skipped.Add(err.Error(), m)
		}
	}
	switch {
	case s.IsLink(): // the lookup of its parent, or of its list, shows it
	case set.Resource != nil:
		lookups = append(lookups, resourceLookup(s, set.Resource))
	case s.Read != nil && !s.ReadsList():
		add(s.Read, "get", "")
	}
	if s.List != nil {
		add(s.List, "list", "")
	}
	for _, m := range s.Others {
		words := s.Doc.Speller.Split(m.Name).Or("get")
		isStandardName := len(words) == 1 && (words[0] == "get" || words[0] == "list")
		switch {
		case !message.IsRead(m) || m.Name == "getIamPolicy" || m.Name == "testIamPermissions":
		case strings.HasPrefix(m.Name, "aggregated"):
			skipped.Add("repeats the list function, for all zones or regions at once", m)
		case message.IsOperation(m.Response):
			skipped.Add("answers with an operation", m)
		case slices.Contains(lookupVerbs, words[0]) && !isStandardName:
			add(m, words[0], words[1:].Pascal())
		default:
			add(m, "get", words.Pascal())
		}
	}
	return lookups, skipped
}

// lookupVerbs can start a function's name. Any other method's name follows "get" and the subject.
var lookupVerbs = []string{
	"get", "list", "search", "fetch", "lookup", "query", "find", "retrieve", "show", "check", "generate",
}

// resourceLookup reads a resource as its lifecycle does, by the parts of its id.
func resourceLookup(s *classify.Subject, r *Resource) *Lookup {
	lookup := &Lookup{
		Method: s.Read, Kind: model.Get, Verb: "get", Standard: true,
		Call: r.Life.Read, Find: r.Life.Find, ID: r.ID.Format,
	}
	needed := r.ID.Format.Params()
	_, optional := r.ID.Format.CutQuery()
	for _, arg := range r.Life.Read.Args {
		needed = append(needed, arg.From)
	}
	for _, param := range r.address.Params {
		isSetting := func(s api.Setting) bool {
			return s.In == model.InQuery && s.Required && s.Name == param.Field.Name
		}
		if slices.ContainsFunc(s.Read.Settings, isSetting) {
			needed, optional = append(needed, param.Var), append(optional, param.Var)
		}
		if !slices.Contains(needed, param.Var) {
			continue
		}
		// An input's description says how to choose a name, and an argument names what exists.
		field, isAssigned := *param.Field, r.ID.Assigned != nil && r.ID.Assigned.Param == param.Var
		if param.IsOwnName || isAssigned || param.Expand != "" {
			field.Doc = describeID(s)
		}
		argument := &identity.Param{Var: param.Var, Field: &field, WhyImmutable: param.WhyImmutable}
		argument.Required = !slices.Contains(optional, param.Var)
		lookup.Params = append(lookup.Params, argument)
	}
	return lookup
}

func describeID(s *classify.Subject) string {
	return "The last part of the " + s.Noun.Phrase() + "'s id."
}

// methodLookup makes a lookup that takes the method's own parameters, or says why the method can be none.
func methodLookup(set *Set, m *api.Method, verb, suffix string) (*Lookup, error) {
	s, at := set.Subject, set.Subject.Route(m)
	if message.IsRawBody(m.Response) || m.Media && m != s.Read {
		return nil, errors.New("answers with file content, which JSON cannot carry")
	}
	address := identity.NewAddress(s.Doc, at)
	if m == s.Read && at.EndsInParam() && at.Last().Field == nil {
		// Named as create would name it, should the collection gain one.
		id := &api.Field{Name: s.Noun.Camel() + "Id", Schema: address.Last().Field.Schema, Doc: describeID(s)}
		address = address.WithLastAs(id)
	}
	lookup := &Lookup{Method: m, Verb: verb, Suffix: suffix, Standard: m == s.Read || m == s.List}
	lookup.Call = newCall(m, address.Route)
	lookup.Call.Returns = true
	lookup.chooseResult(s)
	if len(lookup.Result.Fields) == 0 {
		return nil, errors.New("answers with no object that has fields, or with a list of none")
	}
	if lookup.Result == set.Item || lookup.Standard && lookup.Result == s.Item() {
		lookup.Result = nil
	}
	if m == s.Read {
		lookup.ID = address.Route.ID()
	}
	lookup.addQuery(s.Doc, address)
	return lookup, nil
}

// chooseResult decides whether the lookup gives one answer or the items of every page.
func (l *Lookup) chooseResult(s *classify.Subject) {
	l.Kind, l.Result = model.Get, l.Method.Response
	if l.Method == s.Read && !s.ReadsList() {
		l.Result, l.Call.Result = s.ReadResult()
		joinPages(s.Doc, l.Call, l.Method)
		return
	}
	var item *api.Schema
	if s.Read != nil {
		item = s.Item()
	}
	items := message.Items(l.Method.Response, item)
	if items != nil {
		addPaging(s.Doc, l.Call, l.Method)
	}
	if items == nil || l.Call.Paging == nil && l.Verb != "list" {
		l.Call.Hints = nil // the function gives an answer, and not its items
		joinPages(s.Doc, l.Call, l.Method)
		return
	}
	l.Kind, l.Result, l.Call.Result = model.List, items.Schema.Elem, items.Name
}

// addQuery gives the lookup its parameters: those of its address, and those of the query that a list's paging
// leaves.
func (l *Lookup) addQuery(doc *facts.Document, address identity.Address) {
	for _, slot := range message.Slots(l.Method, nil) {
		needed := doc.Needs(l.Method, slot.Field)
		switch {
		case l.Kind == model.List && l.Call.Paging != nil && message.IsPageSize(slot.Field):
		case l.Kind == model.List && slices.ContainsFunc(l.Call.Args, slot.IsFilledBy):
		case !needed && (slot.Deprecated || address.Known(slot.Name) != nil):
		case slot.Schema.Leaf().Kind == api.Object && !doc.API.Strict:
		default:
			address = address.With(identity.Param{Field: asArgument(doc, slot.Field), Required: needed})
			l.Call.Args = append(l.Call.Args, slot.Arg(model.ArgParam, address.Last().Var))
		}
	}
	l.Params = address.Params
}

// asArgument returns a query parameter in a type that an argument can have. An object becomes a map, whose keys
// go out as they are written, and its description names them.
func asArgument(doc *facts.Document, f *api.Field) *api.Field {
	var keys []string
	for _, variant := range append([]api.Variant{{Schema: f.Schema.Leaf()}}, f.Schema.Leaf().Variants...) {
		for _, member := range variant.Schema.Leaf().Fields {
			keys = append(keys, prose.Code(member.Name))
		}
	}
	if keys == nil || !doc.API.Strict {
		return f
	}
	loose := *f
	loose.Schema = &api.Schema{}
	if f.Schema.Kind == api.Object {
		loose.Schema = &api.Schema{Kind: api.Map, Elem: &api.Schema{}}
	}
	slices.Sort(keys)
	loose.Doc = prose.AddParagraph(f.Doc, "An object here takes the keys "+strings.Join(slices.Compact(keys), ", ")+".")
	return &loose
}
