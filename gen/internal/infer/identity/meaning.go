package identity

import (
	"regexp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/model/naming"
)

// The rules here find the field that a path's last parameter means, where no convention says that it is name.
// A wrong one reads and deletes another resource: issue 7 is not the one whose id is 7.

// idWords end the names of the values by which servers tell their records apart.
var idWords = []string{"id", "uuid", "guid", "uid", "sid", "gid", "identifier"}

// synonyms lists, for the last word of a parameter, the fields that hold the same thing.
var synonyms = map[string][]string{
	"index": {"number"}, "num": {"number"}, "no": {"number"}, "number": {"index"},
	"uuid": {"guid", "uid"}, "guid": {"uuid", "uid"}, "uid": {"uuid", "guid"},
	"username": {"login", "handle"}, "login": {"username"}, "name": {"username", "login"},
}

// parameter is a path's parameter as the document describes it.
type parameter struct {
	*api.Field
	own       naming.Words // as the path spells it: id
	qualified naming.Words // with its collection, if that was vague: boat_id
}

func (f finder) described(param *Param) parameter {
	p := parameter{Field: param.Field, qualified: f.doc.Speller.Split(param.Var).Or("param")}
	if at := f.id.Address.segmentOf(*param); at >= 0 && f.id.Address.Route.Segments[at].Field != nil {
		p.Field = f.id.Address.Route.Segments[at].Field
	}
	p.own = f.doc.Speller.Split(p.Name).Or("param")
	return p
}

func (p parameter) isUUID() bool {
	return p.Schema.Format == "uuid" || p.own.Last() == "uuid" || p.own.Last() == "guid"
}

// fits reports whether a field's values are of the sort that the parameter takes.
func (f finder) fits(p parameter, field *api.Field) bool {
	last := f.doc.Speller.Split(field.Name).Or("field").Last()
	switch {
	case field.Schema.IsNumeric():
		return p.Schema.Format != "uuid" && !strings.HasSuffix(p.own.Last(), "name")
	case field.Schema.Kind != api.String:
		return false
	case p.Schema.IsNumeric(): // some servers quote their numbers
		return field.Schema.Format != "uuid" && (last == "id" || last == p.own.Last() && last != "name")
	case p.Schema.Format == "uuid":
		return field.Schema.Format == "uuid" || slices.Contains(idWords, last) || last == p.own.Last()
	}
	return true
}

// calledAfter returns the names of the fields that a parameter may be called after, the likeliest first: its own
// name, its last word, and then any other end of it. So mailing_list_id is called after listId only where there
// is no id, beside which that would name some other list.
func (f finder) calledAfter(p parameter) []naming.Words {
	last, noun := p.qualified.Last(), f.subject.Noun.Or("resource")
	names := []naming.Words{p.own, p.qualified}
	if own := append(slices.Clip(noun), last); strings.HasSuffix(p.qualified.Snake(), own.Snake()) {
		names = append(names, own)
	}
	names = append(names, naming.Words{last})
	for i := range p.qualified {
		names = append(names, p.qualified[i:])
	}
	for _, synonym := range synonyms[p.own.Last()] {
		names = append(names, naming.Words{synonym})
	}
	if saysNumber.MatchString(p.Doc) && !saysID.MatchString(p.Doc) && !slices.Contains(idWords, last) {
		names = append(names, naming.Words{"number"})
	}
	return names
}

// idNames returns the names under which a server may give the resource's id.
func (f finder) idNames(p parameter) (names []naming.Words) {
	words, noun := idWords, f.subject.Noun.Or("resource")
	if p.isUUID() {
		words = slices.Concat([]string{"uuid", "guid"}, words)
	}
	for _, word := range words {
		names = append(names,
			naming.Words{word}, append(slices.Clip(noun), word), naming.Words{noun.Last(), word})
	}
	return names
}

// firstOf returns the first of the named fields that an object has, and that fits the parameter, or nil.
func (f finder) firstOf(object *api.Schema, p parameter, names []naming.Words) *api.Field {
	for _, name := range names {
		for _, field := range object.Fields {
			if slices.Equal(f.doc.Speller.Split(field.Name), name) && f.fits(p, field) {
				return field
			}
		}
	}
	return nil
}

var (
	saysID     = regexp.MustCompile(`(?i)\b(?:id|identifier|[ug]uid)\b`)
	saysNumber = regexp.MustCompile(`(?i)\bnumber\b`)
	saysName   = regexp.MustCompile(`(?i)name|slug|\bkey\b`)
)

