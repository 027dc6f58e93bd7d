package plan

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
)

// findDrafts sorts a collection's methods into subjects: the collection, and its parts.
func (p *planner) findDrafts(collection *api.Collection) []*draft {
	usable := &api.Collection{ID: collection.ID}
	for _, m := range collection.Methods {
		if _, ok := parseRoute(p.API, m); ok {
			usable.Methods = append(usable.Methods, m)
		} else {
			p.excuse("its path has a segment that is neither plain text nor one parameter", m)
		}
	}
	if len(usable.Methods) == 0 {
		return nil
	}
	if holdsOperations(usable) {
		p.excuse("works on operations, which only track other calls", usable.Methods...)
		return nil
	}
	d := p.newDraft(collection.ID, collection.ID, collection.ID[strings.LastIndexByte(collection.ID, '.')+1:])
	d.read, d.list = reading(usable.Method("get")), reading(usable.Method("list"))
	d.update, d.delete = usable.Method("patch", "update"), usable.Method("delete")
	if d.deletesParent() {
		d.excuse("deletes what holds the items, and not one of them", d.delete)
		d.delete = nil
	}
	for _, m := range usable.Methods {
		if d.delete == nil && d.read != nil && m.Verb == "DELETE" && d.route(m).verb == "" && d.route(m).sameAs(d.route(d.read)) {
			d.delete = m // by another name, such as dropDatabase
		}
	}
	d.chooseNoun(collection.Singular)
	d.chooseShape(usable)
	if d.createsBelow(usable) {
		d.excuseWithOverride(d.delete, "deletes what holds the items that create makes", "delete: %s")
		d.delete = nil
	}
	taken := d.methodsInUse()
	d.others = slices.DeleteFunc(usable.Methods, func(m *api.Method) bool { return slices.Contains(taken, m) })
	return append(d.findParts(), d)
}

func (p *planner) newDraft(key, collection, plural string) *draft {
	d := &draft{planner: p, Subject: Subject{Key: key, Collection: collection}}
	d.plural = p.Speller.Split(plural)
	return d
}

// reading returns a method if it can stand for a read: it answers with an object, and is no POST that may do more.
func reading(m *api.Method) *api.Method {
	if m == nil || m.Verb != "GET" || m.Response == nil || m.Response.Kind != api.Object && m.Response.Kind != api.List {
		return nil
	}
	return m
}

func (d *draft) chooseNoun(given string) {
	switch {
	case given != "":
		d.Noun = d.Speller.Split(given)
	case d.read == nil:
		d.Noun = d.Speller.Singular(d.plural)
	default:
		if d.Noun = d.Speller.SingularOf(d.plural, d.read.Response.Name); len(d.Noun) > len(d.plural) {
			d.plural = d.Speller.Plural(d.Noun)
		}
	}
}

// customVerbs pairs each verb that can stand for create with those that undo it.
var customVerbs = [][]string{
	{"enable", "disable"},
	{"register", "delete", "unregister", "deregister"},
	{"add", "remove", "delete"},
	{"upload", "delete"},
	{"submit", "delete"},
}

func (d *draft) chooseShape(c *api.Collection) {
	create := c.Method("create", "insert", "create"+d.Noun.Pascal())
	switch {
	case d.isScope():
		d.excuse("works on a place that resources are in, which is no resource itself", create, d.update, d.delete)
	case d.movesContent(create):
		d.excuse("moves file content, which JSON cannot carry", create, d.update, d.delete)
	case create != nil && d.read != nil:
		d.shape, d.create = rule.CreateAndGet, create
	case create != nil && d.list != nil && d.delete != nil:
		d.shape, d.create, d.read = rule.CreateAndList, create, d.list
	case create != nil && create.NoCreate != "":
		d.excuse(create.NoCreate, create)
	case create != nil:
		d.excuse("nothing reads back what it makes, or nothing deletes what only a list shows", create)
	case d.read != nil && !d.chooseCustomVerb(c) && d.update != nil:
		d.createByUpdate()
	}
}

// isScope reports whether the collection is one of places, such as locations, and not a kind that an API defines.
func (d *draft) isScope() bool {
	return d.API.Google && d.read != nil && d.plural.Snake() == "locations" &&
		(d.read.Response.Field("locationId") != nil || len(d.read.Response.Fields) <= 2)
}

