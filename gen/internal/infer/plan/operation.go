package plan

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// operationOf recognises the schema of an operation, and says how to read one. It returns nil for any other.
func operationOf(s *api.Schema) *model.Wait {
	wire := func(names ...string) string {
		if at := slices.IndexFunc(names, func(name string) bool { return s.Field(name) != nil }); at >= 0 {
			return names[at]
		}
		return ""
	}
	wait := &model.Wait{Name: wire("name", "id"), Error: wire("error")}
	done := s.Field("done")
	switch {
	case wait.Name == "":
		return nil
	case done != nil && done.Schema.Kind == api.Boolean && wait.Error != "":
		wait.Style, wait.Response = "longrunning", wire("response")
		wait.Done = model.Condition{Wire: "done", Values: []string{"true"}}
	case doneStatus(s) != "":
		wait.Style, wait.Target = "status", wire("targetLink")
		wait.Done = model.Condition{Wire: "status", Values: []string{doneStatus(s)}}
	default:
		return nil
	}
	return wait
}

// doneStatus returns the value of an operation's status that ends it. A job has a DONE too, so the
// schema must be called an operation, or have no state but pending and done.
func doneStatus(s *api.Schema) string {
	status := s.Field("status")
	if status == nil || status.Schema.Kind != api.String {
		return ""
	}
	isOperation := strings.HasSuffix(s.Name, "Operation")
	if isOperation && status.Schema.Enum == nil && s.Field("targetLink") != nil {
		return "DONE"
	}
	for _, v := range status.Schema.Enum {
		if strings.EqualFold(v.Value, "done") && (isOperation || len(status.Schema.Enum) == 2) {
			return v.Value
		}
	}
	return ""
}

func holdsOperations(c *api.Collection) bool {
	get := c.Method("get")
	return strings.HasSuffix(strings.ToLower(c.ID), "operations") && c.Method("create", "insert") == nil ||
		get != nil && operationOf(get.Response) != nil
}

// findPollers indexes the methods that read one operation, by its schema.
func (p *planner) findPollers() {
	p.pollers = map[*api.Schema][]*api.Method{}
	for m := range p.API.Methods() {
		if r, ok := parseRoute(p.API, m); ok && m.Verb == "GET" && r.endsInParam() && r.verb == "" && operationOf(m.Response) != nil {
			p.pollers[m.Response] = append(p.pollers[m.Response], m)
		}
	}
}

// waitFor says how to follow the operation that a method starts. It returns nil if it starts none.
func (p *planner) waitFor(m *api.Method, self *address, called route) *model.Wait {
	if wait := p.declaredWait(m, self); wait != nil {
		return wait
	}
	operation, at := m.Response, ""
	if f := operation.Field("operation"); f != nil && operationOf(operation) == nil {
		operation, at = f.Schema, f.Name
	}
	wait := operationOf(operation)
	if wait == nil {
		return nil
	}
	wait.At = at
	nearest := -1
	for _, poller := range p.pollers[operation] {
		r, _ := parseRoute(p.API, poller)
		if wait.Style == "longrunning" && poller.ByName {
			// Such an operation's name is its whole path.
			wait.Poll = model.Template(r.prefix + "{+operation}")
			break
		}
		r.segments = r.segments[:len(r.segments)-1]
		if placed, missing := self.place(r); missing == "" && closeness(placed, called) > nearest {
			nearest, wait.Poll = closeness(placed, called), placed.toOperation()
		}
	}
	return wait
}

// closeness ranks the places to poll: the one that shares most of the call's path, and strays least.
func closeness(poll, called route) int {
	shared := poll.shared(called)
	return 100*(shared+1) - (len(poll.segments) - shared)
}
