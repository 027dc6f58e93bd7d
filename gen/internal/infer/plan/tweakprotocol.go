package plan

import (
	"cmp"
	"maps"
	"slices"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/override"
	"github.com/discogen/discogen/gen/internal/suggest"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// declaredPaging pages a call as an override says, if that fits its method.
func (p *planner) declaredPaging(call *model.Call, m *api.Method) bool {
	given := p.Rules.Paging()
	if given == nil || api.FindField(m.Query, given.Query) == nil || given.Next != "" && fieldAt(m.Response, given.Next) == nil {
		return false
	}
	p.Rules.Applied(given.Pos)
	if given.Count == override.None {
		return true
	}
	call.Args = append(call.Args, model.Arg{Kind: model.ArgPageToken, Query: given.Query})
	call.Paging = &model.Paging{Next: given.Next, Count: given.Count}
	if given.First != nil {
		call.Paging.First = *given.First
	} else if given.Count == model.ByPages {
		call.Paging.First = 1
	}
	return true
}

// declaredWait follows the operation that an override describes, if the method's answer holds one.
func (p *planner) declaredWait(m *api.Method, self *address) *model.Wait {
	given := p.Rules.Wait()
	if given == nil {
		return nil
	}
	operation := m.Response
	if given.In != "" {
		if f := fieldAt(m.Response, given.In); f != nil && f.Schema.Kind == api.Object {
			operation = f.Schema
		} else {
			return nil
		}
	}
	wait := &model.Wait{
		Style: "status", At: given.In, Name: cmp.Or(given.ID, "id"), Error: given.Error, Target: given.Target,
		Done: model.Condition{Wire: given.Done.Field, Values: given.Done.Is},
	}
	poller, polled := p.declaredPoller(given, wait)
	// A resource can have an id and a status too, but has fields that an operation lacks.
	foreign := func(f *api.Field) bool { return given.In == "" && polled.Field(f.Name) == nil }
	if poller == nil || fieldAt(operation, wait.Name) == nil || slices.ContainsFunc(operation.Fields, foreign) {
		return nil
	}
	r, _ := parseRoute(p.API, poller)
	r.segments = r.segments[:len(r.segments)-1]
	placed, missing := self.place(r)
	if missing != "" {
		p.Rules.Failf(given.Poll.Pos, "the path of %s needs %s, which %s does not have", poller.ShortID(), missing, m.ShortID())
		return nil
	}
	p.Rules.Applied(given.Pos)
	if wait.Poll = placed.toOperation(); given.Failed != nil {
		wait.Failed = &model.Condition{Wire: given.Failed.Field, Values: given.Failed.Is}
		wait.Done.Values = slices.Concat(wait.Done.Values, given.Failed.Is)
	}
	return wait
}

// declaredPoller returns the method that reads an operation and the operation's schema, and notes
// in wait where the method's answer holds it. They are nil if the override is wrong.
func (p *planner) declaredPoller(given *override.Wait, wait *model.Wait) (*api.Method, *api.Schema) {
	fail := func(pos yamlfile.Pos, format string, args ...any) (*api.Method, *api.Schema) {
		p.Rules.Applied(given.Pos) // so that it is not also reported as matching nothing
		p.Rules.Failf(pos, format, args...)
		return nil, nil
	}
	poller := p.methods[given.Poll.Text]
	if poller == nil {
		return fail(given.Poll.Pos, "no method is called %q%s", given.Poll.Text, suggest.Nearest(given.Poll.Text, slices.Sorted(maps.Keys(p.methods))))
	}
	if r, ok := parseRoute(p.API, poller); !ok || reading(poller) == nil || !r.endsInParam() {
		return fail(given.Poll.Pos, "%s is no GET of one object by its id", poller.ShortID())
	}
	polled := poller.Response
	for _, f := range poller.Response.Fields {
		if fieldAt(poller.Response, wait.Done.Wire) == nil && f.Schema.Elem == nil && fieldAt(f.Schema, wait.Done.Wire) != nil {
			polled, wait.PollAt = f.Schema, f.Name
		}
	}
	for _, path := range []string{wait.Done.Wire, wait.Name, wait.Error, wait.Target} {
		if path != "" && fieldAt(polled, path) == nil {
			return fail(given.Done.Pos, "the operation that %s reads has no field %q", poller.ShortID(), path)
		}
	}
	if state := fieldAt(polled, wait.Done.Wire).Schema; state.Enum != nil {
		for _, value := range slices.Concat(given.Done.Is, cmp.Or(given.Failed, &override.Condition{}).Is) {
			if !slices.ContainsFunc(state.Enum, func(v api.EnumValue) bool { return v.Value == value }) {
				return fail(given.Done.Pos, "the operation's %s is never %q", wait.Done.Wire, value)
			}
		}
	}
	return poller, polled
}