func (d *draft) movesContent(create *api.Method) bool {
	return create != nil && d.read != nil && (create.Media && d.read.Media || isRawBody(create.Request) || isRawBody(d.read.Response))
}

// isRawBody recognises google.api.HttpBody, which stands for bytes that are not JSON.
func isRawBody(s *api.Schema) bool {
	return s.Field("contentType") != nil && s.Field("data") != nil && s.Field("extensions") != nil
}

func (d *draft) chooseCustomVerb(c *api.Collection) bool {
	for _, verbs := range customVerbs {
		create, undo := c.Method(verbs[0]), c.Method(verbs[1:]...)
		if create == nil || undo == nil || create.Media || d.actsOnItem(create, undo) {
			continue
		}
		if verbs[0] == "enable" {
			// Where patch can change the state, enable and disable are only actions.
			if d.update == nil && d.delete == nil && !d.hasHistory() && disabledState(d.read.Response) != nil {
				d.shape, d.create, d.delete = rule.EnableAndDisable, create, undo
			}
		} else if _, holds := holderOf(create.Request, d.read.Response); holds {
			d.shape, d.create, d.delete = rule.CustomVerb, create, undo
		}
	}
	return d.shape != ""
}

// createByUpdate makes a resource of something that has no create. Unless the update can bring it
// into being it exists already, and what was not made here is not deleted here either.
func (d *draft) createByUpdate() {
	// Only Google's conventions say that an item with no create is there to be taken over. A POST is
	// the exception: it may be how an item is first set up, and sending it is right either way.
	if !d.API.Google && d.route(d.read).endsInParam() && d.update.Verb != "POST" {
		d.excuseUncreated()
		return
	}
	if d.delete != nil && !d.route(d.read).endsInParam() && !d.updateMakesSingleton() {
		d.excuseWithOverride(d.delete, onlyTakenOver, "delete: %s")
		d.delete = nil
	}
	d.create = d.update
	switch {
	case api.FindField(d.update.Query, "allowMissing") != nil || d.update.Verb == "PUT" && d.delete != nil:
		d.shape = rule.CreateByUpdate
	case !d.route(d.read).endsInParam():
		d.shape = rule.Singleton
	case d.API.Google && d.isRecord():
		d.create = nil
		d.excuseWithOverride(d.update, "changes a record of something that came about in another way", "create: %s\n    delete: none")
	default:
		d.shape = rule.Adopted
		d.excuseWithOverride(d.delete, onlyTakenOver, "delete: %s")
		d.delete = nil
	}
}

// isRecord reports whether what cannot be created is the trace of an event, such as a backup or an
// incident, and not a place for settings: it has a time of birth or a state, and is not named as settings are.
func (d *draft) isRecord() bool {
	if slices.Contains([]string{"config", "configuration", "setting", "settings", "policy"}, d.Noun.Last()) {
		return false
	}
	state := d.read.Response.Field("state")
	return state != nil && d.isOutput(state) || d.hasHistory()
}

// hasHistory reports whether the server says when something happened to the item, other than its last update.
func (d *draft) hasHistory() bool {
	return slices.ContainsFunc(d.read.Response.Fields, func(f *api.Field) bool {
		return d.isOutput(f) && strings.HasSuffix(f.Name, "Time") && f.Name != "updateTime"
	})
}

// dropGenericTwins leaves out a collection under {parent}, or under no parent, when it is also there under named ones.
func (p *planner) dropGenericTwins(drafts []*draft) []*draft {
	keys := map[string]bool{}
	for _, d := range drafts {
		keys[d.Key] = true
	}
	isGeneric := func(d *draft) bool {
		methods := d.methodsInUse()
		return len(methods) > 0 && (d.route(methods[0]).isGeneric() || keys["projects.locations."+d.Key])
	}
	specific := map[string]*draft{}
	for _, d := range drafts {
		if other := specific[d.plural.Snake()]; !isGeneric(d) && (other == nil || other.shape == "") {
			specific[d.plural.Snake()] = d
		}
	}
	return slices.DeleteFunc(drafts, func(d *draft) bool {
		twin := specific[d.plural.Snake()]
		if !isGeneric(d) || twin == nil || len(d.plural) == 0 || twin.shape == "" && d.shape != "" {
			return len(d.methodsInUse()) == 0
		}
		p.excuse("is the twin, under a generic parent, of "+twin.Key, d.methodsInUse()...)
		return true
	})
}
