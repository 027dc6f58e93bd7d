package classify

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/rule"
)

// findCreate decides whether a collection's methods can manage a resource, and which of them creates it.
func (c *classifier) findCreate(s *Subject, collection *api.Collection) {
	create := collection.Method("create", "insert", "create"+s.Noun.Pascal())
	switch {
	case isLocation(s):
		c.skipped.Add("works on a location, which holds resources and is not one", create, s.Update, s.Delete)
	case movesContent(create, s.Read):
		c.skipped.Add("moves file content, which JSON cannot carry", create, s.Update, s.Delete)
	case create != nil && s.Read != nil && isFixedItem(s):
		s.WhyResource, s.Create = rule.Singleton.Reason(), s.Update
	case create != nil && s.Read != nil:
		s.WhyResource, s.Create = rule.CreateAndGet.Reason(), create
	case create != nil && s.List != nil && s.Delete != nil:
		s.WhyResource, s.Create, s.Read = rule.CreateAndList.Reason(), create, s.List
	case create != nil && create.NoCreate != "":
		c.skipped.Add(create.NoCreate, create)
	case create != nil:
		c.skipped.Add("creates something that has neither a get, nor a list with a delete", create)
	case s.Read != nil:
		findCustomVerb(s, collection)
		if !s.IsResource() && s.Update != nil {
			c.createByUpdate(s)
		}
	}
}

// isLocation reports whether the collection lists where resources can be, and is not a kind of the same
// name that the API defines.
func isLocation(s *Subject) bool {
	return s.Read != nil && slices.Contains(s.Doc.Conventions.LocationCollections, s.PluralNoun.Camel()) &&
		(s.Read.Response.Field("locationId") != nil || len(s.Read.Response.Fields) <= 2)
}

// isFixedItem reports whether an item has just one possible name, as in /policies/{name} where that is always
// "default", and is only ever written and read.
func isFixedItem(s *Subject) bool {
	last := s.Route(s.Read).Last().Field
	return !s.Doc.Conventions.StandardMethods && last != nil && last.Schema.Only() != nil &&
		s.Delete == nil && s.Update != nil && s.Update.Verb == "PUT"
}

func movesContent(create, read *api.Method) bool {
	return create != nil && read != nil &&
		(create.Media && read.Media && (create.Upload == nil || create.Request == nil) ||
			message.IsRawBody(create.Request) || message.IsRawBody(read.Response))
}

// customVerbs pairs each verb that can stand for create with those that undo it.
var customVerbs = []struct {
	create string
	undo   []string
}{
	{"enable", []string{"disable"}},
	{"register", []string{"delete", "unregister", "deregister"}},
	{"add", []string{"remove", "delete"}},
	{"upload", []string{"delete"}},
	{"submit", []string{"delete"}},
}

func findCustomVerb(s *Subject, collection *api.Collection) {
	for _, verbs := range customVerbs {
		create, undo := collection.Method(verbs.create), collection.Method(verbs.undo...)
		if create == nil || undo == nil || create.Media || actsOnItem(s, create, undo) {
			continue
		}
		_, takesItem := message.Holds(create.Request, s.Read.Response)
		switch {
		case verbs.create == "enable" && isSwitch(s):
			s.WhyResource, s.Create, s.Delete = rule.EnableAndDisable.Reason(), create, undo
		case verbs.create != "enable" && takesItem:
			s.WhyResource, s.Create, s.Delete = rule.CustomVerb.Reason(), create, undo
		}
	}
}

// isSwitch reports whether an item is only ever turned on and off. Where an update can change its
// state, enable and disable are only actions.
func isSwitch(s *Subject) bool {
	return s.Update == nil && s.Delete == nil && !hasHistory(s) && message.DisabledState(s.Read.Response) != nil
}

// createByUpdate makes a resource of something that has no create. Unless the update can bring it
// into being it exists already, and what the stack did not make it does not delete either.
func (c *classifier) createByUpdate(s *Subject) {
	const onlyTakenOver = "deletes something that the API cannot create, so the resource only takes it over"
	isItem, adoptItems := s.Route(s.Read).EndsInParam(), s.Doc.Conventions.AdoptItems
	// A POST may be how an item is first set up, and sending it is right either way.
	if isItem && !adoptItems && s.Update.Verb != "POST" {
		c.skipped = append(c.skipped, skipUncreated(s)...)
		return
	}
	if !isItem && s.Delete != nil && !updateMakesSingleton(s) {
		c.skipped.Suggest(s, s.Delete, onlyTakenOver, "delete: %s")
		s.Delete = nil
	}
	switch {
	case api.FindField(s.Update.Query, "allowMissing") != nil || s.Update.Verb == "PUT" && s.Delete != nil:
		s.WhyResource, s.Create = rule.CreateByUpdate.Reason(), s.Update
	case !isItem:
		s.WhyResource, s.Create = rule.Singleton.Reason(), s.Update
	case adoptItems && isRecord(s):
		c.skipped.Suggest(s, s.Update, "updates a record, such as a backup, that the API cannot create", adoptOverride)
	default:
		c.skipped.Suggest(s, s.Delete, onlyTakenOver, "delete: %s")
		s.WhyResource, s.Create, s.Delete = rule.Adopted.Reason(), s.Update, nil
	}
}

// isRecord reports whether an item that cannot be created records an event, as a backup or an incident
// does: it has a state or a history, and is not named as settings are.
func isRecord(s *Subject) bool {
	if slices.Contains([]string{"config", "configuration", "setting", "settings", "policy"}, s.Noun.Last()) {
		return false
	}
	state := s.Read.Response.Field("state")
	return state != nil && s.Doc.Field(state).MarkedOutput || hasHistory(s)
}

// hasHistory reports whether the server says when something happened to the item, other than its last update.
func hasHistory(s *Subject) bool {
	return slices.ContainsFunc(s.Read.Response.Fields, func(f *api.Field) bool {
		return strings.HasSuffix(f.Name, "Time") && f.Name != "updateTime" && s.Doc.Field(f).MarkedOutput
	})
}