// wantsID reports whether a parameter takes the server's id, where the resource has a name as well.
func (f finder) wantsID(p parameter) bool {
	s, id, name := f.subject, f.body.Schema.Field("id"), f.body.Schema.Field("name")
	switch {
	case slices.Contains(idWords, p.own.Last()) || p.Schema.IsNumeric() || p.isUUID():
		return true
	case id == nil || saysName.MatchString(p.Name+" "+p.Doc):
		return false
	case name != nil && f.body.Fields.IsStatedOutput(name):
		return !f.body.Fields.IsStatedOutput(id)
	case id.Schema.Kind != api.String:
		return false
	case saysID.MatchString(p.Doc) || saysID.MatchString(s.Read.Doc) && !saysName.MatchString(s.Read.Doc):
		return true
	}
	// In customers/{customer}, a name that is optional or that an update changes is only a label.
	return name != nil && f.isEdited(name) && (!f.doc.Needs(s.Create, name) || s.Update.Verb == "POST")
}

// isCalledAsItems reports whether a parameter says only what it picks, and not by what: clocks/{clock}.
func (f finder) isCalledAsItems(p parameter) bool {
	return strings.HasSuffix(f.subject.Noun.Snake(), p.own.Snake()) && !saysName.MatchString(p.Doc)
}

// callsIDsAsItems reports whether such parameters are how the API asks for ids. That shows where most of the
// items that have one have nothing else to go by.
func (f finder) callsIDsAsItems() bool {
	const enough = 3
	idOnly, others := 0, 0
	for _, c := range f.doc.API.Collections {
		get := c.Method("get")
		if get == nil || !f.doc.Route(get).EndsInParam() || get.Response == nil {
			continue
		}
		last := f.doc.Speller.Split(f.doc.Route(get).Last().Text).Or("param").Last()
		if !strings.Contains(strings.ToLower(c.ID), last) || slices.Contains(idWords, last) {
			continue
		}
		isOtherKey := func(name string) bool { return name != "id" && get.Response.Field(name) != nil }
		if id := get.Response.Field("id"); id != nil && id.Schema.Kind == api.String &&
			!slices.ContainsFunc(message.Identifiers, isOtherKey) {
			idOnly++
		} else {
			others++
		}
	}
	return idOnly >= enough && idOnly > 2*others
}

// meantBy returns the field of the body that the last parameter stands for, or nil.
func (f finder) meantBy(param *Param) *api.Field {
	p := f.described(param)
	if id := f.body.Schema.Field("id"); id != nil && f.isCalledAsItems(p) && f.fits(p, id) && f.callsIDsAsItems() {
		return id
	}
	if field := f.firstOf(f.body.Schema, p, f.calledAfter(p)); field != nil {
		return field
	}
	if f.wantsID(p) {
		if field := f.firstOf(f.body.Schema, p, f.idNames(p)); field != nil {
			return field
		}
	}
	for _, name := range f.withUsualFields(param, f.fieldsKnownAs(param)) {
		if field := f.body.Schema.Field(name); field != nil && f.fits(p, field) {
			return field
		}
	}
	return f.firstOf(f.body.Schema, p, f.idNames(p))
}

// nestedName returns the path of the name in a resource that has it in its metadata alone, or nothing.
func (f finder) nestedName(param *Param) string {
	const path = "metadata.name"
	p, name := f.described(param), f.body.Schema.FieldAt(path)
	if name == nil || f.body.Schema.Field("name") != nil || f.wantsID(p) || !f.fits(p, name) ||
		f.body.Schema.Field("metadata").Schema.Kind != api.Object {
		return ""
	}
	return path
}

// nestedID returns the path of the id in a resource that has it in its metadata alone, or nothing.
func (f finder) nestedID(param *Param) string {
	p, metadata := f.described(param), f.body.Stored.Field("metadata")
	if metadata == nil {
		return ""
	}
	if field := f.firstOf(metadata.Schema, p, append(f.calledAfter(p), f.idNames(p)...)); field != nil {
		return "metadata." + field.Name
	}
	return ""
}

// inObjectCalledAfter returns the path of what a parameter stands for in an object that it is called after, or
// nothing. The user_id of a membership is its user.id, and not its id.
func (f finder) inObjectCalledAfter(p parameter) string {
	noun, key := p.own, naming.Words{}
	if last := noun.Last(); len(noun) > 1 {
		noun, key = noun[:len(noun)-1], naming.Words{last}
	}
	item := f.body.Stored
	if strings.HasSuffix(f.subject.Noun.Snake(), noun.Snake()) || f.firstOf(item, p, []naming.Words{p.own}) != nil {
		return ""
	}
	names := []naming.Words{key, p.own}
	switch {
	case len(key) > 0:
	case p.Schema.IsNumeric() || saysID.MatchString(p.Doc):
		names = f.idNames(p)
	default:
		names = []naming.Words{{"login"}, {"username"}, {"slug"}, {"name"}}
	}
	for _, holder := range item.Fields {
		if !slices.Equal(f.doc.Speller.Split(holder.Name), noun) {
			continue
		}
		if inner := f.firstOf(holder.Schema, p, names); inner != nil {
			return holder.Name + "." + inner.Name
		}
	}
	return ""
}

func nameOf(field *api.Field) string {
	if field == nil {
		return ""
	}
	return field.Name
}
