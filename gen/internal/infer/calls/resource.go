package calls

import (
	"maps"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/body"
	"github.com/discogen/discogen/gen/internal/infer/classify"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// Resource is how a subject is managed.
type Resource struct {
	// Item has the body's fields, and those that only some call's answer adds.
	Item *api.Schema
	// Params are the inputs that go outside the body: those of the id, and create's other arguments.
	Params []*identity.Param
	ID     model.Identity // without Imports, which depend on the fields' defaults
	WhyID  model.Reason
	Life   model.Lifecycle
	Notes  []string
	// Outputs are the fields that the calls leave to the server, whatever their marks say.
	Outputs body.Outputs
	// OptionalName and NameExpand are as in identity.Identity.
	OptionalName bool
	NameExpand   model.Template
	// GivenIn and MadeFrom are as in identity.Identity too.
	GivenIn  string
	MadeFrom []string
	// LaterInputs are the wire names of the inputs that only an update takes.
	LaterInputs []string

	address identity.Address
	// hasUnusableUpdate says that the API has an update which inference cannot call. Nothing then shows
	// that a field is immutable, and refusing a change does less harm than replacing the resource.
	hasUnusableUpdate bool
	mentions          *mentions
}

// ForResource writes the calls of a resource's life, or says why it can have none.
func ForResource(s *classify.Subject, b *body.Body, id *identity.Identity) (*Resource, classify.Skipped, error) {
	w := writer{subject: s, doc: s.Doc, body: b, id: id, address: id.Address, item: b.Schema}
	if s.IsLink() {
		r, err := forLink(w)
		return r, nil, err
	}
	create, address, err := createCall(w)
	if err != nil {
		return nil, nil, err
	}
	w.address = address
	once := findShownOnce(w, create)
	w.item, create.Result, create.Returns, create.Beside = once.item, once.result, once.returns, once.beside

	outputs := joinOutputs(b.Outputs, id.Outputs, once.outputs)
	var later []string
	w.item, later = withLaterInputs(w, outputs)

	read, err := readCall(w)
	if err != nil {
		return nil, nil, err
	}
	updates, skipped, err := inferUpdates(w)
	if err != nil {
		return nil, nil, err
	}
	r := &Resource{
		ID:      model.Identity{Format: id.Format, Assigned: id.Assigned},
		Life:    model.Lifecycle{Create: create, Read: read, Find: id.Find, Gone: goneState(w), Updates: updates},
		Params:  slices.DeleteFunc(slices.Clone(address.Params), id.IsAssigned),
		Outputs: outputs,

		OptionalName: id.OptionalName, NameExpand: id.NameExpand, GivenIn: id.GivenIn, MadeFrom: id.MadeFrom,
		address: address.WithFieldsOf(id.AsRead),
	}
	r.hasUnusableUpdate = generalUpdateOf(&r.Life) == nil &&
		(s.Update != nil && !isGivenAsSetter(s, s.Update) || hasUnreadUpdate(s))
	if s.Delete != nil {
		r.Life.Delete, err = w.call(s.Delete, nil, s.Delete.BodyFields())
		if err != nil {
			skipped.Suggest(s, s.Delete, "cannot be called: "+err.Error(), "delete: {method: %s, args: {}}")
		}
	}

	r.Life, r.Item = withOverrides(w, r.Life)
	r.settleLaterInputs(later)
	takeKeysFromID(w, r.Life.Read)
	r.settleID(w)
	r.ID.Moves = movesOf(w, r.Life.Updates)
	r.Life = withProtocol(s, withAdoption(s, r.Life), r.ID.Format)
	r.Life.Shared, r.Notes = sharedLists(w)
	r.Notes, r.mentions = append(r.Notes, notesOn(w, &r.Life)...), findMentions(s, r)
	return r, skipped, nil
}

// forLink is ForResource for a link.
func forLink(w writer) (*Resource, error) {
	life, err := linkLife(w)
	if err != nil {
		return nil, err
	}
	r := &Resource{
		Item: w.item, Params: w.address.Params, ID: model.Identity{Format: w.id.Format}, Life: life,
		Outputs: w.body.Outputs, Notes: notesOn(w, &life), address: w.address, mentions: &mentions{},
	}
	r.settleID(w)
	return r, nil
}

// settleID gives the id the format that an override asks for, and its keys.
func (r *Resource) settleID(w writer) {
	if format := givenID(w); format != "" {
		r.ID.Format, r.WhyID = format, override.Reason(w.subject.Given.ID.Pos)
	}
	r.ID.Format = r.ID.Format.WithQuery(w.id.Query)
}

// takeKeysFromID has a read take the id's keys from the id, since an import and a lookup have no fields.
func takeKeysFromID(w writer, read *model.Call) {
	for i, arg := range read.Args {
		key := w.address.Known(arg.From)
		if arg.Kind == model.ArgField && key != nil && slices.Contains(w.id.Query, key.Var) {
			read.Args[i].Kind, read.Args[i].From = model.ArgParam, key.Var
		}
	}
}

func joinOutputs(each ...body.Outputs) body.Outputs {
	all := body.Outputs{}
	for _, outputs := range each {
		maps.Copy(all, outputs)
	}
	return all
}

func readCall(w writer) (*model.Call, error) {
	s := w.subject
	call, err := w.call(s.Read, nil, s.Read.BodyFields())
	if err == nil && s.ReadsList() {
		_, call.Result = s.ReadResult()
		call.Returns = true
		addPaging(w.doc, call, s.Read)
	} else if err == nil {
		joinReadPages(w.doc, call, s.Read)
	}
	return call, err
}

// goneState returns the state in which a resource that still reads counts as deleted, or nil.
func goneState(w writer) *model.Condition {
	switch {
	case w.subject.FoundBy(rule.EnableAndDisable):
		return message.DisabledState(w.body.Stored)
	case w.subject.Other("undelete") != nil:
		return message.DeletedState(w.body.Stored)
	}
	return nil
}

// withAdoption says whether a resource is there before any program declares it. Such a one is
// taken over, and by default is left as it is at the end, since the stack did not make it.
func withAdoption(s *classify.Subject, life model.Lifecycle) model.Lifecycle {
	switch {
	case s.FoundBy(rule.Singleton, rule.Adopted, rule.EnableAndDisable, rule.Initialized):
		life.Adopts = true
	case s.FoundBy(rule.CreateByUpdate):
		life.Adopts = isSingleton(s) && life.Delete == nil
	case s.WhyResource.IsOverride():
		life.Adopts = s.Create == s.Update
	}
	if life.Adopts && life.Delete != nil && s.Given.Delete == nil {
		life.DeletionPolicy = model.Abandon
	}
	return life
}

// isSingleton reports whether each parent has just one of the subject.
func isSingleton(s *classify.Subject) bool {
	return !s.Route(s.Read).EndsInParam() && len(s.Selectors(s.Read)) == 0 && !s.ReadsList()
}

func notesOn(w writer, life *model.Lifecycle) (notes []string) {
	switch s := w.subject; {
	case s.IsLink(override.Entry):
		notes = append(notes, "This is one item of its parent's `"+s.Within+"`. The other items stay as they are. "+
			"Do not set the same item on the parent too.")
	case s.FoundBy(rule.Singleton, rule.Adopted):
		notes = append(notes, "The API has no call to create this: it exists already, "+
			"and creating the resource applies its inputs to it.")
	case s.FoundBy(rule.EnableAndDisable):
		notes = append(notes, "Creating this resource enables it, and deleting it under the policy `DELETE` "+
			"disables it.")
	}
	if w.id.Query != nil {
		notes = append(notes, "What follows `?` in its id has only the keys that have a value.")
	}
	if life.Delete == nil {
		notes = append(notes, "Deleting this resource sends nothing to the API. "+
			"It is dropped from the stack with a warning, and stays as it is.")
	}
	return notes
}

// Reach says how much of a field the resource's updates can change.
type Reach int

// The degrees of Reach.
const (
	Unreached Reach = iota
	PartlyReached
	Reached
)

// Reach says how much of the field at a dotted wire path can change in place.
func (r *Resource) Reach(path string) Reach {
	switch {
	case r.hasUnusableUpdate || r.Life.UpdateFor(path) != nil:
		return Reached
	case r.Life.UpdatesWithin(path):
		return PartlyReached
	}
	return Unreached
}
