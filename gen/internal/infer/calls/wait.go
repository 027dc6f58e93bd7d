package calls

import (
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/identity"
	"github.com/discogen/discogen/gen/internal/infer/message"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/infer/route"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// waitFor says how to follow the operation that a method starts at a route. It returns nil if it starts none.
func waitFor(doc *facts.Document, m *api.Method, address identity.Address, called route.Route) *model.Wait {
	if wait := givenWait(doc, m, address); wait != nil {
		return wait
	}
	operation, at := m.Response, ""
	if f := operation.Field("operation"); f != nil && !message.IsOperation(operation) {
		operation, at = f.Schema, f.Name
	}
	wait := message.Operation(operation)
	if wait == nil {
		return nil
	}
	wait.At = at
	nearest := -1
	for _, poller := range doc.Pollers(operation) {
		if wait.Style == message.LongRunning && doc.TakesName(poller) {
			// Such an operation's name is its whole path.
			wait.Poll = model.Template(doc.Route(poller).Prefix + "{+operation}")
			break
		}
		collection, missing := address.Bind(doc.Route(poller).Parent())
		if missing == "" && closeness(collection, called) > nearest {
			nearest, wait.Poll = closeness(collection, called), pollPath(collection)
		}
	}
	return wait
}

// closeness ranks the collections of operations: the best shares most of the call's path, and strays least.
func closeness(collection, called route.Route) int {
	shared := collection.Shared(called)
	return 100*(shared+1) - (len(collection.Segments) - shared)
}

func pollPath(collection route.Route) model.Template {
	return collection.Child(route.Segment{Text: "operation", IsParam: true}).Path()
}

// givenWait follows the operation that an override describes, if the method's answer holds one.
func givenWait(doc *facts.Document, m *api.Method, address identity.Address) *model.Wait {
	given, operation := doc.Overrides.Wait(), m.Response
	if given == nil {
		return nil
	}
	if given.In != "" {
		holder := operation.FieldAt(given.In)
		if holder == nil || holder.Schema.Kind != api.Object {
			return nil
		}
		operation = holder.Schema
	}
	poll, fault := givenPoll(doc, given)
	if fault != nil {
		doc.Overrides.Applied(given.Pos) // so that it is not also reported as matching nothing
		doc.Overrides.Failf(fault.Pos, "%s", fault.Message)
		return nil
	}
	// A resource can have an id and a status too, but has fields that an operation lacks.
	isForeign := func(f *api.Field) bool { return given.In == "" && poll.operation.Field(f.Name) == nil }
	if operation.FieldAt(given.IDField()) == nil || slices.ContainsFunc(operation.Fields, isForeign) {
		return nil
	}
	collection, missing := address.Bind(doc.Route(poll.method).Parent())
	if missing != "" {
		doc.Overrides.Failf(given.Poll.Pos,
			"the path of %s needs %s, which %s does not have", poll.method.ShortID(), missing, m.ShortID())
		return nil
	}
	doc.Overrides.Applied(given.Pos)
	wait := &model.Wait{
		Style: message.ByStatus, At: given.In, Poll: pollPath(collection), PollAt: poll.at,
		Name: given.IDField(), Error: given.Error, Target: given.Target,
		Done: model.Condition{Wire: given.Done.Field, Values: given.Endings()},
	}
	if given.Failed != nil {
		wait.Failed = &model.Condition{Wire: given.Failed.Field, Values: given.Failed.Is}
	}
	return wait
}

// poll is the method that reads an operation, with the operation's schema and its key in the answer.
type poll struct {
	method    *api.Method
	operation *api.Schema
	at        string
}

// givenPoll checks an override's account of operations against the method that it names.
func givenPoll(doc *facts.Document, given *override.Wait) (poll, *override.Problem) {
	fail := func(pos yamlfile.Pos, format string, args ...any) (poll, *override.Problem) {
		return poll{}, &override.Problem{Pos: pos, Message: fmt.Sprintf(format, args...)}
	}
	m, state := doc.Method(given.Poll.Text), given.Done.Field
	if m == nil {
		return fail(given.Poll.Pos, "no method is called %q%s", given.Poll.Text, doc.SuggestMethod(given.Poll.Text))
	}
	if !message.IsRead(m) || !doc.Route(m).EndsInParam() {
		return fail(given.Poll.Pos, "%s is not a GET of one object by its id", m.ShortID())
	}
	found := poll{method: m, operation: m.Response}
	for _, f := range m.Response.Fields {
		if m.Response.FieldAt(state) == nil && f.Schema.Elem == nil && f.Schema.FieldAt(state) != nil {
			found.operation, found.at = f.Schema, f.Name
		}
	}
	for _, path := range []string{state, given.IDField(), given.Error, given.Target} {
		if (path != "" || path == state) && found.operation.FieldAt(path) == nil {
			return fail(given.Done.Pos, "the operation that %s reads has no field %q", m.ShortID(), path)
		}
	}
	states := found.operation.FieldAt(state).Schema.Enum
	for _, ending := range given.Endings() {
		if states != nil && !slices.ContainsFunc(states, func(v api.EnumValue) bool { return v.Value == ending }) {
			return fail(given.Done.Pos, "the operation's %s is never %q", state, ending)
		}
	}
	return found, nil
}
